import type { Player } from '../../../db/players.ts';
import { resultKey } from '../../../db/results.ts';
import type { Storage } from '../../../db/storage.ts';
import type { EndingView, HuntView } from '../../games/hunt/index.ts';
import { DAILY_BOARD } from '../../games/kit/listing.ts';
import type { BoardChoice, Leaderboards } from '../boards/leaderboards.ts';

/** Where a finished run leaves its player: among the day's attempts, or else of all time. */
export interface Placing {
  /** False for practice, which has no part in `best`. */
  counted: boolean;
  best?: { score: number; rank: number; isThisRun: boolean };
}

export function placingOf(
  { storage, leaderboards }: { storage: Storage; leaderboards: Leaderboards },
  player: Player,
  runId: string,
  { daily, difficulty }: HuntView,
): Placing {
  const choice: BoardChoice = daily
    ? { game: 'hunt', board: DAILY_BOARD.id, period: 'today', at: Date.parse(daily) }
    : { game: 'hunt', board: difficulty, period: 'all' };
  const row = leaderboards.rowOf(choice, player);
  const result = storage.results.find(resultKey('hunt', runId));
  const counted = Boolean(result?.ranked);
  const isThisRun =
    counted && result?.finishedAt === row?.reachedAt && result?.score === row?.value;
  return { counted, best: row && { score: row.value, rank: row.rank, isThisRun } };
}

/** Names no candy and no room, and does not even say which of the list were found. */
export function resultToShare({ daily, list }: HuntView, ending: EndingView, link: string): string {
  const ticked = list.filter(({ found }) => found).length;
  return [
    `Curfew Arcade daily hunt, ${daily}`,
    `${'●'.repeat(ticked)}${'○'.repeat(list.length - ticked)} ${ending.title}`,
    `${ending.total.toLocaleString('en')} points`,
    link,
  ].join('\n');
}
