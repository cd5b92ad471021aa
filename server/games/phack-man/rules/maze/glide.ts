import { TICKS_PER_SECOND } from '../../../../arena/protocol/arena-game.ts';
import type { Point } from '../../../kit/geometry.ts';
import { STEPS_PER_TILE } from '../tuning.ts';
import { type Direction, STEP } from './rails.ts';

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
