// What the admin's lists and export cost with a million scores: npx tsx test/bench/scores.ts
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { openStorage } from '../../db/storage.ts';
import { paths } from '../../server/paths.ts';
import { Audit } from '../../server/play/admin/audit.ts';
import { Leaderboards } from '../../server/play/boards/leaderboards.ts';
import { games } from '../../server/play/catalogue.ts';
import { Scores } from '../../server/play/scores/scores.ts';

const upTo = (count) => `WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT ${count})`;

/** A year of one game, with many ties. Player 1 has played 1,000 times, and the others 10. */
function fill(file) {
  const db = new Database(file);
  db.exec(`
    PRAGMA cache_size = -500000;
    ${upTo(100_000)} INSERT INTO players (name, created_at) SELECT 'Sleepy Owl ' || i, 0 FROM n;
    ${upTo(1_000_000)}
    INSERT INTO results (key, game, player_id, ranked, won, score, summary, details, finished_at)
    SELECT 'hunt:' || i, 'hunt', iif(i % 1000, i * 7919 % 100000 + 1, 1), 1, i % 2, i * 31 % 97 * 50,
           'Time Victory on Normal', json_object('difficulty', 'normal', 'lines', hex(zeroblob(120))),
           ${Date.now()} - (1000000 - i) * 31536 FROM n;
    INSERT INTO board_entries (result_id, board, amount, out_of) SELECT id, 'normal', score, 0 FROM results;
    PRAGMA wal_checkpoint(TRUNCATE)`);
  db.close();
}

async function measure(work) {
  const turns = [];
  const start = performance.now();
  let last = start;
  let isDone = false;
  const mark = () => {
    turns.push(performance.now() - last);
    last = performance.now();
  };
  setImmediate(function watch() {
    if (isDone) return;
    mark();
    setImmediate(watch);
  });
  await work();
  isDone = true;
  mark();
  turns.sort((a, b) => a - b);
  const ms = {
    whole: last - start,
    'median turn': turns[turns.length >> 1],
    longest: turns.at(-1),
  };
  return Object.fromEntries(Object.entries(ms).map(([name, time]) => [name, +time.toFixed(1)]));
}

const folder = mkdtempSync(join(tmpdir(), 'curfew-'));
const file = join(folder, 'curfew.sqlite');
const storage = openStorage(file, paths.migrations);
fill(file);
const clock = { now: Date.now };
const leaderboards = new Leaderboards(storage, clock);
const scores = new Scores({ storage, clock, leaderboards, audit: new Audit(storage, clock) });
const list = (query) => () => scores.page('hunt', { sort: 'highest', period: 'all', ...query });

const cases = {
  'first page': list({}),
  'a page far down': list({ after: { score: 50, finishedAt: 1e12, id: 1 } }),
  today: list({ period: 'today' }),
  'hidden, with none': list({ hidden: true }),
  'an empty board': list({ board: games.hunt.boards[1] }),
  'one player’s name': list({ name: 'owl 77777' }),
  'a common name': list({ name: 'owl' }),
  'front page': () => storage.scores.recentBests('hunt', 100, 5),
  'hide, player of 10 games': () => scores.setHidden(1, true),
  'hide, player of 1,000': () => scores.setHidden(1000, true),
  async export() {
    for await (const _ of scores.csv('hunt'));
  },
};
const table = {};
for (const [name, work] of Object.entries(cases)) table[name] = await measure(work);
console.table(table);
storage.close();
rmSync(folder, { recursive: true });
