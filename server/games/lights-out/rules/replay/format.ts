import type { Seat } from '../../../../arena/protocol/arena-game.ts';
import { TURN } from '../../../kit/geometry.ts';
import type { Tracks } from '../../../kit/tape.ts';
import type { Furniture } from '../cabins/cabin.ts';
import type { CabinId } from '../cabins/index.ts';
import type { ModeId } from '../modes.ts';
import type { Alertness, Hearing, Light, Lightning, Phase, View, ViewEvent } from '../view.ts';

// What the numbers on a replay's tape mean. It borrows nothing from the live wire or the tuning,
// because stored replays must open in every later release. Add new codes and tracks
// at the end only. Any other change needs a new version, and a reader kept for this one.

export const REPLAY_VERSION = 1;

/** The tracks of a frame, in order. Each is rows of its columns, laid end to end. */
export const COLUMNS = {
  clock: ['sixtieths'],
  match: ['phase', 'countdown', 'secondsLeft', 'suddenDeath'],
  walls: ['left', 'top', 'width', 'height'],
  furniture: ['kind', 'left', 'top', 'width', 'height'],
  // These three have a row for each player, in the same order.
  players: ['seat', 'hearts', 'light', 'hasPillow', 'invincible', 'sight', 'shownTo'],
  poses: ['x', 'y', 'aim'],
  powers: ['nightVisionTicks', 'boostTicks', 'bouncingPillow'],
  loosePillows: ['x', 'y', 'shownTo'],
  flyingPillows: ['id', 'x', 'y', 'heading', 'shownTo'],
  powerUps: ['kind', 'x', 'y'],
  counselor: ['stage', 'x', 'y', 'aim'],
  // These three hold what has happened since the frame before.
  events: ['kind', 'seat', 'x', 'y', 'shownTo'],
  flashes: ['gentle', 'durationMs'],
  quietSounds: ['kind', 'seat', 'heardBy0', 'heardBy1', 'heardBy2', 'heardBy3'],
  cabin: ['id', 'lightning'],
  // A row for each player who is not wide awake.
  sleepers: ['seat', 'alertness'],
  mode: ['id'],
  // A comic on the floor has no holder's bit, and a held one no place.
  comic: ['heldBy', 'x', 'y', 'pagesLeft', 'readBy0', 'readBy1', 'readBy2', 'readBy3'],
} as const;

export type Track = keyof typeof COLUMNS;
export type Row<Name extends Track> = Record<(typeof COLUMNS)[Name][number], number>;
export const TRACKS = Object.keys(COLUMNS) as Track[];

export const SIXTIETH_MS = 1000 / 60;
/** Positions are whole pixels, and angles are in these. */
export const ANGLE_STEP = TURN / 256;
/** A quiet sound's pan and loudness are in eighths. */
const EIGHTHS = 8;

/** A kind that the rules gain does not compile until it has a code here. */
type Codes<Name extends string> = Readonly<Record<Name, number>>;

export const PHASE_CODES: Codes<Phase> = { countdown: 0, playing: 1, paused: 2, over: 3 };
export const LIGHT_CODES: Codes<Light> = { off: 0, on: 1, sputtering: 2 };
export const FURNITURE_CODES: Codes<Furniture['kind']> = {
  bed: 0,
  table: 1,
  boat: 2,
  canoe: 3,
  crate: 4,
  barrel: 5,
  stove: 6,
  shelf: 7,
  counter: 8,
  partition: 9,
  door: 10,
};
/** A replay that names no cabin was played in the first. */
export const CABIN_CODES: Codes<CabinId> = {
  pinecone: 0,
  boathouse: 1,
  lookout: 2,
  'mess-hall': 3,
};
/** A replay that names no mode was a free-for-all. */
export const MODE_CODES: Codes<ModeId> = { 'free-for-all': 0, teams: 1, bookworm: 2 };
export const LIGHTNING_CODES: Codes<Lightning> = { calm: 0, gathering: 1, striking: 2 };
export const ALERTNESS_CODES: Codes<Alertness> = { awake: 0, drowsy: 1, snoring: 2 };
export const SIGHT_CODES = { onlooker: 0, player: 1, all: 2 } as const;
export const STAGE_CODES: Codes<NonNullable<View['counselor']>['stage']> = {
  warning: 0,
  sweeping: 1,
};
export const POWER_UP_CODES: Codes<View['powerUps'][number]['kind']> = {
  nightVision: 0,
  extraHeart: 1,
  speedBoost: 2,
  bouncingPillow: 3,
};
export const QUIET_CODES = { step: 0, pickup: 1 } as const;
export const EVENT_CODES: Codes<Exclude<ViewEvent['kind'], 'flash' | keyof typeof QUIET_CODES>> = {
  sprint: 0,
  throw: 1,
  thud: 2,
  hit: 3,
  knockout: 4,
  lightOn: 5,
  lightOff: 6,
  countdown: 7,
  horn: 8,
  warning: 9,
  sting: 10,
  shush: 11,
  suddenDeath: 12,
  wallsClose: 13,
  powerUp: 14,
  creak: 15,
  door: 16,
  thunder: 17,
  lightning: 18,
  snore: 19,
  comic: 20,
  page: 21,
};

export function nameOf<Name extends string>(codes: Codes<Name>, code: number): Name {
  const name = (Object.keys(codes) as Name[]).find((candidate) => codes[candidate] === code);
  if (name === undefined) throw new RangeError(`No code ${code} among ${Object.keys(codes)}`);
  return name;
}

/** `shownTo` is the sum of these. */
export function seatBit(seat: Seat): number {
  return 1 << seat;
}

/** Never 0, which means unheard. */
export function packHearing({ pan, loudness }: Hearing): number {
  return Math.round((pan + 1) * EIGHTHS) * EIGHTHS + Math.ceil(loudness * EIGHTHS);
}

export function unpackHearing(packed: number): Hearing {
  const pan = Math.floor((packed - 1) / EIGHTHS);
  return { pan: pan / EIGHTHS - 1, loudness: packed / EIGHTHS - pan };
}

/** A track that was added after a replay was made has no rows in it. */
export function rowsOf<Name extends Track>(frame: Tracks, track: Name): Row<Name>[] {
  const numbers = frame[TRACKS.indexOf(track)] ?? [];
  const columns: readonly string[] = COLUMNS[track];
  return Array.from({ length: numbers.length / columns.length }, (_, row) => {
    const cells = columns.map((column, at) => [column, numbers[row * columns.length + at]]);
    return Object.fromEntries(cells) as Row<Name>;
  });
}

export function rowOf<Name extends Track>(frame: Tracks, track: Name, index = 0): Row<Name> {
  const row = rowsOf(frame, track)[index];
  if (!row) throw new RangeError(`The frame's ${track} has no row ${index}`);
  return row;
}
