import type { Point } from '../../../kit/geometry.ts';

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
