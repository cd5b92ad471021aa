import type { ByteReader, ByteWriter } from '../../kit/bytes.ts';
import type { Rect } from '../../kit/geometry.ts';
import { FURNITURE_KINDS, type Furniture, type Surroundings } from '../cabin.ts';
import { angleToSteps, STEPS_PER_PX, stepsToAngle } from '../precision.ts';
import { type Figure, type FlyingPillow, LIGHTS, type Me, type View } from '../view.ts';
import { entry, flagIf, hasFlag, readList, readPoint, writeList, writePoint } from './fields.ts';

type RosterRow = View['roster'][number];

// A figure's first byte has two bits of seat, two of light, then these.
const HAS_PILLOW = 1 << 4;
const INVINCIBLE = 1 << 5;

export function writeRosterRow({ seat, hearts }: RosterRow, out: ByteWriter): void {
  out.u8(seat | (hearts << 2));
}

export function readRosterRow(bytes: ByteReader): RosterRow {
  const bits = bytes.u8();
  return { seat: bits & 0b11, hearts: bits >> 2 };
}

export function writeFigure(figure: Figure, out: ByteWriter): void {
  const flags = flagIf(figure.hasPillow, HAS_PILLOW) | flagIf(figure.invincible, INVINCIBLE);
  out.u8(figure.seat | (LIGHTS.indexOf(figure.light) << 2) | flags);
  writePoint(figure, out);
  out.u16(angleToSteps(figure.aim));
}

export function readFigure(bytes: ByteReader): Figure {
  const bits = bytes.u8();
  return {
    seat: bits & 0b11,
    light: entry(LIGHTS, (bits >> 2) & 0b11),
    hasPillow: hasFlag(bits, HAS_PILLOW),
    invincible: hasFlag(bits, INVINCIBLE),
    ...readPoint(bytes),
    aim: stepsToAngle(bytes.u16()),
  };
}

export function writeMe(me: Me, out: ByteWriter): void {
  writeFigure(me, out);
  out.u8(me.slideTicks | (me.pausesLeft << 4)).u8(me.stunTicks);
  out.i16(Math.round(me.vx * STEPS_PER_PX)).i16(Math.round(me.vy * STEPS_PER_PX));
}

export function readMe(bytes: ByteReader): Me {
  const figure = readFigure(bytes);
  const counts = bytes.u8();
  return {
    ...figure,
    slideTicks: counts & 0b1111,
    pausesLeft: counts >> 4,
    stunTicks: bytes.u8(),
    vx: bytes.i16() / STEPS_PER_PX,
    vy: bytes.i16() / STEPS_PER_PX,
  };
}

/** Only the id's low byte is sent: pillows that many throws apart are never in the air together. */
export function writeFlyingPillow(pillow: FlyingPillow, out: ByteWriter): void {
  out.u8(pillow.id).u16(angleToSteps(pillow.heading));
  writePoint(pillow, out);
}

export function readFlyingPillow(bytes: ByteReader): FlyingPillow {
  return { id: bytes.u8(), heading: stepsToAngle(bytes.u16()), ...readPoint(bytes) };
}

export function writeSurroundings({ walls, furniture }: Surroundings, out: ByteWriter): void {
  writeRect(walls, out);
  writeList(furniture, writeFurniture, out);
}

export function readSurroundings(bytes: ByteReader): Surroundings {
  return { walls: readRect(bytes), furniture: readList(readFurniture, bytes) };
}

function writeFurniture(piece: Furniture, out: ByteWriter): void {
  out.u8(FURNITURE_KINDS.indexOf(piece.kind));
  writeRect(piece, out);
}

function readFurniture(bytes: ByteReader): Furniture {
  return { kind: entry(FURNITURE_KINDS, bytes.u8()), ...readRect(bytes) };
}

function writeRect({ left, top, width, height }: Rect, out: ByteWriter): void {
  out.u16(left).u16(top).u16(width).u16(height);
}

function readRect(bytes: ByteReader): Rect {
  return { left: bytes.u16(), top: bytes.u16(), width: bytes.u16(), height: bytes.u16() };
}
