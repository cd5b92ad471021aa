import type { Database } from 'better-sqlite3';
import type { PlayerData } from './player-data.ts';

const REPLIES_KEPT = 200;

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
  /** Spares a finished run, whose transcript shows how its score was earned. */
  remove(id: string): void;
  /** The oldest reply makes way once the run has its fill. */
  addReply(id: string, reply: { number: number }): void;
  /** Oldest first. */
  repliesAfter(id: string, number: number): unknown[];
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
  const remove = db.prepare('DELETE FROM hunt_runs WHERE id = ? AND NOT finished');
  const insertReply = db.prepare(
    'INSERT INTO hunt_replies (run_id, number, reply) VALUES (?, ?, ?)',
  );
  const removeReply = db.prepare('DELETE FROM hunt_replies WHERE run_id = ? AND number = ?');
  const replies = db
    .prepare<[string, number], string>(
      'SELECT reply FROM hunt_replies WHERE run_id = ? AND number > ? ORDER BY number',
    )
    .pluck();
  // The rest of the state would give away the seed and the hiding places.
  const everything = db.prepare<[number], { id: string; finished: number }>(
    `SELECT id, state ->> 'difficulty' AS difficulty, finished, started_at AS startedAt,
            stored_at AS playedAt
     FROM hunt_runs WHERE player_id = ? ORDER BY started_at`,
  );
  const reassign = db.prepare('UPDATE hunt_runs SET player_id = ? WHERE player_id = ?');

  const repliesAfter = (id: string, number: number): unknown[] =>
    replies.all(id, number).map((reply) => JSON.parse(reply));

  return {
    add: (row) => void insert.run(row),
    find: (playerId, id) => find.get(playerId, id),
    update: (row) => void update.run(row),
    markFinished: (id) => void markFinished.run(id),
    unfinishedIds: (playerId) => unfinishedIds.all(playerId),
    remove: (id) => void remove.run(id),
    addReply(id, reply) {
      insertReply.run(id, reply.number, JSON.stringify(reply));
      if (reply.number > REPLIES_KEPT) removeReply.run(id, reply.number - REPLIES_KEPT);
    },
    repliesAfter,
    exportFor: (playerId) =>
      everything.all(playerId).map((row) => ({
        ...row,
        finished: Boolean(row.finished),
        transcript: repliesAfter(row.id, 0),
      })),
    reassign: (from, to) => void reassign.run(to, from),
  };
}
