import { distance, type Point } from '../../../kit/geometry.ts';
import { ahead, DIRECTIONS, type Direction } from '../maze/rails.ts';
import { type Terrain, TILE, type Tile, tilesUnder } from '../maze/terrain.ts';
import type { Site } from './site.ts';

/** Which two of the four tiles under a spot lie on each side of it. */
const HALVES: Record<Direction, readonly number[]> = {
  up: [0, 1],
  down: [2, 3],
  left: [0, 2],
  right: [1, 3],
};

function tilesAt(terrain: Terrain, spot: Point, side: Direction | undefined): (Tile | undefined)[] {
  return tilesUnder(terrain, spot)
    .filter((_, corner) => !side || HALVES[side].includes(corner))
    .map((index) => terrain.tiles[index]);
}

/** A wall face shares the state of the floor that it touches, and of no other. */
export function isSlimed(terrain: Terrain, spot: Point, side: Direction | undefined): boolean {
  return tilesAt(terrain, spot, side).includes(TILE.infected);
}

export function wallsBeside(terrain: Terrain, spot: Point): Direction[] {
  return DIRECTIONS.filter((side) =>
    tilesAt(terrain, ahead(spot, side), side).every((tile) => tile === TILE.wall),
  );
}

/** The clean face that a wall gadget would take: across from its neighbours, if there is a choice. */
export function faceFor({ chart, gadgets }: Site, spot: Point): Direction | undefined {
  const clean = wallsBeside(chart, spot).filter((side) => !isSlimed(chart, spot, side));
  const isCrowded = (side: Direction): boolean =>
    gadgets.some((gadget) => gadget.side === side && distance(gadget, spot) < 2);
  return clean.find((side) => !isCrowded(side)) ?? clean[0];
}
