import { announce } from '../events.ts';
import { type HordePlan, planOf } from '../floors.ts';
import type { State } from '../state.ts';
import { HORDE } from './tuning.ts';

export function isHorde({ floor, tick }: State): boolean {
  const { liftedAt } = floor.crucible;
  return liftedAt !== undefined && tick >= liftedAt + HORDE.sirenTicks;
}

export function hordeOf({ floor }: State): HordePlan {
  return planOf(floor.number).horde;
}

export function soundSiren(state: State): void {
  if (state.floor.crucible.liftedAt === state.tick - 1) announce(state, { kind: 'siren' });
}
