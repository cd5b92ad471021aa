import type { Database } from 'better-sqlite3';
import type { PlayerData } from '../player-data.ts';

/** One player's offers that have been taken or have expired. */
const CLOSED_KEPT = 5;

interface NewSwap {
  id: string;
  playerId: number;
  gives: string[];
  wants: string[];
  expiresAt: number;
}

export interface Swap extends NewSwap {
  playerName: string;
  takenAt: number | null;
  /** Null too once the taker has been deleted. */
  takerId: number | null;
  takerName: string | null;
}

type SwapRow = Omit<Swap, 'gives' | 'wants'> & { gives: string; wants: string };

/** Offers to swap trading cards. */
export interface HuntSwapStore extends PlayerData {
  /** Drops the player's oldest closed offers to make room. */
  add(swap: NewSwap, now: number): void;
  /** A banned player's offers are not found. */
  find(id: string): Swap | undefined;
  /** The newest first. */
  madeBy(playerId: number): Swap[];
  markTaken(id: string, takerId: number, now: number): void;
  remove(id: string): void;
}

export function huntSwapStore(db: Database): HuntSwapStore {
  const select = `SELECT swap.id, player_id AS playerId, maker.name AS playerName, gives, wants,
      expires_at AS expiresAt, taken_at AS takenAt, taker_id AS takerId,
      iif(taker.banned_at IS NULL, taker.name, NULL) AS takerName
    FROM hunt_swaps AS swap JOIN players AS maker ON maker.id = player_id
    LEFT JOIN players AS taker ON taker.id = taker_id`;
  const find = db.prepare<[string], SwapRow>(
    `${select} WHERE swap.id = ? AND maker.banned_at IS NULL`,
  );
  const madeBy = db.prepare<[number], SwapRow>(
    `${select} WHERE player_id = ? ORDER BY expires_at DESC, swap.rowid DESC`,
  );
  const insert = db.prepare(
    `INSERT INTO hunt_swaps (id, player_id, gives, wants, expires_at) VALUES (?, ?, ?, ?, ?)`,
  );
  const dropOldClosed = db.prepare(
    `DELETE FROM hunt_swaps WHERE player_id = ? AND (taken_at IS NOT NULL OR expires_at <= ?)
     ORDER BY coalesce(taken_at, expires_at) DESC, rowid DESC LIMIT -1 OFFSET ${CLOSED_KEPT}`,
  );
  const markTaken = db.prepare('UPDATE hunt_swaps SET taker_id = ?, taken_at = ? WHERE id = ?');
  const remove = db.prepare('DELETE FROM hunt_swaps WHERE id = ?');
  const reassignments = ['player_id', 'taker_id'].map((column) =>
    db.prepare(`UPDATE hunt_swaps SET ${column} = ? WHERE ${column} = ?`),
  );

  const swapIn = (row: SwapRow): Swap => ({
    ...row,
    gives: JSON.parse(row.gives),
    wants: JSON.parse(row.wants),
  });

  return {
    add({ id, playerId, gives, wants, expiresAt }, now) {
      dropOldClosed.run(playerId, now);
      insert.run(id, playerId, JSON.stringify(gives), JSON.stringify(wants), expiresAt);
    },
    find(id) {
      const row = find.get(id);
      return row && swapIn(row);
    },
    madeBy: (playerId) => madeBy.all(playerId).map(swapIn),
    markTaken: (id, takerId, now) => void markTaken.run(takerId, now, id),
    remove: (id) => void remove.run(id),
    exportFor: (playerId) =>
      madeBy
        .all(playerId)
        .map(swapIn)
        .map(({ id, gives, wants, expiresAt, takenAt }) => ({
          id,
          gives,
          wants,
          expiresAt,
          takenAt,
        })),
    reassign(from, to) {
      for (const statement of reassignments) statement.run(to, from);
    },
  };
}
