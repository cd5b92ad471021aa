import type { ArenaWire, ViewWriter } from '../../../arena/protocol/arena-game.ts';
import type { ByteReader, ByteWriter } from '../../../arena/protocol/bytes.ts';
import { CABIN_IDS } from './cabins/index.ts';
import type { Input } from './movement.ts';
import {
  angleToSteps,
  STEPS_PER_TILT,
  STEPS_PER_TURN,
  stepsToAngle,
  tiltToSteps,
} from './precision.ts';
import type { Surroundings } from './surroundings.ts';
import { LIGHTNING_STAGES, type Me, PHASES, type View } from './view.ts';
import {
  byContent,
  entry,
  flagIf,
  hasFlag,
  readBeam,
  readEvent,
  readFigure,
  readFlyingPillow,
  readMe,
  readPoint,
  readPowerUp,
  readRest,
  readStandings,
  readSurroundings,
  writeBeam,
  writeEach,
  writeEvent,
  writeFigure,
  writeFlyingPillow,
  writeMe,
  writePoint,
  writePowerUp,
  writeStandings,
  writeSurroundings,
} from './wire-fields.ts';
import { PatchWriter, patchReader } from './wire-patches.ts';

const INPUT_BYTES = 4;

export const lightsOutWire: ArenaWire<Input, View> = {
  version: 6,
  inputBytes: INPUT_BYTES,
  writeInput,
  readInput,
  viewWriter,
  viewReader,
};

// The buttons sit above the aim's twelve bits.
const SPRINT = 1 << 12;
const THROW = 1 << 13;
const TOGGLE_LIGHT = 1 << 14;

function writeInput(input: Input, out: ByteWriter): void {
  const buttons =
    flagIf(input.sprint, SPRINT) |
    flagIf(input.throw, THROW) |
    flagIf(input.toggleLight, TOGGLE_LIGHT);
  out.i8(tiltToSteps(input.moveX)).i8(tiltToSteps(input.moveY));
  out.u16(angleToSteps(input.aim) | buttons);
}

function readInput(bytes: ByteReader): Input {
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

/** Some of a view's fields. It is sent as a patch, and only when it has changed. */
interface Part {
  write(view: View, out: ByteWriter): void;
  /** Given all of the part's bytes, and no others. */
  read(bytes: ByteReader): Partial<View>;
}

const PARTS: readonly Part[] = [
  { write: writeMatch, read: readMatch },
  {
    write: ({ counselor }, out) =>
      counselor && writeBeam(counselor, out.u8(Number(counselor.stage === 'sweeping'))),
    read: (bytes) => ({
      counselor: bytes.remaining
        ? { stage: bytes.u8() ? 'sweeping' : 'warning', ...readBeam(bytes) }
        : undefined,
    }),
  },
  {
    write: ({ others }, out) => writeEach(others, writeFigure, out),
    read: (bytes) => ({ others: readRest(readFigure, bytes) }),
  },
  {
    write: ({ loosePillows }, out) => writeEach(loosePillows, writePoint, out),
    read: (bytes) => ({ loosePillows: readRest(readPoint, bytes) }),
  },
  {
    write: ({ flyingPillows }, out) => writeEach(flyingPillows, writeFlyingPillow, out),
    read: (bytes) => ({ flyingPillows: readRest(readFlyingPillow, bytes) }),
  },
  // Last, because whether it can wait depends on the rest.
  {
    write: ({ me }, out) => me && writeMe(me, out),
    read: (bytes) => ({ me: bytes.remaining ? readMe(bytes) : undefined }),
  },
];
const OWN_PART = PARTS.length - 1;

// A view's first byte has a bit for each part that follows, then these. Its last bytes are events.
const HAS_SURROUNDINGS = 1 << PARTS.length;
/** Flips with each frame that has events, so that two such frames in a row are never identical. */
const EVENT_PARITY = HAS_SURROUNDINGS << 1;

function viewWriter(): ViewWriter<View> {
  const parts = PARTS.map(({ write }) => new PatchWriter(write));
  let surroundings: Surroundings | undefined;
  let lastEventId = 0;
  let parity = 0;
  let sentMe: Me | undefined;

  return (view, out, mayWait) => {
    const headerAt = out.length;
    let header = 0;
    out.u8(header);
    for (let index = 0; index < OWN_PART; index++) {
      if (parts[index]?.write(view, out)) header |= 1 << index;
    }
    const isRoomStill = header === 0 && view.surroundings === surroundings;
    if (mayWait && isRoomStill && hasOnlyMoved(view, sentMe, lastEventId)) {
      out.reset(headerAt);
      return;
    }
    if (parts[OWN_PART]?.write(view, out)) header |= 1 << OWN_PART;
    sentMe = view.me;
    if (view.surroundings !== surroundings) {
      surroundings = view.surroundings;
      header |= HAS_SURROUNDINGS;
      writeSurroundings(surroundings, out);
    }
    const newestId = view.events.at(-1)?.id ?? 0;
    if (newestId > lastEventId) {
      const events = view.events.filter(({ id }) => id > lastEventId);
      writeEach(events.length > 1 ? events.sort(byContent) : events, writeEvent, out);
      lastEventId = newestId;
      parity ^= EVENT_PARITY;
    }
    out.overwrite(headerAt, header | parity);
  };
}

const MOVEMENT: ReadonlySet<string> = new Set<keyof Me>([
  'x',
  'y',
  'aim',
  'vx',
  'vy',
  'slideTicks',
]);

/**
 * Whether the viewer has done no more than move and hear their own feet, which their page predicts.
 * It reads only views, so the timing of frames tells nothing that the fog hides.
 */
function hasOnlyMoved({ me, events }: View, before: Me | undefined, lastEventId: number): boolean {
  if (!me || !before) return false;
  for (const event of events) {
    const isOwnStep = (event.kind === 'step' || event.kind === 'sprint') && event.own;
    if (event.id > lastEventId && !isOwnStep) return false;
  }
  let field: keyof Me;
  for (field in me) if (me[field] !== before[field] && !MOVEMENT.has(field)) return false;
  return true;
}

/** Views share whatever did not change between them. */
function viewReader(): (bytes: ByteReader) => View {
  const parts = PARTS.map(({ read }) => ({ read, patched: patchReader() }));
  const known: Partial<View> = {
    counselor: undefined,
    me: undefined,
    others: [],
    loosePillows: [],
    flyingPillows: [],
  };
  let lastEventId = 0;

  return (bytes) => {
    const header = bytes.u8();
    for (const [index, { read, patched }] of parts.entries()) {
      if (hasFlag(header, 1 << index)) Object.assign(known, read(patched(bytes)));
    }
    if (hasFlag(header, HAS_SURROUNDINGS)) known.surroundings = readSurroundings(bytes);
    if (!known.phase || !known.surroundings) throw new RangeError('The first frame is incomplete');
    return { ...(known as View), events: readRest(() => readEvent(bytes, ++lastEventId), bytes) };
  };
}

// The first byte has two bits of phase, two of the pauser's seat, then these.
const ANYONE_MAY_RESUME = 1 << 4;
const SEES_ALL = 1 << 5;
const SUDDEN_DEATH = 1 << 6;

/** All that changes about once a second, or less. */
function writeMatch(view: View, out: ByteWriter): void {
  const { phase, pause, seesAll, suddenDeath } = view;
  out.u8(
    PHASES.indexOf(phase) |
      (pause ? (pause.by << 2) | flagIf(pause.anyoneMayResume, ANYONE_MAY_RESUME) : 0) |
      flagIf(seesAll, SEES_ALL) |
      flagIf(suddenDeath, SUDDEN_DEATH),
  );
  out.u8(view.countdown);
  out.u8(CABIN_IDS.indexOf(view.cabin)).u8(LIGHTNING_STAGES.indexOf(view.lightning));
  writeStandings(view, out);
  writeEach(view.powerUps, writePowerUp, out);
}

function readMatch(bytes: ByteReader): Partial<View> {
  const bits = bytes.u8();
  const phase = entry(PHASES, bits & 0b11);
  const pause = { by: (bits >> 2) & 0b11, anyoneMayResume: hasFlag(bits, ANYONE_MAY_RESUME) };
  return {
    phase,
    pause: phase === 'paused' ? pause : undefined,
    seesAll: hasFlag(bits, SEES_ALL),
    suddenDeath: hasFlag(bits, SUDDEN_DEATH),
    countdown: bytes.u8(),
    cabin: entry(CABIN_IDS, bytes.u8()),
    lightning: entry(LIGHTNING_STAGES, bytes.u8()),
    ...readStandings(bytes),
    powerUps: readRest(readPowerUp, bytes),
  };
}
