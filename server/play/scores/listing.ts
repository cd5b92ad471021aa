import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Mark, ScoreFilter, ScoreOrder, ScoreSearch } from '../../../db/score-search.ts';
import type { Score } from '../../../db/scores.ts';

export const SCORES_PER_PAGE = 25;

export const SORTS = ['highest', 'lowest', 'newest', 'oldest'] as const;
export type Sort = (typeof SORTS)[number];

const ORDERS: Record<Sort, ScoreOrder> = {
  highest: { by: 'score', descending: true },
  lowest: { by: 'score', descending: false },
  newest: { by: 'time', descending: true },
  oldest: { by: 'time', descending: false },
};

/** A page is named by the score that it follows, or else by the one that it precedes. */
export interface Paging {
  sort: Sort;
  after?: Mark;
  before?: Mark;
}

export interface ScorePage {
  rows: Score[];
  hasPrevious: boolean;
  hasNext: boolean;
}

export async function pageOfScores(
  search: ScoreSearch,
  filter: ScoreFilter,
  { sort, after, before }: Paging,
): Promise<ScorePage> {
  const { by, descending } = ORDERS[sort];
  const order = { by, descending: before ? !descending : descending };
  const found = await firstMatches(search, filter, order, before ?? after);
  const rows = found.slice(0, SCORES_PER_PAGE);
  const hasMore = found.length > SCORES_PER_PAGE;
  return before
    ? { rows: rows.reverse(), hasPrevious: hasMore, hasNext: true }
    : { rows, hasPrevious: after !== undefined, hasNext: hasMore };
}

/** One more than a page. A rare match may lie far down the index, so matches play between stretches. */
async function firstMatches(
  search: ScoreSearch,
  filter: ScoreFilter,
  order: ScoreOrder,
  start: Mark | undefined,
): Promise<Score[]> {
  const found: Score[] = [];
  for (let from = start; ; await nextTurn()) {
    const { matches, end } = search.stretch(
      filter,
      order,
      from,
      SCORES_PER_PAGE + 1 - found.length,
    );
    found.push(...matches);
    if (!end || found.length > SCORES_PER_PAGE) return found;
    from = end;
  }
}
