import type { Seat } from '../../../../arena/protocol/arena-game.ts';
import { distance, type Point } from '../../../kit/geometry.ts';
import type { Janitor, State } from './state.ts';

export function janitorAt({ crew }: Pick<State, 'crew'>, seat: Seat): Janitor {
  const janitor = crew[seat];
  if (!janitor) throw new RangeError(`A crew of ${crew.length} has no seat ${seat}`);
  return janitor;
}

/** The janitors whom the world acts on: they collect, are chased and can be hit. */
export function standingCrew({ crew }: State): Janitor[] {
  return crew;
}

export function carrierOf({ crew }: State): Janitor | undefined {
  return crew.find(({ carrying }) => carrying);
}

/** Among those standing, as the crow flies. */
export function nearestJanitor(state: State, to: Point): Janitor | undefined {
  return least(standingCrew(state), (janitor) => distance(janitor, to));
}

/** The first of equals, so that ties fall the same way every time. */
export function least<Item>(
  items: readonly Item[],
  measure: (item: Item) => number,
): Item | undefined {
  if (items.length === 0) return undefined;
  return items.reduce((best, item) => (measure(item) < measure(best) ? item : best));
}
