/**
 * Who is at the controls. Alone, a janitor's every stop stops time. In a crew each stops only that
 * janitor, and time stands still only while everyone is away.
 */
import { isSolo, janitorAt, presentCrew } from '../model/crew.ts';
import { ledgerOf } from '../model/score.ts';
import type { Janitor, State } from '../model/state.ts';
import { CREW } from '../tables/crew.ts';
import { JANITOR } from '../tables/tuning.ts';
import { leavePost, nextFloor, pauseUnattended, resume, stopTime } from './phases.ts';

export function beginStop(state: State, janitor: Janitor, stop: 'building' | 'menu'): void {
  if (isSolo(state)) stopTime(state, stop);
  else if (state.phase !== 'between' && state.phase !== 'over') {
    comeBack(state, janitor);
    janitor.busy = stop;
    janitor.liftTicks = 0;
  }
}

export function pause(state: State, janitor: Janitor): void {
  if (isSolo(state)) stopTime(state, 'paused');
  else stepAway(state, janitor);
}

/** The player has gone quiet or dropped. Until they come back nothing can hurt their janitor. */
export function stepAway(state: State, janitor: Janitor): void {
  if (presentCrew(state).some((mate) => mate !== janitor)) leavePost(janitor);
  else pauseUnattended(state);
}

/** Ends any stop or absence. The janitor is where they were left. */
export function comeBack(state: State, janitor: Janitor): void {
  if (janitor.awayTicks >= CREW.longAbsenceTicks) {
    janitor.invulnerableUntil = state.tick + JANITOR.invulnerableTicks;
  }
  janitor.away = false;
  janitor.awayTicks = 0;
  janitor.busy = undefined;
  resume(state);
}

export function timeAbsences(state: State): void {
  const { crew } = state;
  for (const janitor of crew) if (janitor.away) janitor.awayTicks += 1;
  const ledger = ledgerOf(state);
  const unseen = ledger.ticks === 1 ? crew.map(({ seat }) => seat) : ledger.missedBy;
  const missedBy = unseen?.filter((seat) => janitorAt(state, seat).away);
  if (missedBy?.length) ledger.missedBy = missedBy;
  else delete ledger.missedBy;
}

/** Asks for the next floor. */
export function standReady(state: State, janitor: Janitor): void {
  if (state.phase !== 'between') return;
  comeBack(state, janitor);
  janitor.ready = true;
  goOnIfReady(state);
}

/** Those whom the next floor waits for. Nobody waits for a player who is away. */
export function laggardsOf(state: State): Janitor[] {
  return presentCrew(state).filter(({ ready }) => !ready);
}

/** Also runs each tick between floors, since the last who was not ready may have left. */
export function goOnIfReady(state: State): void {
  if (presentCrew(state).length > 0 && laggardsOf(state).length === 0) nextFloor(state);
}
