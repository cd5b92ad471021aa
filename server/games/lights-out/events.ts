import type { Point } from '../kit/geometry.ts';
import type { Happening, Player, State } from './state.ts';
import { EVENT_LIFE_TICKS } from './tuning.ts';

export function announce(state: State, happening: Happening): void {
  state.lastEventId += 1;
  state.events.push({ id: state.lastEventId, at: state.tick, ...happening });
}

/** Announces something that happens where a player stands. */
export function announceAt(
  state: State,
  kind: Extract<Happening, Point>['kind'],
  { x, y, seat }: Player,
): void {
  announce(state, { kind, x, y, seat });
}

export function forgetOldEvents({ events, tick }: State): void {
  while (events[0] && tick - events[0].at >= EVENT_LIFE_TICKS) events.shift();
}
