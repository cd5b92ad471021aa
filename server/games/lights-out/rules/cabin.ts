import type { Seat } from '../../../arena/protocol/arena-game.ts';
import { type Point, type Rect, rayInto, rayOutOf, TURN } from '../../kit/geometry.ts';
import { ARENA } from './tuning.ts';

export const FURNITURE_KINDS = ['bed', 'table'] as const;

export interface Furniture extends Rect {
  kind: (typeof FURNITURE_KINDS)[number];
}

/** All that stops players, pillows and light. To change it, replace it whole. */
export interface Surroundings {
  readonly walls: Readonly<Rect>;
  readonly furniture: readonly Readonly<Furniture>[];
}

export const CABIN: Surroundings = {
  walls: { left: 0, top: 0, width: ARENA.widthPx, height: ARENA.heightPx },
  furniture: [
    { kind: 'bed', left: 160, top: 60, width: 80, height: 120 },
    { kind: 'bed', left: 960, top: 60, width: 80, height: 120 },
    { kind: 'bed', left: 160, top: 620, width: 80, height: 120 },
    { kind: 'bed', left: 960, top: 620, width: 80, height: 120 },
    { kind: 'table', left: 500, top: 350, width: 200, height: 100 },
  ],
};

/** Centres, like every position in the game. */
const PLAYER_SPAWNS: readonly Point[] = [
  { x: 120, y: 120 },
  { x: 1080, y: 120 },
  { x: 120, y: 680 },
  { x: 1080, y: 680 },
];

export const PILLOW_SPAWNS: readonly Point[] = [
  { x: 300, y: 200 },
  { x: 900, y: 200 },
  { x: 300, y: 600 },
  { x: 900, y: 600 },
];

/** Each is as far from one spawn point as from its neighbour. */
export const POWER_UP_SPAWNS: readonly Point[] = [
  { x: 600, y: 200 },
  { x: 600, y: 600 },
  { x: 300, y: 400 },
  { x: 900, y: 400 },
];

/** Where the Counselor's beam may enter, and the way into the room from there. */
export const COUNSELOR_POSTS: readonly (Point & { facing: number })[] = [
  { x: 0, y: 400, facing: 0 },
  { x: 400, y: 0, facing: TURN / 4 },
  { x: 800, y: 0, facing: TURN / 4 },
  { x: 1200, y: 400, facing: TURN / 2 },
  { x: 400, y: 800, facing: -TURN / 4 },
  { x: 800, y: 800, facing: -TURN / 4 },
];

/** Filled in this order for sudden death. The table stands between any two. */
const TABLE_PLACES: readonly Point[] = [
  { x: 460, y: 400 },
  { x: 740, y: 400 },
  { x: 600, y: 310 },
  { x: 600, y: 490 },
];

export function placeAtTable(index: number): Point {
  const place = TABLE_PLACES[index];
  if (!place) throw new RangeError(`The table has no place ${index}`);
  return place;
}

export function spawnOf(seat: Seat): Point {
  const spawn = PLAYER_SPAWNS[seat];
  if (!spawn) throw new RangeError(`The cabin has no seat ${seat}`);
  return spawn;
}

/** How far something `radiusPx` from centre to edge can go in a straight line. */
export function clearance(
  from: Point,
  angle: number,
  radiusPx: number,
  { walls, furniture }: Surroundings,
): number {
  const direction = { x: Math.cos(angle), y: Math.sin(angle) };
  let nearest = rayOutOf(walls, from, direction, radiusPx);
  for (const piece of furniture) {
    nearest = Math.min(nearest, rayInto(piece, from, direction, radiusPx));
  }
  return nearest;
}
