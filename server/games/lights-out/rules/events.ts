import type { Happening, Player, State } from './state.ts';
import { EVENT_LIFE_TICKS } from './tuning.ts';
import type { BlowEvent, LoudEvent, QuietEvent } from './view.ts';

export function announce(state: State, happening: Happening): void {
  state.lastEventId += 1;
  state.events.push({ id: state.lastEventId, at: state.tick, ...happening });
}

/** Announces something loud where a player stands. */
export function announceAt(
  state: State,
  kind: LoudEvent['kind'] | BlowEvent['kind'],
  { x, y, seat }: Player,
): void {
  announce(state, { kind, x, y, seat });
}

/** Notes where everyone stood, so that moving afterwards tells a listener nothing more. */
export function announceQuietly(state: State, kind: QuietEvent['kind'], source: Player): void {
  const listeners = state.players.map(({ seat, x, y }) => ({ seat, x, y }));
  announce(state, { kind, x: source.x, y: source.y, seat: source.seat, listeners });
}

export function forgetOldEvents({ events, tick }: State): void {
  while (events[0] && tick - events[0].at >= EVENT_LIFE_TICKS) events.shift();
}
