import type { ByteReader, ByteWriter } from '../../../../arena/protocol/bytes.ts';
import type { Input } from '../input.ts';
import {
  angleToSteps,
  STEPS_PER_TILT,
  STEPS_PER_TURN,
  stepsToAngle,
  tiltToSteps,
} from '../precision.ts';
import { flagIf, hasFlag } from './fields.ts';

export const INPUT_BYTES = 4;

// The buttons sit above the aim's twelve bits.
const SPRINT = 1 << 12;
const THROW = 1 << 13;
const TOGGLE_LIGHT = 1 << 14;

export function writeInput(input: Input, out: ByteWriter): void {
  const buttons =
    flagIf(input.sprint, SPRINT) |
    flagIf(input.throw, THROW) |
    flagIf(input.toggleLight, TOGGLE_LIGHT);
  out.i8(tiltToSteps(input.moveX)).i8(tiltToSteps(input.moveY));
  out.u16(angleToSteps(input.aim) | buttons);
}

export function readInput(bytes: ByteReader): Input {
  const moveX = readTilt(bytes);
  const moveY = readTilt(bytes);
  const bits = bytes.u16();
  return {
    moveX,
    moveY,
    aim: stepsToAngle(bits % STEPS_PER_TURN),
    sprint: hasFlag(bits, SPRINT),
    throw: hasFlag(bits, THROW),
    toggleLight: hasFlag(bits, TOGGLE_LIGHT),
  };
}

function readTilt(bytes: ByteReader): number {
  return Math.max(bytes.i8() / STEPS_PER_TILT, -1);
}
