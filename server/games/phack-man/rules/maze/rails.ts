/**
 * Positions are in tiles, with tile (0, 0) between the corners (0, 0) and (1, 1). A body is 2×2, so
 * its centre runs along the lines between tiles. A spot is a corner with floor on all four sides,
 * and rails join neighbouring spots.
 */
import type { Point } from '../../../kit/geometry.ts';
import { isFloor, type Terrain, TILE, tileAt } from './terrain.ts';

/** Clockwise, so that an index is also a number of quarter turns. */
export const DIRECTIONS = ['right', 'down', 'left', 'up'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const STEP: Readonly<Record<Direction, Readonly<Point>>> = {
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  right: 'left',
  down: 'up',
  left: 'right',
  up: 'down',
};

export function ahead({ x, y }: Point, direction: Direction, tiles = 1): Point {
  return { x: x + STEP[direction].x * tiles, y: y + STEP[direction].y * tiles };
}

export function nearestSpot({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

/** Neighbouring corridors are three tiles apart, so up close this is the distance by rail. */
export function gridDistance(from: Point, to: Point): number {
  return Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
}

export function isSpot(terrain: Terrain, { x, y }: Point): boolean {
  return (
    isFloor(tileAt(terrain, x, y)) &&
    isFloor(tileAt(terrain, x - 1, y)) &&
    isFloor(tileAt(terrain, x, y - 1)) &&
    isFloor(tileAt(terrain, x - 1, y - 1))
  );
}

/** A spot's index is that of the tile below it and to its right. The hull keeps rows from wrapping. */
export function isSpotIndex({ width, tiles }: Terrain, index: number): boolean {
  return (
    isFloor(tiles[index] ?? TILE.wall) &&
    isFloor(tiles[index - width - 1] ?? TILE.wall) &&
    isFloor(tiles[index - 1] ?? TILE.wall) &&
    isFloor(tiles[index - width] ?? TILE.wall)
  );
}

/** What a step in each of the `DIRECTIONS` adds to an index. */
export function offsetsIn({ width }: Terrain): number[] {
  return [1, width, -1, -width];
}

export function exitsFrom(terrain: Terrain, spot: Point): Direction[] {
  return DIRECTIONS.filter((direction) => isSpot(terrain, ahead(spot, direction)));
}

/** Anywhere that a right-angle turn is possible, corners included. */
export function isJunction(terrain: Terrain, spot: Point): boolean {
  const opens = (direction: Direction): boolean => isSpot(terrain, ahead(spot, direction));
  return (opens('left') || opens('right')) && (opens('up') || opens('down'));
}

export function allSpots(terrain: Terrain): Point[] {
  return terrain.tiles
    .map((_, index) => ({ x: index % terrain.width, y: Math.floor(index / terrain.width) }))
    .filter((spot) => isSpot(terrain, spot));
}

/** The spots in a straight line, nearest first and without `from`, up to a wall or `reach`. */
export function railAhead(
  terrain: Terrain,
  from: Point,
  direction: Direction,
  reach: number,
): Point[] {
  const spots: Point[] = [];
  let spot = ahead(nearestSpot(from), direction);
  while (spots.length < reach && isSpot(terrain, spot)) {
    spots.push(spot);
    spot = ahead(spot, direction);
  }
  return spots;
}
