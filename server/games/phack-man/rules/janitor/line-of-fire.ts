/** Where a shot goes and what it meets, for the server's bullets and the island's picture of them. */
import type { Point } from '../../../kit/geometry.ts';
import { type Direction, nearestSpot, railAhead, STEP } from '../maze/rails.ts';
import type { Terrain } from '../maze/terrain.ts';
import type { Gun } from '../upgrades/mods.ts';

const BODY_RADIUS_TILES = 1;

type Muzzle = Point & { facing: Direction };

/** How far a shot flies before a wall or its own range stops it. */
export function rangeFrom(terrain: Terrain, from: Muzzle, { rangeTiles }: Gun): number {
  const last = railAhead(terrain, from, from.facing, rangeTiles).at(-1) ?? nearestSpot(from);
  return Math.min(tilesAlong(from, last) + BODY_RADIUS_TILES, rangeTiles);
}

/** Whatever a shot would touch in its next few tiles, nearest first. */
export function inLine<Target extends Point>(
  targets: readonly Target[],
  from: Muzzle,
  tiles: number,
): Target[] {
  const across = STEP[from.facing].x === 0 ? 'x' : 'y';
  return targets
    .filter((target) => {
      const along = tilesAlong(from, target);
      const isOnLine = Math.abs(target[across] - from[across]) <= BODY_RADIUS_TILES;
      return isOnLine && along >= 0 && along <= tiles + BODY_RADIUS_TILES;
    })
    .sort((a, b) => tilesAlong(from, a) - tilesAlong(from, b));
}

function tilesAlong({ x, y, facing }: Muzzle, to: Point): number {
  return (to.x - x) * STEP[facing].x + (to.y - y) * STEP[facing].y;
}
