import { type Seat, TICKS_PER_SECOND } from '../../../arena/protocol/arena-game.ts';
import { takeOut } from './hits.ts';
import { isOneSide } from './modes.ts';
import { isContested, isTargetReached, leadersOf } from './result.ts';
import { announce, isStanding, playerIn, type State, seatsOf } from './state.ts';
import { beginSuddenDeath } from './sudden-death.ts';
import { MATCH } from './tuning.ts';

export function countDown(state: State): void {
  const ticksLeft = MATCH.countdownTicks - state.tick;
  if (ticksLeft === 0) state.phase = 'playing';
  if (ticksLeft % TICKS_PER_SECOND !== 0) return;
  announce(state, { kind: ticksLeft === 0 ? 'horn' : 'countdown' });
}

export function warnOfTimeout(state: State): void {
  if (state.timeoutAt - state.tick === MATCH.warningTicks) announce(state, { kind: 'warning' });
}

export function endIfDecided(state: State): void {
  if (state.tick < state.timeoutAt && isContested(state) && !isTargetReached(state)) return;
  const leaders = leadersOf(state);
  if (isOneSide(state.mode, seatsOf(leaders)) || state.suddenDeathAt !== undefined) {
    endAsItStands(state);
    return;
  }
  // A team-mate who fell earlier stays out.
  beginSuddenDeath(
    state,
    leaders.filter(({ out }) => !out || out.at === state.tick),
  );
}

/** Leaders who are level stay level. */
export function endAsItStands(state: State): void {
  state.phase = 'over';
  state.pause = undefined;
  state.counselor = undefined;
  announce(state, { kind: 'sting' });
}

/** Returns false, and changes nothing, unless the seat is in play and has a pause left. */
export function pause(state: State, seat: Seat): boolean {
  const player = playerIn(state, seat);
  if (!player || player.pausesLeft === 0 || !waitFor(state, seat)) return false;
  player.pausesLeft -= 1;
  return true;
}

/** A pause that spends none of the seat's. Returns false unless the seat is in a running match. */
export function waitFor(state: State, seat: Seat): boolean {
  const player = playerIn(state, seat);
  if (state.pause || state.phase === 'over' || !player || !isStanding(player)) return false;
  state.phase = 'paused';
  state.pause = { by: seat, holdTicks: MATCH.pauseHoldTicks };
  return true;
}

export function mayResume(state: State, seat: Seat): boolean {
  const player = playerIn(state, seat);
  if (!state.pause || !player || player.out?.how === 'forfeit') return false;
  return state.pause.by === seat || state.pause.holdTicks === 0;
}

/** Returns false, and changes nothing, unless the seat may resume. */
export function resume(state: State, seat: Seat): boolean {
  if (!mayResume(state, seat)) return false;
  state.pause = undefined;
  setHeld(state, false);
  return true;
}

/** Stops or restarts time for no seat. A player's own pause outlasts it. */
export function setHeld(state: State, isHeld: boolean): void {
  if (state.phase === 'over' || state.pause) return;
  if (isHeld) state.phase = 'paused';
  else state.phase = state.tick < MATCH.countdownTicks ? 'countdown' : 'playing';
}

/** For when a seat's player has gone: if the pause was theirs, anyone may now end it. */
export function releasePause(state: State, seat: Seat): void {
  if (state.pause?.by === seat) state.pause.holdTicks = 0;
}

export function tickPause({ pause }: State): void {
  if (pause && pause.holdTicks > 0) pause.holdTicks -= 1;
}

/** The seat gives up. Play goes on while two rivals stand. */
export function forfeit(state: State, seat: Seat): void {
  const player = playerIn(state, seat);
  if (state.phase === 'over' || !player || !isStanding(player)) return;
  takeOut(state, player, 'forfeit');
  releasePause(state, seat);
  endIfDecided(state);
}
