import type { Seat } from '../../../../arena/protocol/arena-game.ts';
import { readTape, type Tracks } from '../../../kit/tape.ts';
import type { Surroundings } from '../surroundings.ts';
import { ARENA } from '../tuning.ts';
import type { ComicView, Figure, Hearing, Me, View, ViewEvent } from '../view.ts';
import {
  ALERTNESS_CODES,
  ANGLE_STEP,
  CABIN_CODES,
  EVENT_CODES,
  FURNITURE_CODES,
  LIGHT_CODES,
  LIGHTNING_CODES,
  MODE_CODES,
  nameOf,
  PHASE_CODES,
  POWER_UP_CODES,
  QUIET_CODES,
  REPLAY_VERSION,
  type Row,
  rowOf,
  rowsOf,
  SIGHT_CODES,
  SIXTIETH_MS,
  STAGE_CODES,
  seatBit,
  unpackHearing,
} from './format.ts';

/** Whose knowledge a replay shows: one player's, or everything. */
export type Viewpoint = Seat | 'lit';

function isShown(viewpoint: Viewpoint, { shownTo }: Pick<Row<'events'>, 'shownTo'>): boolean {
  return viewpoint === 'lit' || (shownTo & seatBit(viewpoint)) !== 0;
}

/** A recorded match, any frame of which can be seen from any viewpoint. */
export class Replay {
  /** When each frame was taken, from the first. Pauses take no time. */
  readonly timesMs: readonly number[];
  readonly #frames: readonly Tracks[];
  /** As in a live match, the same room is the same object. */
  readonly #rooms = new Map<string, Surroundings>();

  /** Throws a RangeError for a tape that is cut short, or that a later release made. */
  constructor(tape: Uint8Array) {
    const { version, moments } = readTape(tape);
    if (version !== REPLAY_VERSION) throw new RangeError(`Unknown replay format ${version}`);
    this.#frames = moments;
    const start = rowOf(this.#frame(0), 'clock').sixtieths;
    this.timesMs = moments.map((frame) => (rowOf(frame, 'clock').sixtieths - start) * SIXTIETH_MS);
  }

  viewAt(index: number, viewpoint: Viewpoint): View {
    const frame = this.#frame(index);
    const room = surroundingsOf(frame);
    const key = JSON.stringify(room);
    const surroundings = this.#rooms.get(key) ?? room;
    this.#rooms.set(key, surroundings);
    return viewOf(frame, viewpoint, surroundings);
  }

  eventsAt(index: number, viewpoint: Viewpoint): ViewEvent[] {
    return eventsOf(this.#frame(index), index, viewpoint);
  }

  #frame(index: number): Tracks {
    const frame = this.#frames[index];
    if (!frame) throw new RangeError(`The replay has no frame ${index}`);
    return frame;
  }
}

/** Only prediction and the pause menu use these, and a replay has neither. */
const AT_REST = { vx: 0, vy: 0, slideTicks: 0, stunTicks: 0, pausesLeft: 0 };

/** A frame as the live scene takes it, but for its events. */
function viewOf(frame: Tracks, viewpoint: Viewpoint, surroundings: Surroundings): View {
  const { phase, countdown, secondsLeft, suddenDeath } = rowOf(frame, 'match');
  const players = rowsOf(frame, 'players');
  const own = players.findIndex(({ seat }) => seat === viewpoint);
  const sight = players[own]?.sight ?? SIGHT_CODES.onlooker;
  const [counselor] = rowsOf(frame, 'counselor');
  const [cabin = { id: 0, lightning: 0 }] = rowsOf(frame, 'cabin');

  return {
    phase: nameOf(PHASE_CODES, phase),
    countdown,
    secondsLeft,
    suddenDeath: suddenDeath === 1,
    pause: undefined,
    cabin: nameOf(CABIN_CODES, cabin.id),
    surroundings,
    lightning: nameOf(LIGHTNING_CODES, cabin.lightning),
    mode: nameOf(MODE_CODES, rowsOf(frame, 'mode')[0]?.id ?? 0),
    comic: comicOf(frame),
    roster: players.map(({ seat, hearts }) => ({ seat, hearts })),
    me: sight === SIGHT_CODES.onlooker ? undefined : meOf(frame, own),
    seesAll: viewpoint === 'lit' || sight === SIGHT_CODES.all,
    others: players.flatMap((player, index) =>
      player.hearts > 0 && isShown(viewpoint, player) ? figureOf(frame, index) : [],
    ),
    loosePillows: rowsOf(frame, 'loosePillows')
      .filter((pillow) => isShown(viewpoint, pillow))
      .map(({ x, y }) => ({ x, y })),
    flyingPillows: rowsOf(frame, 'flyingPillows')
      .filter((pillow) => isShown(viewpoint, pillow))
      .map(({ id, x, y, heading }) => ({ id, x, y, heading: heading * ANGLE_STEP })),
    powerUps: rowsOf(frame, 'powerUps').map((row) => ({
      ...row,
      kind: nameOf(POWER_UP_CODES, row.kind),
    })),
    counselor: counselor && {
      ...counselor,
      stage: nameOf(STAGE_CODES, counselor.stage),
      aim: counselor.aim * ANGLE_STEP,
    },
    events: [],
  };
}

function comicOf(frame: Tracks): ComicView | undefined {
  const [row] = rowsOf(frame, 'comic');
  if (!row) return undefined;
  const { heldBy, x, y, pagesLeft } = row;
  return {
    holder: heldBy === 0 ? undefined : Math.log2(heldBy),
    place: heldBy === 0 ? { x, y } : undefined,
    pagesLeft,
    pages: [row.readBy0, row.readBy1, row.readBy2, row.readBy3],
  };
}

function surroundingsOf(frame: Tracks): Surroundings {
  const furniture = rowsOf(frame, 'furniture');
  return {
    walls: rowOf(frame, 'walls'),
    furniture: furniture.map((row) => ({ ...row, kind: nameOf(FURNITURE_CODES, row.kind) })),
  };
}

function figureOf(frame: Tracks, index: number): Figure {
  const { seat, light, hasPillow, invincible } = rowOf(frame, 'players', index);
  const { x, y, aim } = rowOf(frame, 'poses', index);
  const sleeper = rowsOf(frame, 'sleepers').find((row) => row.seat === seat);
  return {
    seat,
    x,
    y,
    aim: aim * ANGLE_STEP,
    light: nameOf(LIGHT_CODES, light),
    hasPillow: hasPillow === 1,
    invincible: invincible === 1,
    alertness: sleeper ? nameOf(ALERTNESS_CODES, sleeper.alertness) : 'awake',
  };
}

function meOf(frame: Tracks, index: number): Me {
  const powers = rowOf(frame, 'powers', index);
  const bouncingPillow = powers.bouncingPillow === 1;
  return { ...figureOf(frame, index), ...AT_REST, ...powers, bouncingPillow };
}

/** More than any frame holds, so that ids rise from frame to frame. */
const IDS_PER_FRAME = 256;
/** The lit viewpoint has no listener to measure a distance from. */
const LIT_LOUDNESS = 0.5;

/** What the viewpoint saw and heard happen between the frame before and this one. */
function eventsOf(frame: Tracks, index: number, viewpoint: Viewpoint): ViewEvent[] {
  let id = index * IDS_PER_FRAME;
  const events = rowsOf(frame, 'events')
    .filter((row) => isShown(viewpoint, row))
    .map((row) => eventOf(row, ++id, viewpoint));
  for (const { gentle, durationMs } of rowsOf(frame, 'flashes')) {
    events.push({ id: ++id, kind: 'flash', gentle: gentle === 1, durationMs });
  }
  for (const row of rowsOf(frame, 'quietSounds')) {
    const heard = hearingOf(frame, row, viewpoint);
    const kind = nameOf(QUIET_CODES, row.kind);
    if (heard) events.push({ id: ++id, kind, own: row.seat === viewpoint, ...heard });
  }
  return events;
}

function eventOf(
  { seat, x, y, ...row }: Row<'events'>,
  id: number,
  viewpoint: Viewpoint,
): ViewEvent {
  const kind = nameOf(EVENT_CODES, row.kind);
  switch (kind) {
    case 'sprint':
    case 'throw':
    case 'creak':
    case 'door':
    case 'snore':
      return { id, kind, x, y, own: seat === viewpoint };
    case 'thud':
      return { id, kind, x, y, own: false };
    case 'hit':
    case 'knockout':
      return { id, kind, x, y, seat };
    default:
      return { id, kind };
  }
}

function hearingOf(
  frame: Tracks,
  sound: Row<'quietSounds'>,
  viewpoint: Viewpoint,
): Hearing | undefined {
  if (viewpoint === 'lit') {
    const source = rowsOf(frame, 'players').findIndex(({ seat }) => seat === sound.seat);
    const pan = (2 * rowOf(frame, 'poses', source).x) / ARENA.widthPx - 1;
    return { pan, loudness: LIT_LOUDNESS };
  }
  const packed = [sound.heardBy0, sound.heardBy1, sound.heardBy2, sound.heardBy3][viewpoint];
  return packed ? unpackHearing(packed) : undefined;
}
