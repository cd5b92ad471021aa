import type { Database } from 'better-sqlite3';
import { type PlayerData, pagedRows } from '../player-data.ts';
import { type ResultStore, resultKey } from './results.ts';

interface DailyAttempt {
  playerId: number;
  game: string;
  day: string;
  runId: string;
  startedAt: number;
}

export interface DailyAttemptStore extends PlayerData {
  add(attempt: DailyAttempt): void;
  find(playerId: number, game: string, day: string): DailyAttempt | undefined;
  madeBy(game: string, runId: string): DailyAttempt | undefined;
  /** The dates of the player's attempts that have a result, oldest first. */
  daysFinished(playerId: number, game: string): string[];
  /** Whether the challenge was first tried while seeds had 32 bits. */
  hasShortSeed(game: string, day: string): boolean;
}

const ATTEMPTS = `
  SELECT player_id AS playerId, game, day, run_id AS runId, started_at AS startedAt
  FROM daily_attempts`;

export function dailyAttemptStore(db: Database, results: ResultStore): DailyAttemptStore {
  const insert = db.prepare(
    `INSERT INTO daily_attempts (player_id, game, day, run_id, started_at)
     VALUES (:playerId, :game, :day, :runId, :startedAt)`,
  );
  const find = db.prepare<[number, string, string], DailyAttempt>(
    `${ATTEMPTS} WHERE player_id = ? AND game = ? AND day = ?`,
  );
  const madeBy = db.prepare<[string, string], DailyAttempt>(
    `${ATTEMPTS} WHERE game = ? AND run_id = ?`,
  );
  const daysFinished = db
    .prepare<[number, string], string>(
      `SELECT day FROM daily_attempts AS attempt WHERE player_id = ? AND game = ?
         AND EXISTS (SELECT 1 FROM results WHERE key = attempt.game || ':' || run_id)
       ORDER BY day`,
    )
    .pluck();
  const shortSeedDay = db.prepare('SELECT 1 FROM short_seed_days WHERE game = ? AND day = ?');
  const allOf = db.prepare<[number], DailyAttempt>(`${ATTEMPTS} WHERE player_id = ?`);
  const remove = db.prepare('DELETE FROM daily_attempts WHERE game = ? AND run_id = ?');
  const reassign = db.prepare('UPDATE daily_attempts SET player_id = ? WHERE player_id = ?');

  return {
    add: (attempt) => void insert.run(attempt),
    find: (playerId, game, day) => find.get(playerId, game, day),
    madeBy: (game, runId) => madeBy.get(game, runId),
    daysFinished: (playerId, game) => daysFinished.all(playerId, game),
    hasShortSeed: (game, day) => shortSeedDay.get(game, day) !== undefined,
    exportFor: pagedRows(db, {
      columns: 'game, day, run_id AS runId, started_at AS startedAt',
      table: 'daily_attempts',
      order: 'game, day',
    }),
    // Where both tried on the same day, the later attempt was a second try: it becomes practice.
    reassign(from, to) {
      for (const guests of allOf.all(from)) {
        const accounts = find.get(to, guests.game, guests.day);
        if (!accounts) continue;
        const { game, runId } = guests.startedAt < accounts.startedAt ? accounts : guests;
        remove.run(game, runId);
        results.unrank(resultKey(game, runId));
      }
      reassign.run(to, from);
    },
  };
}
