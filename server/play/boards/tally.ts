import type { StoredEntry } from '../../../db/results.ts';
import type { Standing } from '../../../db/standings.ts';
import type { Board } from '../../games/kit/listing.ts';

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
