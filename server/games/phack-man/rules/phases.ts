import { TICKS_PER_SECOND } from '../../../arena/protocol/arena-game.ts';
import { populate } from './aliens/populate.ts';
import { announce } from './events.ts';
import { arriveAt } from './floor/arrival.ts';
import { explore } from './floor/exploration.ts';
import { blankLedger } from './score.ts';
import type { State } from './state.ts';
import { COUNTDOWN_TICKS } from './tuning.ts';
import { isStopped, type Stop } from './view.ts';

export function countDown(state: State): void {
  if (state.countdownTicks % TICKS_PER_SECOND === 0) announce(state, { kind: 'countdown' });
  state.countdownTicks -= 1;
  if (state.countdownTicks > 0) return;
  state.phase = 'playing';
  announce(state, { kind: 'go' });
}

/** One stop may give way to another. Returns false, and changes nothing, unless a floor is under way. */
export function stopTime(state: State, stop: Stop): boolean {
  if (state.phase === 'between' || state.phase === 'over') return false;
  if (!isStopped(state)) announce(state, { kind: 'stopTime' });
  state.phase = stop;
  return true;
}

/** Returns false, and changes nothing, unless time is stopped. */
export function resume(state: State): boolean {
  if (!isStopped(state)) return false;
  state.phase = state.countdownTicks > 0 ? 'countdown' : 'playing';
  announce(state, { kind: 'resumeTime' });
  return true;
}

/** Leaves the upgrade screen. Returns false, and changes nothing, from anywhere else. */
export function nextFloor(state: State): boolean {
  if (state.phase !== 'between') return false;
  Object.assign(state, arriveAt(state.floor.number + 1, { ...state, lives: state.janitor.lives }));
  state.phase = 'countdown';
  state.countdownTicks = COUNTDOWN_TICKS;
  state.purchases = [];
  state.events = [];
  openFloor(state);
  return true;
}

/** What follows every arrival, the first included. */
export function openFloor(state: State): void {
  state.ledgers.push(blankLedger());
  populate(state);
  explore(state);
}
