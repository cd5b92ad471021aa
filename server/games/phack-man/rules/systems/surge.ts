/** A power node turns the tables: for a few seconds, ordinary aliens flee and die at a touch. */
import { emit } from '../model/events.ts';
import type { Alien, Floor, FloorNode, State } from '../model/state.ts';
import { isBoss } from '../tables/aliens.ts';
import { SURGE } from '../tables/tuning.ts';

/** A kill in it is worth what the node was, so one that reappears cannot be farmed. */
export function startSurge(state: State, { points }: FloorNode): void {
  const { floor, tick } = state;
  floor.surge = { until: tick + SURGE.ticks, points };
  floor.shots = floor.shots.filter(({ kind }) => kind !== 'spit');
  for (const alien of floor.aliens) if (isFleeing(floor, alien)) alien.windUp = undefined;
  emit(state, { kind: 'surge' });
}

export function fadeSurge(state: State): void {
  const { floor, tick } = state;
  if (!floor.surge) return;
  if (floor.surge.until - tick === SURGE.warningTicks) emit(state, { kind: 'surgeFading' });
  if (tick >= floor.surge.until) floor.surge = undefined;
}

export function isFleeing({ surge }: Floor, { kind }: Alien): boolean {
  return surge !== undefined && !isBoss(kind);
}

/** From 1 down to 0. */
export function surgeLeft({ floor: { surge }, tick }: State): number {
  return surge ? Math.min((surge.until - tick) / SURGE.ticks, 1) : 0;
}
