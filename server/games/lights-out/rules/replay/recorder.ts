import { type Seat, TICK_MS, ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { TapeWriter, type Tracks } from '../../../kit/tape.ts';
import { comicIn } from '../comic.ts';
import { lightingOf, perceived, Sight } from '../fog.ts';
import { lightningIn } from '../lightning.ts';
import { alertnessOf } from '../snoring.ts';
import {
  countdownOf,
  type GameEvent,
  isInvincible,
  type Player,
  type State,
  secondsLeftIn,
} from '../state.ts';
import {
  ALERTNESS_CODES,
  ANGLE_STEP,
  CABIN_CODES,
  EVENT_CODES,
  FURNITURE_CODES,
  LIGHT_CODES,
  LIGHTNING_CODES,
  MODE_CODES,
  PHASE_CODES,
  POWER_UP_CODES,
  packHearing,
  QUIET_CODES,
  REPLAY_VERSION,
  SIGHT_CODES,
  SIXTIETH_MS,
  STAGE_CODES,
  seatBit,
  TRACKS,
  type Track,
} from './format.ts';

/** Shorter than a flash, so that every flash is on some frame. */
const TICKS_APART = ticksIn(1 / 15);

/** How far a recorder has followed its match. */
export interface RecorderPosition {
  dueAt: number;
  lastEventId: number;
}

/** Puts a match on tape as it is played. */
export class Recorder {
  readonly #tape: TapeWriter;
  #dueAt: number;
  #lastEventId: number;

  /** Carries on from where another had got to, if it is given that one's position and tape. */
  constructor(position?: RecorderPosition, tape?: Uint8Array) {
    this.#tape = new TapeWriter(REPLAY_VERSION, TRACKS.length, tape?.length ? tape : undefined);
    this.#dueAt = position?.dueAt ?? 0;
    this.#lastEventId = position?.lastEventId ?? 0;
  }

  get position(): RecorderPosition {
    return { dueAt: this.#dueAt, lastEventId: this.#lastEventId };
  }

  get tapeLength(): number {
    return this.#tape.length;
  }

  get tape(): Uint8Array[] {
    return this.#tape.chunks;
  }

  tapeFrom(start: number): Uint8Array {
    return this.#tape.bytesFrom(start);
  }

  /** Call after every step. Says whether it took a frame, which it never does in a pause. */
  follow(state: State): boolean {
    if (state.phase === 'paused') return false;
    if (state.phase !== 'over' && state.tick < this.#dueAt) return false;
    const sixtieths = Math.round((state.tick * TICK_MS) / SIXTIETH_MS);
    this.#tape.add(captureFrame(state, sixtieths, this.#lastEventId));
    this.#dueAt = state.tick + TICKS_APART;
    this.#lastEventId = state.lastEventId;
    return true;
  }
}

type Frame = Record<Track, number[]>;

const { round } = Math;
const SEATS = [0, 1, 2, 3];

/** The whole state at one moment, with who was shown each part of it. Rows follow `COLUMNS`. */
function captureFrame(state: State, sixtieths: number, lastEventId: number): Tracks {
  const frame = emptyFrame();
  const sights = new SeatSights(state);

  frame.clock.push(sixtieths);
  captureRoom(frame, state);
  captureMode(frame, state);
  for (const player of state.players) capturePlayer(frame, state, player, sights);
  capturePillows(frame, state, sights);
  for (const event of state.events) {
    if (event.id > lastEventId) captureEvent(frame, event, sights);
  }
  return TRACKS.map((track) => frame[track]);
}

/** One literal, because an object that is built key by key becomes a slow dictionary. */
function emptyFrame(): Frame {
  return {
    clock: [],
    match: [],
    walls: [],
    furniture: [],
    players: [],
    poses: [],
    powers: [],
    loosePillows: [],
    flyingPillows: [],
    powerUps: [],
    counselor: [],
    events: [],
    flashes: [],
    quietSounds: [],
    cabin: [],
    sleepers: [],
    mode: [],
    comic: [],
  };
}

function captureRoom(frame: Frame, state: State): void {
  const { walls, furniture } = state.surroundings;
  const suddenDeath = Number(state.suddenDeathAt !== undefined);
  frame.match.push(PHASE_CODES[state.phase], countdownOf(state), secondsLeftIn(state), suddenDeath);
  frame.cabin.push(CABIN_CODES[state.cabin], LIGHTNING_CODES[lightningIn(state)]);
  frame.walls.push(walls.left, walls.top, walls.width, walls.height);
  for (const { kind, left, top, width, height } of furniture) {
    frame.furniture.push(FURNITURE_CODES[kind], left, top, width, height);
  }
  for (const { kind, x, y } of state.powerUps) {
    frame.powerUps.push(POWER_UP_CODES[kind], round(x), round(y));
  }
  if (!state.counselor) return;
  const { stage, x, y, aim } = state.counselor;
  frame.counselor.push(STAGE_CODES[stage], round(x), round(y), steps(aim));
}

function captureMode(frame: Frame, state: State): void {
  frame.mode.push(MODE_CODES[state.mode]);
  const comic = comicIn(state);
  if (!comic) return;
  const { holder, place: { x, y } = { x: 0, y: 0 }, pagesLeft, pages } = comic;
  frame.comic.push(holder === undefined ? 0 : seatBit(holder), x, y, pagesLeft, ...pages);
}

function capturePlayer(frame: Frame, state: State, player: Player, sights: SeatSights): void {
  const sight = sights.sightOf(player.seat);
  frame.players.push(
    player.seat,
    player.hearts,
    LIGHT_CODES[player.light],
    Number(player.hasPillow),
    Number(isInvincible(state, player)),
    SIGHT_CODES[sight?.seesAll ? 'all' : sight?.me ? 'player' : 'onlooker'],
    sights.shownTo((theirs) => theirs.showsRival(player)),
  );
  frame.poses.push(round(player.x), round(player.y), steps(player.aim));
  frame.powers.push(player.nightVisionTicks, player.boostTicks, Number(player.bouncingPillow));
  const alertness = alertnessOf(player);
  if (alertness !== 'awake') frame.sleepers.push(player.seat, ALERTNESS_CODES[alertness]);
}

function capturePillows(frame: Frame, state: State, sights: SeatSights): void {
  for (const pillow of state.loosePillows) {
    const shownTo = sights.shownTo((sight) => sight.showsLoose(pillow));
    frame.loosePillows.push(round(pillow.x), round(pillow.y), shownTo);
  }
  for (const pillow of state.flyingPillows) {
    const { id, x, y, heading } = pillow;
    const shownTo = sights.shownTo((sight) => sight.showsFlying(pillow));
    frame.flyingPillows.push(id, round(x), round(y), steps(heading), shownTo);
  }
}

function captureEvent(frame: Frame, event: GameEvent, sights: SeatSights): void {
  const { kind } = event;
  if (kind === 'step' || kind === 'pickup') {
    frame.quietSounds.push(QUIET_CODES[kind], event.seat);
    for (const seat of SEATS) {
      const sound = perceived(event, sights.sightOf(seat)?.me);
      frame.quietSounds.push(sound && 'pan' in sound ? packHearing(sound) : 0);
    }
  } else if (kind === 'flash') {
    const flash = perceived(event, undefined);
    if (flash?.kind === 'flash') frame.flashes.push(Number(flash.gentle), flash.durationMs);
  } else {
    const { seat, x, y } = 'x' in event ? event : { seat: 0, x: 0, y: 0 };
    const shownTo = sights.shownTo(({ me }) => perceived(event, me) !== undefined);
    frame.events.push(EVENT_CODES[kind], seat, round(x), round(y), shownTo);
  }
}

function steps(radians: number): number {
  return round(radians / ANGLE_STEP);
}

/** Every player's sight at one moment. It uses the fog's rules, so a replay shows what they saw. */
class SeatSights {
  readonly #seats: { seat: Seat; sight: Sight }[];

  constructor(state: State) {
    const lighting = lightingOf(state);
    this.#seats = state.players.map(({ seat }) => ({
      seat,
      sight: new Sight(state, seat, lighting),
    }));
  }

  sightOf(seat: Seat): Sight | undefined {
    return this.#seats.find((one) => one.seat === seat)?.sight;
  }

  shownTo(shows: (sight: Sight) => boolean): number {
    let bits = 0;
    for (const { seat, sight } of this.#seats) if (shows(sight)) bits |= seatBit(seat);
    return bits;
  }
}
