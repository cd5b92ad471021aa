import type { ByteReader, ByteWriter } from '../../../../arena/protocol/bytes.ts';
import type { Point } from '../../../kit/geometry.ts';
import type { Beam } from '../light.ts';
import { angleToSteps, STEPS_PER_PX, stepsToAngle } from '../precision.ts';

export function writePoint({ x, y }: Point, out: ByteWriter): void {
  out.u16(Math.round(x * STEPS_PER_PX)).u16(Math.round(y * STEPS_PER_PX));
}

export function readPoint(bytes: ByteReader): Point {
  return { x: bytes.u16() / STEPS_PER_PX, y: bytes.u16() / STEPS_PER_PX };
}

export function writeBeam(beam: Beam, out: ByteWriter): void {
  writePoint(beam, out);
  out.u16(angleToSteps(beam.aim));
}

export function readBeam(bytes: ByteReader): Beam {
  return { ...readPoint(bytes), aim: stepsToAngle(bytes.u16()) };
}

export function writeList<Item>(
  items: readonly Item[],
  writeItem: (item: Item, out: ByteWriter) => void,
  out: ByteWriter,
): void {
  out.u8(items.length);
  for (const item of items) writeItem(item, out);
}

export function readList<Item>(readItem: (bytes: ByteReader) => Item, bytes: ByteReader): Item[] {
  return Array.from({ length: bytes.u8() }, () => readItem(bytes));
}

/** The entry of a table whose index was sent. */
export function entry<Item>(table: readonly Item[], index: number): Item {
  const item = table[index];
  if (item === undefined) throw new RangeError(`No entry ${index} among ${table.join(', ')}`);
  return item;
}

export function flagIf(condition: boolean, flag: number): number {
  return condition ? flag : 0;
}

export function hasFlag(bits: number, flag: number): boolean {
  return (bits & flag) !== 0;
}
