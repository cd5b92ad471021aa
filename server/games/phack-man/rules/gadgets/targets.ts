import { distance } from '../../../kit/geometry.ts';
import type { Alien, Nest, State } from '../state.ts';
import type { Area } from './reach.ts';

export type Target = Alien | Nest;

export function aliensIn({ floor }: State, area: Area): Alien[] {
  return floor.aliens.filter(area);
}

function nestsIn({ floor }: State, area: Area): Nest[] {
  return floor.nests.filter((nest) => nest.health > 0 && area(nest));
}

export function everythingIn(state: State, area: Area): Target[] {
  return [...aliensIn(state, area), ...nestsIn(state, area)];
}

/** The alien nearest him or, with none in reach, the nest nearest him. */
export function targetIn(state: State, area: Area): Target | undefined {
  const aliens = aliensIn(state, area);
  const targets: Target[] = aliens.length > 0 ? aliens : nestsIn(state, area);
  return targets.sort((a, b) => distance(a, state.janitor) - distance(b, state.janitor))[0];
}
