import Database from 'better-sqlite3';
import { openStorage } from '../../db/storage.ts';
import { databaseIn } from '../../server/main/data-folder.ts';
import { systemClock } from '../../server/platform/clock.ts';
import { paths } from '../../server/platform/paths.ts';
import { Players } from '../../server/portal/players/players.ts';
import { scratchFolder } from './server.ts';

const GAMES_EACH = 10;
const YEAR_MS = 365 * 86_400_000;

/** One score in a thousand is the first player's, and this is one of them. */
export const REGULAR = { playerId: 1, scoreId: 1000 };

const upTo = (count) => `WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT ${count})`;
const dateOf = (modifiers = '') => `date(finished_at / 1000, 'unixepoch'${modifiers})`;
const PERIODS = [
  "'all'",
  `'week:' || ${dateOf(", '-6 days', 'weekday 1'")}`,
  `'day:' || ${dateOf()}`,
];

/** A year of hunts on one board, with many ties. Each player has one evening of ten games. */
const rowsFor = (scores) => `
  ${upTo(scores / GAMES_EACH)}
  INSERT INTO players (name, created_at) SELECT 'Sleepy Owl ' || i, 0 FROM n;
  ${upTo(scores)}
  INSERT INTO results (key, game, player_id, ranked, won, score, summary, details, finished_at)
  SELECT printf('hunt:%08d', i), 'hunt', iif(i % 1000, (i - 1) / ${GAMES_EACH} + 1, ${REGULAR.playerId}),
         1, i % 2, i * 31 % 997 * 10, 'Time Victory on Normal',
         '{"difficulty":"normal","outcome":"time","lines":"${'x'.repeat(240)}"}',
         ${Date.now()} - (${scores} - i) * ${Math.floor(YEAR_MS / scores)} FROM n;
  INSERT INTO board_entries (result_id, board, amount, out_of) SELECT id, 'normal', score, 0 FROM results;
  CREATE TEMP TABLE evenings AS
  SELECT player_id, max(score) AS best, sum(score) AS total, finished_at
  FROM results GROUP BY player_id, finished_at / 86400000;
  ${PERIODS.map(
    (period) => `
  INSERT INTO standings (game, board, period, player_id, value, amount, out_of, reached_at)
  SELECT 'hunt', 'normal', ${period}, player_id, max(best), sum(total), 0, finished_at
  FROM evenings GROUP BY player_id, 3;`,
  ).join('')}`;

/** Indexes are quicker built afterwards. */
function fill(file: string, scores: number): void {
  openStorage(file, paths.migrations).close();
  const db = new Database(file).unsafeMode();
  db.exec('PRAGMA journal_mode = OFF; PRAGMA foreign_keys = OFF; PRAGMA cache_size = -200000');
  const extras = db
    .prepare<[], Record<string, string>>(
      "SELECT type, name, sql FROM sqlite_schema WHERE type IN ('index', 'trigger') AND sql NOT NULL",
    )
    .all();
  for (const { type, name } of extras) db.exec(`DROP ${type} ${name}`);
  db.exec(rowsFor(scores));
  for (const { sql } of extras) db.exec(sql);
  db.close();
}

const filled = new Map<number, string>();

/** A data folder with this many scores, and the cookies of its board's first and last players. */
export function crowdOf(scores: number) {
  if (!filled.has(scores)) {
    filled.set(scores, scratchFolder());
    fill(databaseIn(filled.get(scores)), scores);
  }
  const dataDir = filled.get(scores);
  const storage = openStorage(databaseIn(dataDir), paths.migrations);
  const players = new Players(storage, systemClock);
  const ladder = { game: 'hunt', board: 'normal', period: 'all' };
  const playerAt = (rank: number) => {
    const [{ playerId }] = storage.standings.rows(ladder, rank - 1, 1);
    return { rank, cookie: `curfew_player=${players.openSession(playerId)}` };
  };
  const crowd = { dataDir, first: playerAt(1), last: playerAt(scores / GAMES_EACH) };
  storage.close();
  return crowd;
}
