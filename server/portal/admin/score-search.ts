import { setImmediate as nextTurn } from 'node:timers/promises';
import type {
  Mark,
  ScoreFilter,
  ScoreOrder,
  ScoreSearch,
} from '../../../db/portal/score-search.ts';
import type { Score } from '../../../db/portal/scores.ts';

const SCORES_PER_PAGE = 25;

/** Past this many players with a name, scanning the scores for it beats looking each one up. */
export const FEW_PLAYERS = 200;

export const SORTS = ['highest', 'lowest', 'newest', 'oldest'] as const;
type Sort = (typeof SORTS)[number];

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
  /** Ends a long search that nobody is waiting for. */
  signal?: AbortSignal;
}

export interface ScorePage {
  rows: Score[];
  hasPrevious: boolean;
  hasNext: boolean;
}

export async function pageOfScores(
  search: ScoreSearch,
  filter: ScoreFilter,
  { sort, after, before, signal }: Paging,
): Promise<ScorePage> {
  const { by, descending } = ORDERS[sort];
  const order = { by, descending: before ? !descending : descending };
  const narrowed = await withPlayersNamed(search, filter, signal);
  const found = await firstMatches(search, narrowed, order, before ?? after, signal);
  const rows = found.slice(0, SCORES_PER_PAGE);
  const hasMore = found.length > SCORES_PER_PAGE;
  return before
    ? { rows: rows.reverse(), hasPrevious: hasMore, hasNext: true }
    : { rows, hasPrevious: after !== undefined, hasNext: hasMore };
}

/** Swaps a rare name for its players' ids. */
async function withPlayersNamed(
  { names }: ScoreSearch,
  filter: ScoreFilter,
  signal?: AbortSignal,
): Promise<ScoreFilter> {
  if (filter.name === null) return filter;
  const players: number[] = [];
  for (let from = 0; !signal?.aborted; await nextTurn()) {
    const { ids, end } = names.stretch(filter.name, from);
    players.push(...ids);
    if (players.length > FEW_PLAYERS) return filter;
    if (end === undefined) break;
    from = end;
  }
  return { ...filter, name: null, players: JSON.stringify(players) };
}

/** One more than a page. A rare match may lie far down the index, so it is read in stretches. */
async function firstMatches(
  search: ScoreSearch,
  filter: ScoreFilter,
  order: ScoreOrder,
  start: Mark | undefined,
  signal?: AbortSignal,
): Promise<Score[]> {
  const found: Score[] = [];
  for (let from = start; !signal?.aborted; await nextTurn()) {
    const { matches, end } = search.stretch(
      filter,
      order,
      from,
      SCORES_PER_PAGE + 1 - found.length,
    );
    found.push(...matches);
    if (!end || found.length > SCORES_PER_PAGE) break;
    from = end;
  }
  return found;
}
