import type { StoredEntry } from '../../../db/results.ts';
import type { Ladder, Rung, Standing } from '../../../db/standings.ts';
import type { Board } from '../../games/kit/listing.ts';
import { findGame } from '../catalogue.ts';
import { PERIODS, periodKey } from './periods.ts';

type Value = (board: Board, entry: StoredEntry, sums: Standing) => number | null;

const VALUES: Record<Board['tally'], Value> = {
  best: (_, { amount }, { value }) => Math.max(amount, value ?? amount),
  latest: (_, { amount }) => amount,
  total: (_, __, { amount }) => (amount > 0 ? amount : null),
  percent: ({ minOutOf = 1 }, _, { amount, outOf }) =>
    outOf >= minOutOf ? (100 * amount) / outOf : null,
};

const NO_STANDING: Standing = { value: null, amount: 0, outOf: 0, note: null, reachedAt: 0 };

/** A player's standing on a board after one more entry. */
export function tally(board: Board, entry: StoredEntry, before: Standing = NO_STANDING): Standing {
  const sums = {
    ...before,
    amount: before.amount + entry.amount,
    outOf: before.outOf + entry.outOf,
  };
  const value = VALUES[board.tally](board, entry, sums);
  if (value === before.value) return sums;
  return { ...sums, value, note: entry.note, reachedAt: entry.finishedAt };
}

export function boardOf(entry: StoredEntry): Board {
  const board = findGame(entry.game)?.boards.find(({ id }) => id === entry.board);
  if (!board) throw new Error(`${entry.game} has no board called ${entry.board}`);
  return board;
}

export function laddersOf({ game, board, countsAt }: StoredEntry): Ladder[] {
  return PERIODS.map((period) => ({ game, board, period: periodKey(period, countsAt) }));
}

export function keyOf({ game, board, period }: Ladder): string {
  return `${game} ${board} ${period}`;
}

/** Where one player's entries, oldest first, leave them on every ladder, by its `keyOf`. */
export function standingsFrom(entries: readonly StoredEntry[]): Map<string, Rung> {
  const rungs = new Map<string, Rung>();
  for (const entry of entries) {
    const board = boardOf(entry);
    for (const ladder of laddersOf(entry)) {
      const key = keyOf(ladder);
      rungs.set(key, { ladder, standing: tally(board, entry, rungs.get(key)?.standing) });
    }
  }
  return rungs;
}
