import { TICKS_PER_SECOND } from '../../../../arena/protocol/arena-game.ts';
import type { Point } from '../../../kit/geometry.ts';
import { STEPS_PER_TILE } from '../tables/tuning.ts';

/** From `normal` up, a tile is floor. A darkening tile is a normal one that aliens have begun on. */
export const TILE = {
  unknown: 0,
  wall: 1,
  normal: 2,
  darkening: 3,
  infected: 4,
  powered: 5,
} as const;

export type Tile = (typeof TILE)[keyof typeof TILE];

/** A floor as it is, or as much of one as has been explored. */
export interface Terrain {
  width: number;
  height: number;
  /** Row by row. */
  tiles: Tile[];
}

/** Outside the terrain is wall. */
export function tileAt({ width, height, tiles }: Terrain, x: number, y: number): Tile {
  return (x >= 0 && x < width && y < height ? tiles[y * width + x] : undefined) ?? TILE.wall;
}

export function isFloor(tile: Tile): boolean {
  return tile >= TILE.normal;
}

export function canBeInfected(tile: Tile | undefined): boolean {
  return tile === TILE.normal || tile === TILE.darkening;
}

/** The indexes of the four tiles that a body covers at the nearest spot. */
export function tilesUnder({ width }: Terrain, { x, y }: Point): [number, number, number, number] {
  const index = Math.round(y) * width + Math.round(x);
  return [index - width - 1, index - width, index - 1, index];
}

/** All four tiles round its spot: a node beside only two would tell that the others are floor. */
export function isCharted({ width, tiles }: Terrain, { x, y }: Point): boolean {
  const index = Math.round(y) * width + Math.round(x);
  return (
    tiles[index] !== TILE.unknown &&
    tiles[index - 1] !== TILE.unknown &&
    tiles[index - width] !== TILE.unknown &&
    tiles[index - width - 1] !== TILE.unknown
  );
}

/**
 * Positions are in tiles, with tile (0, 0) between the corners (0, 0) and (1, 1). A body is 2×2, so
 * its centre runs along the lines between tiles. A spot is a corner with floor on all four sides,
 * and rails join neighbouring spots.
 */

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

export function stepsPerTick(tilesPerSecond: number): number {
  return Math.round((tilesPerSecond * STEPS_PER_TILE) / TICKS_PER_SECOND);
}

export function isOnSpot({ x, y }: Point): boolean {
  return Number.isInteger(x) && Number.isInteger(y);
}

/** Goes forwards, but no further than the next spot, and returns the steps that are left. */
export function glide(mover: Point & { facing: Direction }, steps: number): number {
  const axis = STEP[mover.facing].x === 0 ? 'y' : 'x';
  const sign = STEP[mover.facing][axis];
  const from = Math.round(mover[axis] * STEPS_PER_TILE);
  const nextSpot = sign > 0 ? Math.floor(mover[axis]) + 1 : Math.ceil(mover[axis]) - 1;
  const taken = Math.min(steps, Math.abs(nextSpot * STEPS_PER_TILE - from));
  mover[axis] = (from + sign * taken) / STEPS_PER_TILE;
  return steps - taken;
}
