import type { ByteReader, ByteWriter } from '../../../../arena/protocol/bytes.ts';
import { STEPS_PER_PX } from '../precision.ts';
import { type Figure, LIGHTS, type Me, type View } from '../view.ts';
import { entry, flagIf, hasFlag, readBeam, readList, writeBeam, writeList } from './fields.ts';

export type Standings = Pick<View, 'secondsLeft' | 'roster'>;
type RosterRow = View['roster'][number];

// A figure's first byte has two bits of seat, two of light, then these.
const HAS_PILLOW = 1 << 4;
const INVINCIBLE = 1 << 5;

// The byte after your own figure has four bits of slide, two of pauses, then these.
const BOUNCING_PILLOW = 1 << 6;
const HAS_TIMERS = 1 << 7;

export function writeStandings({ secondsLeft, roster }: Standings, out: ByteWriter): void {
  writeList(roster, writeRosterRow, out.u16(secondsLeft));
}

export function readStandings(bytes: ByteReader): Standings {
  return { secondsLeft: bytes.u16(), roster: readList(readRosterRow, bytes) };
}

/** A match's roster keeps its seats, so only the hearts can differ. */
export function sameStandings(now: Standings, before: Standings): boolean {
  return (
    now.secondsLeft === before.secondsLeft &&
    now.roster.every(({ hearts }, row) => hearts === before.roster[row]?.hearts)
  );
}

function writeRosterRow({ seat, hearts }: RosterRow, out: ByteWriter): void {
  out.u8(seat | (hearts << 2));
}

function readRosterRow(bytes: ByteReader): RosterRow {
  const bits = bytes.u8();
  return { seat: bits & 0b11, hearts: bits >> 2 };
}

export function writeFigure(figure: Figure, out: ByteWriter): void {
  const flags = flagIf(figure.hasPillow, HAS_PILLOW) | flagIf(figure.invincible, INVINCIBLE);
  out.u8(figure.seat | (LIGHTS.indexOf(figure.light) << 2) | flags);
  writeBeam(figure, out);
}

export function readFigure(bytes: ByteReader): Figure {
  const bits = bytes.u8();
  return {
    seat: bits & 0b11,
    light: entry(LIGHTS, (bits >> 2) & 0b11),
    hasPillow: hasFlag(bits, HAS_PILLOW),
    invincible: hasFlag(bits, INVINCIBLE),
    ...readBeam(bytes),
  };
}

export function writeMe(me: Me, out: ByteWriter): void {
  writeFigure(me, out);
  const timed = me.boostTicks > 0 || me.nightVisionTicks > 0;
  const flags = flagIf(me.bouncingPillow, BOUNCING_PILLOW) | flagIf(timed, HAS_TIMERS);
  out.u8(me.slideTicks | (me.pausesLeft << 4) | flags).u8(me.stunTicks);
  if (timed) out.u16(me.boostTicks).u16(me.nightVisionTicks);
  out.i16(Math.round(me.vx * STEPS_PER_PX)).i16(Math.round(me.vy * STEPS_PER_PX));
}

export function readMe(bytes: ByteReader): Me {
  const figure = readFigure(bytes);
  const bits = bytes.u8();
  const timed = hasFlag(bits, HAS_TIMERS);
  return {
    ...figure,
    slideTicks: bits & 0b1111,
    pausesLeft: (bits >> 4) & 0b11,
    bouncingPillow: hasFlag(bits, BOUNCING_PILLOW),
    stunTicks: bytes.u8(),
    boostTicks: timed ? bytes.u16() : 0,
    nightVisionTicks: timed ? bytes.u16() : 0,
    vx: bytes.i16() / STEPS_PER_PX,
    vy: bytes.i16() / STEPS_PER_PX,
  };
}
