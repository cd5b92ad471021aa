import type { Database } from 'better-sqlite3';

/** Few, because one row may take many others with it, as a run does its transcript. */
const ROWS_AT_ONCE = 8;

/** A player who is being deleted, or a guest who is being merged into an account. */
interface Removal {
  playerId: number;
  /** The account that the guest is joining. Null for a deletion. */
  accountId: number | null;
}

export interface RemovalStore {
  /** Does nothing if the player is already being removed. */
  add(removal: Removal): void;
  find(playerId: number): Removal | undefined;
  playerIds(): number[];
  remove(playerId: number): void;
  /** Takes away the player's name and credentials, and keeps their scores out of sight. */
  anonymise(playerId: number, now: number): void;
  /** False once the player owns nothing. */
  deleteSome(playerId: number): boolean;
  /** False once the player is on no board. */
  deleteSomeStandings(playerId: number): boolean;
  /** Empties the write-ahead log, which holds pages as they were. False if a reader is in the way. */
  emptyLog(): boolean;
}

export function removalStore(db: Database): RemovalStore {
  const insert = db.prepare(
    'INSERT INTO departures VALUES (:playerId, :accountId) ON CONFLICT DO NOTHING',
  );
  const find = db.prepare<[number], Removal>(
    'SELECT player_id AS playerId, heir_id AS accountId FROM departures WHERE player_id = ?',
  );
  const playerIds = db.prepare<[], number>('SELECT player_id FROM departures').pluck();
  const remove = db.prepare('DELETE FROM departures WHERE player_id = ?');
  const anonymise = db.prepare(
    `UPDATE players SET name = 'A deleted player', username = NULL, password_hash = NULL,
       banned_at = ? WHERE id = ?`,
  );
  const deleteFrom = (table: string, owner: string) =>
    db.prepare(`DELETE FROM ${table} WHERE ${owner} = :playerId LIMIT ${ROWS_AT_ONCE}`);
  // Read from the schema, so that a new table needs no mention here. The boards are cleared first.
  const deletions = db
    .prepare<[], { owned: string; owner: string }>(
      `SELECT tables.name AS owned, keys."from" AS owner
       FROM sqlite_schema AS tables, pragma_foreign_key_list(tables.name) AS keys
       WHERE tables.type = 'table' AND keys."table" = 'players' AND keys.on_delete = 'CASCADE'
       ORDER BY tables.name <> 'standings'`,
    )
    .all()
    .map(({ owned, owner }) => deleteFrom(owned, owner));
  const deleteStandings = deleteFrom('standings', 'player_id');

  return {
    add: (removal) => void insert.run(removal),
    find: (playerId) => find.get(playerId),
    playerIds: () => playerIds.all(),
    remove: (playerId) => void remove.run(playerId),
    anonymise: (playerId, now) => void anonymise.run(now, playerId),
    deleteSome: (playerId) => deletions.some((one) => one.run({ playerId }).changes > 0),
    deleteSomeStandings: (playerId) => deleteStandings.run({ playerId }).changes > 0,
    emptyLog: () => db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0,
  };
}
