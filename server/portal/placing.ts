import type { Player } from '../../db/portal/players.ts';
import { resultKey } from '../../db/portal/results.ts';
import type { BoardChoice } from './boards/leaderboards.ts';
import type { SendingOn } from './challenges/challenges.ts';
import type { Streak } from './daily/streak.ts';
import { DAILY_BOARD, type GameId } from './listing.ts';
import type { Portal } from './portal.ts';

/** Where a finished run leaves its player: among the day's attempts, or else of all time. */
export interface Placing {
  /** False for practice, which has no part in `best`. */
  counted: boolean;
  /** A fault has kept the result out of the database so far. */
  isWaiting: boolean;
  /** The address of that board. A challenge's is that of its own day. */
  boardPath: string;
  best?: { score: number; rank: number; isThisRun: boolean };
  /** Only for a daily challenge's counted try. */
  streak: Streak | undefined;
  sendingOn: SendingOn;
}

interface FinishedRun {
  game: GameId;
  id: string;
  /** Its board, unless it is a try at the challenge of the date `daily`. */
  board: string;
  daily: string | undefined;
}

export function placingOf(
  portal: Portal,
  player: Player,
  { game, id, board, daily }: FinishedRun,
): Placing {
  const { storage, leaderboards, challenges } = portal;
  const choice: BoardChoice = daily
    ? { game, board: DAILY_BOARD.id, period: 'today', date: daily }
    : { game, board, period: 'all' };
  const query: Record<string, string> = daily
    ? { board: DAILY_BOARD.id, period: 'today', day: daily }
    : { board };
  const row = leaderboards.rowOf(choice, player);
  const result = storage.results.find(resultKey(game, id));
  const counted = Boolean(result?.ranked);
  const isThisRun =
    counted && result?.finishedAt === row?.reachedAt && result?.score === row?.value;
  return {
    counted,
    isWaiting: !result,
    boardPath: `/leaderboards/${game}?${new URLSearchParams(query)}`,
    best: row && { score: row.value, rank: row.rank, isThisRun },
    streak: daily && counted ? portal.daily.streakOf(game, player.id) : undefined,
    sendingOn: challenges.sendingOn(game, player.id, id),
  };
}
