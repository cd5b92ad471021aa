import type { ByteReader, ByteWriter } from '../../../../arena/protocol/bytes.ts';
import type { Rect } from '../../../kit/geometry.ts';
import { FURNITURE_KINDS, type Furniture, type Surroundings } from '../cabin.ts';
import { angleToSteps, stepsToAngle } from '../precision.ts';
import { type FlyingPillow, POWER_UP_KINDS, type PowerUp } from '../view.ts';
import { entry, readList, readPoint, writeList, writePoint } from './fields.ts';

/** Only the id's low byte is sent: pillows that many throws apart are never in the air together. */
export function writeFlyingPillow(pillow: FlyingPillow, out: ByteWriter): void {
  out.u8(pillow.id).u16(angleToSteps(pillow.heading));
  writePoint(pillow, out);
}

export function readFlyingPillow(bytes: ByteReader): FlyingPillow {
  return { id: bytes.u8(), heading: stepsToAngle(bytes.u16()), ...readPoint(bytes) };
}

export function writePowerUp(powerUp: PowerUp, out: ByteWriter): void {
  out.u8(POWER_UP_KINDS.indexOf(powerUp.kind));
  writePoint(powerUp, out);
}

export function readPowerUp(bytes: ByteReader): PowerUp {
  return { kind: entry(POWER_UP_KINDS, bytes.u8()), ...readPoint(bytes) };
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
