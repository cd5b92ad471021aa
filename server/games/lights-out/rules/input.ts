import { angleToSteps, tiltToSteps } from './precision.ts';

/** What a player asks for in one tick. The rules round it as the wire does, so a caller need not. */
export interface Input {
  /** Each from -1 to 1. Keys give -1, 0 or 1; a stick tilted part of the way moves slower. */
  moveX: number;
  moveY: number;
  sprint: boolean;
  /** In radians. */
  aim: number;
  /** May be held: it throws whenever a throw is possible. */
  throw: boolean;
  /** True in one input for each press. */
  toggleLight: boolean;
}

export function steers(input: Input): boolean {
  return tiltToSteps(input.moveX) !== 0 || tiltToSteps(input.moveY) !== 0;
}

/** Whether an input need not be sent, given the predicted slide and the last aim that was. */
export function changesNothing(input: Input, body: { slideTicks: number }, aim: number): boolean {
  return (
    !steers(input) &&
    !input.throw &&
    !input.toggleLight &&
    body.slideTicks === 0 &&
    angleToSteps(input.aim) === angleToSteps(aim)
  );
}
