import type { Point } from '../../kit/geometry.ts';
import { ahead, DIRECTIONS, type Direction, isSpot, nearestSpot } from './rails.ts';
import type { Terrain } from './terrain.ts';

/** How far along the rails every spot is from one of them. It is worked out, and never stored. */
export class Distances {
  /** The spots within reach, nearest first. */
  readonly spots: Point[];
  readonly #width: number;
  /** One more than the distance, so that 0 can mean out of reach. */
  readonly #steps: Uint16Array;

  constructor(terrain: Terrain, origin: Point, reach = Infinity) {
    this.#width = terrain.width;
    this.#steps = new Uint16Array(terrain.tiles.length);
    this.spots = [nearestSpot(origin)];
    this.#steps[this.#indexOf(origin)] = 1;
    for (const spot of this.spots) {
      const further = this.to(spot) + 1;
      if (further > reach) break;
      for (const direction of DIRECTIONS) {
        const next = ahead(spot, direction);
        if (this.to(next) !== Infinity || !isSpot(terrain, next)) continue;
        this.#steps[this.#indexOf(next)] = further + 1;
        this.spots.push(next);
      }
    }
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
