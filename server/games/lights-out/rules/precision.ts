import { clamp, TURN } from '../../kit/geometry.ts';

// The rules round to the steps that the wire carries, so a browser holds exactly the server's numbers.

/** Both speeds are whole steps a tick, and the arena's width in steps fits 16 bits. */
export const STEPS_PER_PX = 48;
export const STEPS_PER_TURN = 4096;
export const STEPS_PER_TILT = 127;

export function snapPx(px: number): number {
  // Adding 0 turns -0, which the wire cannot carry, into 0.
  return Math.round(px * STEPS_PER_PX) / STEPS_PER_PX + 0;
}

export function angleToSteps(angle: number): number {
  return Math.round((angle / TURN) * STEPS_PER_TURN) & (STEPS_PER_TURN - 1);
}

export function stepsToAngle(steps: number): number {
  return (steps / STEPS_PER_TURN) * TURN;
}

export function snapAngle(angle: number): number {
  return stepsToAngle(angleToSteps(angle));
}

export function tiltToSteps(tilt: number): number {
  return Math.round(clamp(tilt, -1, 1) * STEPS_PER_TILT);
}
