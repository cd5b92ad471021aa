import type { StoredEntry } from '../../../db/results.ts';
import type { Ladder, Standing } from '../../../db/standings.ts';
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

interface Rung {
  ladder: Ladder;
  standing: Standing;
}

/** Where one player's entries, oldest first, leave them on every ladder. */
export function standingsFrom(entries: readonly StoredEntry[]): Iterable<Rung> {
  const rungs = new Map<string, Rung>();
  for (const entry of entries) {
    for (const ladder of laddersOf(entry)) {
      const key = `${ladder.game} ${ladder.board} ${ladder.period}`;
      rungs.set(key, { ladder, standing: tally(boardOf(entry), entry, rungs.get(key)?.standing) });
    }
  }
  return rungs.values();
}
