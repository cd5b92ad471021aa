import type { StoredEntry } from '../../../db/results.ts';
import type { Ladder, Rung, Standing } from '../../../db/standings.ts';
import type { Board } from '../../games/kit/listing.ts';
import { findGame } from '../catalogue.ts';
import { PERIODS, periodKey } from './periods.ts';

type Sums = Pick<Standing, 'value' | 'amount' | 'outOf'>;
type Value = (board: Board, entry: StoredEntry, sums: Sums) => number | null;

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
  // No spreads: they would double the time that it takes to rebuild a player's standings.
  const amount = before.amount + entry.amount;
  const outOf = before.outOf + entry.outOf;
  const value = VALUES[board.tally](board, entry, { value: before.value, amount, outOf });
  return value === before.value
    ? { value, amount, outOf, note: before.note, reachedAt: before.reachedAt }
    : { value, amount, outOf, note: entry.note, reachedAt: entry.finishedAt };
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
