import type { Database } from 'better-sqlite3';

const PAGE_ROWS = 50;
const ROWS_PER_MOVE = 8;

/** A store of things that players own. Deleting a player reaches them by ON DELETE CASCADE. */
export interface PlayerData {
  /**
   * What the player may download. It must give away nothing that a game still hides from them.
   * Whatever grows with play is read with `pagedRows`.
   */
  exportFor(playerId: number): Iterable<unknown>;
  /** Hands a guest's things to the account that they signed in to, losing none of either's. */
  reassign(fromPlayerId: number, toPlayerId: number): void;
  /**
   * Hands over a few rows ahead of `reassign`, and returns false once none is left. A store that
   * grows with play has this, so that a merge never blocks for long. See `historyMover`.
   */
  reassignSome?(fromPlayerId: number, toPlayerId: number): boolean;
}

/** A `reassignSome` for the rows of `table` that meet `condition`. No live game may still write them. */
export function historyMover(
  db: Database,
  table: string,
  condition = 'true',
): (fromPlayerId: number, toPlayerId: number) => boolean {
  const move = db.prepare(
    `UPDATE ${table} SET player_id = ? WHERE player_id = ? AND ${condition} LIMIT ${ROWS_PER_MOVE}`,
  );
  return (from, to) => move.run(to, from).changes > 0;
}

interface Listing {
  columns: string;
  table: string;
  /** Columns that tell a player's rows apart, and follow `player_id` in an index. */
  order: string;
}

/**
 * Reads a player's rows as they are asked for. Unlike a statement's own iterator, it holds nothing
 * open between pages, so a slow reader keeps nobody from writing.
 */
export function pagedRows<Row extends object>(
  db: Database,
  { columns, table, order }: Listing,
  present: (row: Row) => unknown = (row) => row,
): (playerId: number) => Iterable<unknown> {
  const pageWhere = (condition: string) =>
    db.prepare<unknown[], Row & { place: string }>(
      `SELECT ${columns}, json_array(${order}) AS place FROM ${table}
       WHERE player_id = ? AND ${condition} ORDER BY ${order} LIMIT ${PAGE_ROWS}`,
    );
  const first = pageWhere('true');
  const next = pageWhere(`(${order}) > (${order.replace(/\w+/g, '?')})`);

  return function* (playerId) {
    let page = first.all(playerId);
    for (let last = page.at(-1); last; last = page.at(-1)) {
      for (const { place, ...row } of page) yield present(row as Row);
      page = next.all(playerId, ...JSON.parse(last.place));
    }
  };
}
