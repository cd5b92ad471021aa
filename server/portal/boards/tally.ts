import type { StoredEntry } from '../../../db/portal/results.ts';
import type { Ladder, LadderStanding, Standing } from '../../../db/portal/standings.ts';
import type { Board } from '../listing.ts';
import { PERIODS, periodKey } from './periods.ts';

type Sums = Pick<Standing, 'value' | 'amount' | 'outOf'>;

const VALUES: Record<Board['tally'], (entry: StoredEntry, sums: Sums) => number | null> = {
  best: ({ amount }, { value }) => Math.max(amount, value ?? amount),
  rating: ({ amount }) => amount,
  total: (_, { amount }) => (amount > 0 ? amount : null),
  percent: (_, { amount, outOf }) => (outOf > 0 ? (100 * amount) / outOf : null),
};

const NO_STANDING: Standing = { value: null, amount: 0, outOf: 0, note: null, reachedAt: 0 };

/** A player's standings for the day, the week and all time, after one more entry on `date`. */
export function standingsAfter(
  board: Board,
  entry: StoredEntry,
  date: string,
  standingOn: (ladder: Ladder) => Standing | undefined,
): LadderStanding[] {
  const { game, board: boardId } = entry;
  // A rating carries on from day to day, so each period builds on the all-time standing.
  const allTime =
    board.tally === 'rating' ? standingOn({ game, board: boardId, period: 'all' }) : undefined;
  return PERIODS.map((period) => {
    const ladder = { game, board: boardId, period: periodKey(period, date) };
    return { ladder, standing: tally(board, entry, allTime ?? standingOn(ladder) ?? NO_STANDING) };
  });
}

function tally(board: Board, entry: StoredEntry, before: Standing): Standing {
  const isRating = board.tally === 'rating';
  // No spreads: they would double the time that it takes to rebuild a player's standings.
  const amount = isRating ? entry.amount : before.amount + entry.amount;
  const outOf = before.outOf + entry.outOf;
  const value =
    shortfall(board, outOf) > 0
      ? null
      : VALUES[board.tally](entry, { value: before.value, amount, outOf });
  return value === before.value && !isRating
    ? { value, amount, outOf, note: before.note, reachedAt: before.reachedAt }
    : { value, amount, outOf, note: entry.note, reachedAt: entry.finishedAt };
}

/** How much more `outOf` a player needs to be listed. */
export function shortfall({ minimum }: Board, outOf: number): number {
  return Math.max(0, (minimum?.outOf ?? 0) - outOf);
}
