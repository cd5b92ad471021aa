import { distance, type Point } from '../../../server/games/kit/geometry.ts';
import {
  allSpots,
  DIRECTIONS,
  type Direction,
  exitsFrom,
  railAhead,
  STEP,
} from '../../../server/games/phack-man/rules/maze/grid.ts';
import type { View } from '../../../server/games/phack-man/rules/model/view.ts';
import {
  type BuildContext,
  inCursorRange,
} from '../../../server/games/phack-man/rules/systems/placement.ts';

/** A step aside counts for this many ahead, so the cursor keeps to its line while there is one. */
const SIDESTEP_COST = 2;
const LOOK_TILES = 15;
/** Any rail this long is as good as another, and the way that he faces decides. */
const LONG_RAIL_TILES = 6;

export function spotsInRange({ chart, me }: BuildContext): Point[] {
  return allSpots(chart).filter((spot) => inCursorRange(me, spot));
}

export function nearest(spots: readonly Point[], to: Point): Point | undefined {
  return least(spots, (spot) => distance(spot, to));
}

/** The next spot that way: along the corridor, round a corner close by, or over a wall. */
export function spotBeyond(spots: readonly Point[], from: Point, way: Direction): Point {
  const beyond = spots.filter((spot) => forwards(from, spot, way) > 0);
  const cost = (spot: Point): number => {
    const ahead = forwards(from, spot, way);
    const aside = Math.abs(spot.x - from.x) + Math.abs(spot.y - from.y) - ahead;
    return ahead + SIDESTEP_COST * aside;
  };
  return least(beyond, cost) ?? from;
}

export function directionTo(from: Point, to: Point): Direction | undefined {
  return least(DIRECTIONS, (way) => -forwards(from, to, way));
}

/** Where a turret would be most use: at an alien or a nest in line, or else down a long rail. */
export function likeliestAim({ chart, me, aliens, nests }: View, at: Point): Direction | undefined {
  const targets = [...aliens, ...nests.filter(({ health }) => health > 0)];
  return least(exitsFrom(chart, at), (way) => {
    const rail = railAhead(chart, at, way, LOOK_TILES);
    const tiles = rail.findIndex((spot) => targets.some((target) => distance(spot, target) < 1));
    if (tiles >= 0) return tiles;
    return 2 * LOOK_TILES - Math.min(rail.length, LONG_RAIL_TILES) - (way === me.facing ? 0.5 : 0);
  });
}

function forwards(from: Point, to: Point, way: Direction): number {
  return (to.x - from.x) * STEP[way].x + (to.y - from.y) * STEP[way].y;
}

function least<Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined {
  return items.toSorted((a, b) => cost(a) - cost(b))[0];
}
