import type { ByteReader, ByteWriter } from '../../../arena/protocol/bytes.ts';
import type { Point, Rect } from '../../kit/geometry.ts';
import { FURNITURE_KINDS, type Furniture } from './cabins/cabin.ts';
import type { Beam } from './light.ts';
import { MODE_IDS } from './modes.ts';
import { angleToSteps, STEPS_PER_PX, stepsToAngle } from './precision.ts';
import type { Surroundings } from './surroundings.ts';
import { SOUND } from './tuning.ts';
import {
  ALERTNESS,
  type ComicView,
  CUES,
  type Figure,
  type FlyingPillow,
  type Hearing,
  LIGHTS,
  type Me,
  POWER_UP_KINDS,
  type PowerUp,
  type View,
  type ViewEvent,
} from './view.ts';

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

export function writeEach<Item>(
  items: readonly Item[],
  writeItem: (item: Item, out: ByteWriter) => void,
  out: ByteWriter,
): void {
  for (const item of items) writeItem(item, out);
}

/** Reads items until the bytes run out. */
export function readRest<Item>(readItem: (bytes: ByteReader) => Item, bytes: ByteReader): Item[] {
  const items: Item[] = [];
  while (bytes.remaining > 0) items.push(readItem(bytes));
  return items;
}

function writeList<Item>(
  items: readonly Item[],
  writeItem: (item: Item, out: ByteWriter) => void,
  out: ByteWriter,
): void {
  writeEach(items, writeItem, out.u8(items.length));
}

function readList<Item>(readItem: (bytes: ByteReader) => Item, bytes: ByteReader): Item[] {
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

type Standings = Pick<View, 'secondsLeft' | 'roster' | 'mode' | 'comic'>;
type RosterRow = View['roster'][number];

// A figure's first byte has two bits of seat, two of light, these, then two of alertness.
const HAS_PILLOW = 1 << 4;
const INVINCIBLE = 1 << 5;
const ALERTNESS_SHIFT = 6;

// The byte after your own figure has four bits of slide, two of pauses, then these.
const BOUNCING_PILLOW = 1 << 6;
const HAS_TIMERS = 1 << 7;

/** Above the mode, in its byte. */
const HAS_COMIC = 1 << 7;
/** In place of a holder's seat. */
const ON_THE_FLOOR = 0xff;

export function writeStandings(
  { secondsLeft, roster, mode, comic }: Standings,
  out: ByteWriter,
): void {
  out.u8(MODE_IDS.indexOf(mode) | flagIf(comic !== undefined, HAS_COMIC));
  writeList(roster, writeRosterRow, out.u16(secondsLeft));
  if (comic) writeComic(comic, out);
}

export function readStandings(bytes: ByteReader): Standings {
  const bits = bytes.u8();
  return {
    mode: entry(MODE_IDS, bits & ~HAS_COMIC),
    secondsLeft: bytes.u16(),
    roster: readList(readRosterRow, bytes),
    comic: hasFlag(bits, HAS_COMIC) ? readComic(bytes) : undefined,
  };
}

function writeComic({ holder, place, pagesLeft, pages }: ComicView, out: ByteWriter): void {
  out.u8(holder ?? ON_THE_FLOOR).u8(pagesLeft);
  if (place) writePoint(place, out);
  writeList(pages, (count) => out.u8(count), out);
}

function readComic(bytes: ByteReader): ComicView {
  const holder = bytes.u8();
  return {
    holder: holder === ON_THE_FLOOR ? undefined : holder,
    pagesLeft: bytes.u8(),
    place: holder === ON_THE_FLOOR ? readPoint(bytes) : undefined,
    pages: readList(() => bytes.u8(), bytes),
  };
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
  const alertness = ALERTNESS.indexOf(figure.alertness) << ALERTNESS_SHIFT;
  out.u8(figure.seat | (LIGHTS.indexOf(figure.light) << 2) | flags | alertness);
  writeBeam(figure, out);
}

export function readFigure(bytes: ByteReader): Figure {
  const bits = bytes.u8();
  return {
    seat: bits & 0b11,
    light: entry(LIGHTS, (bits >> 2) & 0b11),
    hasPillow: hasFlag(bits, HAS_PILLOW),
    invincible: hasFlag(bits, INVINCIBLE),
    alertness: entry(ALERTNESS, bits >> ALERTNESS_SHIFT),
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

const KINDS = [
  'step',
  'pickup',
  'sprint',
  'throw',
  'thud',
  'creak',
  'door',
  'snore',
  'hit',
  'knockout',
  'flash',
  ...CUES,
] as const;

/** An event's first byte is its kind, with one small detail in the bits above. */
const KIND_BITS = 5;

/**
 * Orders a frame's events by what they say. The rules' own order follows the seats, and would tell
 * whose footstep was whose. Events with no source keep their order, after the rest.
 */
export function byContent(a: ViewEvent, b: ViewEvent): number {
  return sortKey(a) - sortKey(b) || kindOrder(a) - kindOrder(b);
}

/** Ids are not sent: the gaps between them would count the events that the fog held back. */
export function writeEvent(event: ViewEvent, out: ByteWriter): void {
  out.u8(KINDS.indexOf(event.kind) | (detailOf(event) << KIND_BITS));
  if ('x' in event) writePoint(event, out);
  if ('pan' in event) out.u8(packHearing(event));
  if ('durationMs' in event) out.u16(event.durationMs);
}

export function readEvent(bytes: ByteReader, id: number): ViewEvent {
  const bits = bytes.u8();
  const kind = entry(KINDS, bits % (1 << KIND_BITS));
  const detail = bits >> KIND_BITS;
  switch (kind) {
    case 'step':
    case 'pickup':
      return { id, kind, own: detail === 1, ...unpackHearing(bytes.u8()) };
    case 'sprint':
    case 'throw':
    case 'thud':
    case 'creak':
    case 'door':
    case 'snore':
      return { id, kind, own: detail === 1, ...readPoint(bytes) };
    case 'hit':
    case 'knockout':
      return { id, kind, seat: detail, ...readPoint(bytes) };
    case 'flash':
      return { id, kind, gentle: detail === 1, durationMs: bytes.u16() };
    default:
      return { id, kind };
  }
}

function detailOf(event: ViewEvent): number {
  if ('own' in event) return Number(event.own);
  if ('gentle' in event) return Number(event.gentle);
  return 'seat' in event ? event.seat : 0;
}

function packHearing({ pan, loudness }: Hearing): number {
  return (((pan + 1) * SOUND.panSteps) << 4) | (loudness * SOUND.loudnessSteps);
}

function unpackHearing(bits: number): Hearing {
  return { pan: (bits >> 4) / SOUND.panSteps - 1, loudness: (bits & 0b1111) / SOUND.loudnessSteps };
}

function sortKey(event: ViewEvent): number {
  if ('pan' in event) return packHearing(event) - Number(event.own) / 2;
  return 'x' in event ? event.x * 2 ** 16 + event.y : Number.MAX_SAFE_INTEGER;
}

function kindOrder(event: ViewEvent): number {
  return 'pan' in event || 'x' in event ? KINDS.indexOf(event.kind) : 0;
}
