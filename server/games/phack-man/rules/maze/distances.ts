import type { Point } from '../../../kit/geometry.ts';
import {
  ahead,
  DIRECTIONS,
  type Direction,
  isSpotIndex,
  nearestSpot,
  offsetsIn,
  type Terrain,
} from './grid.ts';

/** How far along the rails every spot is from one of them. It is worked out, and never stored. */
export class Distances {
  readonly #width: number;
  /** One more than the distance, so that 0 can mean out of reach. */
  readonly #steps: Uint16Array;
  readonly #reached: number[];

  /** It works in indexes rather than points, because chasers need it afresh at each of the janitor’s steps. */
  constructor(terrain: Terrain, origin: Point, reach = Infinity) {
    this.#width = terrain.width;
    const start = this.#indexOf(origin);
    const offsets = offsetsIn(terrain);
    const steps = new Uint16Array(terrain.tiles.length);
    const reached = [start];
    steps[start] = 1;
    for (const index of reached) {
      const further = steps[index] ?? 0;
      if (further > reach) break;
      for (const offset of offsets) {
        const next = index + offset;
        if (steps[next] !== 0 || !isSpotIndex(terrain, next)) continue;
        steps[next] = further + 1;
        reached.push(next);
      }
    }
    this.#steps = steps;
    this.#reached = reached;
  }

  /** The spots within reach, nearest first. */
  get spots(): Point[] {
    return this.#reached.map((index) => ({
      x: index % this.#width,
      y: Math.floor(index / this.#width),
    }));
  }

  /** To the nearest spot: Infinity if that is out of reach. */
  to(point: Point): number {
    return (this.#steps[this.#indexOf(point)] || Infinity) - 1;
  }

  /** The first step from a spot towards the origin. */
  wayFrom(spot: Point): Direction | undefined {
    const here = this.to(spot);
    return DIRECTIONS.find((direction) => this.to(ahead(spot, direction)) < here);
  }

  /** A shortest way to the origin, with both of its ends. */
  pathFrom(start: Point): Point[] {
    let spot = nearestSpot(start);
    const path = [spot];
    for (let way = this.wayFrom(spot); way; way = this.wayFrom(spot)) {
      spot = ahead(spot, way);
      path.push(spot);
    }
    return path;
  }

  #indexOf({ x, y }: Point): number {
    return Math.round(y) * this.#width + Math.round(x);
  }
}

/** Enough for a whole crew and a tip-off, with room for the steps that they take. */
const CACHED_SEARCHES = 16;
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
  if (recent.size === CACHED_SEARCHES) recent.clear();
  const search = new Distances(terrain, origin);
  recentSearches.set(terrain, recent.set(key, search));
  return search;
}
