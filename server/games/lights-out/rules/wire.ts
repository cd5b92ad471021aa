import type { ArenaWire } from '../../../arena/protocol/arena-game.ts';
import type { ByteReader, ByteWriter } from '../../../arena/protocol/bytes.ts';
import type { Input } from './movement.ts';
import {
  angleToSteps,
  STEPS_PER_TILT,
  STEPS_PER_TURN,
  stepsToAngle,
  tiltToSteps,
} from './precision.ts';
import { PHASES, type PowerUp, type View } from './view.ts';
import {
  byContent,
  entry,
  flagIf,
  hasFlag,
  type Room,
  readBeam,
  readEvent,
  readFigure,
  readFlyingPillow,
  readList,
  readMe,
  readPoint,
  readPowerUp,
  readRoom,
  readStandings,
  type Standings,
  sameRoom,
  sameStandings,
  writeBeam,
  writeEvent,
  writeFigure,
  writeFlyingPillow,
  writeList,
  writeMe,
  writePoint,
  writePowerUp,
  writeRoom,
  writeStandings,
} from './wire-fields.ts';

const INPUT_BYTES = 4;

export const lightsOutWire: ArenaWire<Input, View> = {
  version: 4,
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

// The first two bytes have two bits of phase, two of the pauser's seat, these, then the countdown.
const ANYONE_MAY_RESUME = 1 << 4;
const SEES_ALL = 1 << 5;
const HAS_ME = 1 << 6;
const HAS_ROOM = 1 << 7;
/** Flips with each frame that has events, so that two such frames in a row are never identical. */
const EVENT_PARITY = 1 << 8;
const SUDDEN_DEATH = 1 << 9;
const HAS_POWER_UPS = 1 << 10;
const HAS_COUNSELOR = 1 << 11;
const SWEEPING = 1 << 12;
const HAS_STANDINGS = 1 << 13;
const COUNTDOWN_SHIFT = 14;

/** The room, power-ups, clock and hearts seldom change, and are sent only when they do. */
function viewWriter(): (view: View, out: ByteWriter) => void {
  let room: Room | undefined;
  let powerUps: PowerUp[] = [];
  let lastEventId = 0;
  let parity = false;
  let standings: Standings | undefined;

  return (view, out) => {
    const roomChanged = !room || !sameRoom(view, room);
    const powerUpsChanged = !samePowerUps(view.powerUps, powerUps);
    const standingsChanged = !standings || !sameStandings(view, standings);
    if (standingsChanged) standings = view;
    const events = view.events.filter(({ id }) => id > lastEventId);
    room = view;
    powerUps = view.powerUps;
    lastEventId = events.at(-1)?.id ?? lastEventId;
    if (events.length > 0) parity = !parity;

    const changes = flagIf(roomChanged, HAS_ROOM) | flagIf(powerUpsChanged, HAS_POWER_UPS);
    out.u16(
      headerOf(view) |
        changes |
        flagIf(standingsChanged, HAS_STANDINGS) |
        flagIf(parity, EVENT_PARITY),
    );
    if (standingsChanged) writeStandings(view, out);
    if (roomChanged) writeRoom(view, out);
    if (powerUpsChanged) writeList(powerUps, writePowerUp, out);
    if (view.counselor) writeBeam(view.counselor, out);
    if (view.me) writeMe(view.me, out);
    writeList(view.others, writeFigure, out);
    writeList(view.loosePillows, writePoint, out);
    writeList(view.flyingPillows, writeFlyingPillow, out);
    writeList(events.length > 1 ? events.sort(byContent) : events, writeEvent, out);
  };
}

function viewReader(): (bytes: ByteReader) => View {
  let room: Room | undefined;
  let powerUps: PowerUp[] = [];
  let lastEventId = 0;
  let standings: Standings | undefined;

  return (bytes) => {
    const header = bytes.u16();
    if (hasFlag(header, HAS_STANDINGS)) standings = readStandings(bytes);
    if (hasFlag(header, HAS_ROOM)) room = readRoom(bytes);
    if (!room || !standings) throw new RangeError('The first frame is incomplete');
    if (hasFlag(header, HAS_POWER_UPS)) powerUps = readList(readPowerUp, bytes);
    const stage = hasFlag(header, SWEEPING) ? 'sweeping' : 'warning';
    const phase = entry(PHASES, header & 0b11);
    const pause = { by: (header >> 2) & 0b11, anyoneMayResume: hasFlag(header, ANYONE_MAY_RESUME) };
    return {
      phase,
      countdown: header >> COUNTDOWN_SHIFT,
      ...standings,
      pause: phase === 'paused' ? pause : undefined,
      suddenDeath: hasFlag(header, SUDDEN_DEATH),
      ...room,
      powerUps,
      counselor: hasFlag(header, HAS_COUNSELOR) ? { stage, ...readBeam(bytes) } : undefined,
      seesAll: hasFlag(header, SEES_ALL),
      me: hasFlag(header, HAS_ME) ? readMe(bytes) : undefined,
      others: readList(readFigure, bytes),
      loosePillows: readList(readPoint, bytes),
      flyingPillows: readList(readFlyingPillow, bytes),
      events: readList(() => readEvent(bytes, ++lastEventId), bytes),
    };
  };
}

function headerOf({ phase, pause, seesAll, me, suddenDeath, counselor, countdown }: View): number {
  return (
    PHASES.indexOf(phase) |
    (pause ? (pause.by << 2) | flagIf(pause.anyoneMayResume, ANYONE_MAY_RESUME) : 0) |
    flagIf(seesAll, SEES_ALL) |
    flagIf(me !== undefined, HAS_ME) |
    flagIf(suddenDeath, SUDDEN_DEATH) |
    flagIf(counselor !== undefined, HAS_COUNSELOR) |
    flagIf(counselor?.stage === 'sweeping', SWEEPING) |
    (countdown << COUNTDOWN_SHIFT)
  );
}

function samePowerUps(now: PowerUp[], before: PowerUp[]): boolean {
  const wasThere = ({ kind, x, y }: PowerUp): boolean =>
    before.some((old) => old.kind === kind && old.x === x && old.y === y);
  return now.length === before.length && now.every(wasThere);
}
