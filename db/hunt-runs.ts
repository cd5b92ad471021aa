import type { Database } from 'better-sqlite3';
import type { PlayerData } from './player-data.ts';

export interface HuntRunRow {
  id: string;
  playerId: number;
  storedAt: number;
  storedBy: string;
  watcher: string | null;
  unwatched: number;
  receipts: string;
  state: string;
}

export interface HuntRunStore extends PlayerData {
  add(row: HuntRunRow): void;
  /** Finds nothing for anyone but the run's owner. */
  find(playerId: number, id: string): HuntRunRow | undefined;
  update(row: HuntRunRow): void;
  markFinished(id: string): void;
  /** The latest played first. */
  unfinishedIds(playerId: number): string[];
  remove(id: string): void;
}

export function huntRunStore(db: Database): HuntRunStore {
  const insert = db.prepare(
    `INSERT INTO hunt_runs
       (id, player_id, finished, started_at, stored_at, stored_by, watcher, unwatched, receipts, state)
     VALUES (:id, :playerId, 0, :storedAt, :storedAt, :storedBy, :watcher, :unwatched, :receipts, :state)`,
  );
  const find = db.prepare<[number, string], HuntRunRow>(
    `SELECT id, player_id AS playerId, stored_at AS storedAt, stored_by AS storedBy,
            watcher, unwatched, receipts, state
     FROM hunt_runs WHERE player_id = ? AND id = ?`,
  );
  // It sets no indexed column, so that a command rewrites its row and nothing else.
  const update = db.prepare(
    `UPDATE hunt_runs SET stored_at = :storedAt, stored_by = :storedBy, watcher = :watcher,
            unwatched = :unwatched, receipts = :receipts, state = :state
     WHERE id = :id`,
  );
  const markFinished = db.prepare('UPDATE hunt_runs SET finished = 1 WHERE id = ?');
  const unfinishedIds = db
    .prepare<[number], string>(
      `SELECT id FROM hunt_runs WHERE player_id = ? AND finished = 0
       ORDER BY stored_at DESC, rowid DESC`,
    )
    .pluck();
  const remove = db.prepare('DELETE FROM hunt_runs WHERE id = ?');
  // The rest of the state would give away the seed and the hiding places.
  const everything = db.prepare<[number], { finished: number; transcript: string }>(
    `SELECT id, state ->> 'difficulty' AS difficulty, finished, started_at AS startedAt,
            stored_at AS playedAt, state -> 'transcript' AS transcript
     FROM hunt_runs WHERE player_id = ? ORDER BY started_at`,
  );
  const reassign = db.prepare('UPDATE hunt_runs SET player_id = ? WHERE player_id = ?');

  return {
    add: (row) => void insert.run(row),
    find: (playerId, id) => find.get(playerId, id),
    update: (row) => void update.run(row),
    markFinished: (id) => void markFinished.run(id),
    unfinishedIds: (playerId) => unfinishedIds.all(playerId),
    remove: (id) => void remove.run(id),
    exportFor: (playerId) =>
      everything.all(playerId).map((row) => ({
        ...row,
        finished: Boolean(row.finished),
        transcript: JSON.parse(row.transcript),
      })),
    reassign: (from, to) => void reassign.run(to, from),
  };
}
