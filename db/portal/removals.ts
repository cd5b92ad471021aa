import type { Database } from 'better-sqlite3';

/** Few, because a hunt takes its whole transcript with it. */
const ROWS_AT_ONCE = 8;

/** What only a long career makes much of. Live games never touch it, so it can move early. */
const HISTORY = { results: 'true', hunt_runs: 'finished = 1', phack_runs: 'finished = 1' };

export interface Removal {
  playerId: number;
  /** The account that the guest is joining. Null for a deletion. */
  heirId: number | null;
}

export interface RemovalStore {
  /** The first word stands, if there are two for one player. */
  add(removal: Removal): void;
  find(playerId: number): Removal | undefined;
  playerIds(): number[];
  remove(playerId: number): void;
  /** Takes away the player's name and credentials, and keeps their scores out of sight. */
  blank(playerId: number, now: number): void;
  /** False once the player owns nothing. */
  deleteSome(playerId: number): boolean;
  /** False once the guest has no history left. */
  moveSome(guestId: number, heirId: number): boolean;
  /** Empties the write-ahead log, which holds pages as they were. False if a reader is in the way. */
  emptyLog(): boolean;
}

export function removalStore(db: Database): RemovalStore {
  const insert = db.prepare(
    'INSERT INTO departures VALUES (:playerId, :heirId) ON CONFLICT DO NOTHING',
  );
  const find = db.prepare<[number], Removal>(
    'SELECT player_id AS playerId, heir_id AS heirId FROM departures WHERE player_id = ?',
  );
  const playerIds = db.prepare<[], number>('SELECT player_id FROM departures').pluck();
  const remove = db.prepare('DELETE FROM departures WHERE player_id = ?');
  const blank = db.prepare(
    `UPDATE players SET name = 'A deleted player', username = NULL, password_hash = NULL,
       banned_at = ? WHERE id = ?`,
  );
  const deleteFrom = (table: string, owner: string) =>
    db.prepare(`DELETE FROM ${table} WHERE ${owner} = :playerId LIMIT ${ROWS_AT_ONCE}`);
  // Read from the schema, so that a new table is covered unasked. The boards are cleared first.
  const deletions = db
    .prepare<[], { owned: string; owner: string }>(
      `SELECT tables.name AS owned, keys."from" AS owner
       FROM sqlite_schema AS tables, pragma_foreign_key_list(tables.name) AS keys
       WHERE tables.type = 'table' AND keys."table" = 'players' AND keys.on_delete = 'CASCADE'
       ORDER BY tables.name <> 'standings'`,
    )
    .all()
    .map(({ owned, owner }) => deleteFrom(owned, owner));
  const moves = Object.entries(HISTORY).map(([table, isHistory]) =>
    db.prepare(
      `UPDATE ${table} SET player_id = :heirId WHERE player_id = :playerId AND ${isHistory}
       LIMIT ${ROWS_AT_ONCE}`,
    ),
  );
  moves.push(deleteFrom('standings', 'player_id'));

  return {
    add: (removal) => void insert.run(removal),
    find: (playerId) => find.get(playerId),
    playerIds: () => playerIds.all(),
    remove: (playerId) => void remove.run(playerId),
    blank: (playerId, now) => void blank.run(now, playerId),
    deleteSome: (playerId) => deletions.some((one) => one.run({ playerId }).changes > 0),
    moveSome: (playerId, heirId) => moves.some((one) => one.run({ playerId, heirId }).changes > 0),
    emptyLog: () => db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0,
  };
}
