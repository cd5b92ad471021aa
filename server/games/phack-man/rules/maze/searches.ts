import type { Point } from '../../../kit/geometry.ts';
import { Distances } from './distances.ts';
import { nearestSpot } from './rails.ts';
import type { Terrain } from './terrain.ts';

const KEPT = 4;
const recentSearches = new WeakMap<Terrain, Map<number, Distances>>();

/**
 * Everything that heads for one spot shares one search. It is only for a floor's true terrain,
 * whose walls never move: a chart's would go stale.
 */
export function searchFrom(terrain: Terrain, origin: Point): Distances {
  const recent = recentSearches.get(terrain) ?? new Map<number, Distances>();
  const { x, y } = nearestSpot(origin);
  const key = y * terrain.width + x;
  const known = recent.get(key);
  if (known) return known;
  if (recent.size === KEPT) recent.clear();
  const search = new Distances(terrain, origin);
  recentSearches.set(terrain, recent.set(key, search));
  return search;
}
