import { TICKS_PER_SECOND } from '../../../arena/protocol/arena-game.ts';
import type { State } from './state.ts';
import { MATCH } from './tuning.ts';

export function countdownOf({ tick }: State): number {
  return wholeSeconds(MATCH.countdownTicks - tick);
}

export function secondsLeftIn({ tick, timeoutAt }: State): number {
  return wholeSeconds(timeoutAt - Math.max(tick, MATCH.countdownTicks));
}

function wholeSeconds(ticks: number): number {
  return Math.ceil(Math.max(ticks, 0) / TICKS_PER_SECOND);
}
