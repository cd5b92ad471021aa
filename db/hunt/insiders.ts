import type { Database } from 'better-sqlite3';
import { type PlayerData, pagedRows } from '../player-data.ts';
import type { ResultStore } from '../portal/results.ts';

/** Who has seen a published house's answers, by writing or copying it. */
export interface HuntInsiderStore extends PlayerData {
  /** Only the first time is kept. */
  add(playerId: number, code: string, since: number): void;
  has(playerId: number, code: string): boolean;
}

export function huntInsiderStore(db: Database, results: ResultStore): HuntInsiderStore {
  const add = db.prepare('INSERT INTO hunt_insiders VALUES (?, ?, ?) ON CONFLICT DO NOTHING');
  const find = db.prepare('SELECT 1 FROM hunt_insiders WHERE player_id = ? AND code = ?');
  const copy = db.prepare(
    `INSERT INTO hunt_insiders SELECT ?, code, since FROM hunt_insiders WHERE player_id = ?
     ON CONFLICT DO UPDATE SET since = min(since, excluded.since)`,
  );
  const remove = db.prepare('DELETE FROM hunt_insiders WHERE player_id = ?');
  const unfairResults = db
    .prepare<{ playerId: number }, string>(
      `SELECT key FROM results INDEXED BY results_by_player
       CROSS JOIN hunt_insiders AS insider
         ON insider.player_id = :playerId AND code = details ->> 'house' AND finished_at >= since
       WHERE results.player_id = :playerId AND game = 'hunt' AND ranked
         AND finished_at >= (SELECT min(since) FROM hunt_insiders WHERE player_id = :playerId)`,
    )
    .pluck();

  return {
    add: (playerId, code, since) => void add.run(playerId, code, since),
    has: (playerId, code) => find.get(playerId, code) !== undefined,
    exportFor: pagedRows(db, { columns: 'code, since', table: 'hunt_insiders', order: 'code' }),
    // The results have moved by now. Those that either scored once the other knew become practice.
    reassign(from, to) {
      copy.run(to, from);
      remove.run(from);
      for (const key of unfairResults.all({ playerId: to })) results.unrank(key);
    },
  };
}
