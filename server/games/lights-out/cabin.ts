import type { Seat } from '../kit/arena-game.ts';
import { type Point, type Rect, rayInto, rayOutOf } from '../kit/geometry.ts';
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
