import { type Seat, ticksIn } from '../../../../arena/protocol/arena-game.ts';
import type { Point } from '../../../kit/geometry.ts';
import { between, chance, integer, pick, type Random, seedRandom } from '../../../kit/random.ts';
import type { FlyingPillow } from '../view.ts';
import type { Traits } from './traits.ts';

/** All that a bot carries from one look to the next. `At` and `Until` fields are values of `now`. */
export interface BotState {
  readonly traits: Traits;
  readonly random: Random;
  /** Ticks of play. */
  now: number;
  memory: Memory;
  mood: Mood;
  /** When the present target came into its sights. */
  aimingSince: number | undefined;
  threwAt: number;
  switchAllowedAt: number;
  /** When it last had no comic, or had its light on it. */
  lastReadAt: number;
}

export function newBotState(traits: Traits, seed: number): BotState {
  return {
    traits,
    random: seedRandom(seed),
    now: 0,
    memory: blankMemory(),
    mood: firstMood(),
    aimingSince: undefined,
    threwAt: 0,
    switchAllowedAt: 0,
    lastReadAt: 0,
  };
}

/** Where a bot means to walk until its next look. */
export interface Move {
  goal: Point;
  sprint: boolean;
}

/** A place, and when the bot saw or heard something there. */
export interface Trace extends Point {
  at: number;
}

export interface Sighting extends Trace {
  /** In pixels a tick, or 0 after a single glimpse. */
  vx: number;
  vy: number;
  invincible: boolean;
}

export interface Flight extends FlyingPillow, Trace {
  willDodge: boolean;
}

/** What a bot believes, which may be stale or plain wrong. */
export interface Memory {
  lastEventId: number;
  /** Where each rival was last seen. Those who are only heard go by no seat. */
  rivals: Map<Seat | 'runner' | 'snorer', Sighting>;
  lastSawAnyoneAt: number;
  /** Where it means to look for someone next. */
  searchTarget: Point | undefined;
  pillows: Point[];
  /** Where it lately found no pillow. */
  emptySpawns: Trace[];
  flights: Flight[];
  /** Where and when it was last hit. */
  hurt: Trace | undefined;
  /** Settled once for each of the Counselor's visits. */
  willHide: boolean | undefined;
  /** Settled once for each strike of lightning. */
  heedsThunder: boolean | undefined;
}

function blankMemory(): Memory {
  return {
    lastEventId: 0,
    rivals: new Map(),
    lastSawAnyoneAt: 0,
    searchTarget: undefined,
    pillows: [],
    emptySpawns: [],
    flights: [],
    hurt: undefined,
    willHide: undefined,
    heedsThunder: undefined,
  };
}

const MOOD_TICKS = { min: ticksIn(1.5), max: ticksIn(3.5) };

/** Random choices that last a few seconds, so that a bot neither dithers nor does the same thing twice. */
export interface Mood {
  until: number;
  /** It goes about with its flashlight on. */
  lit: boolean;
  /** It stands and peers about. */
  idling: boolean;
  /** It runs, and so is heard. */
  sprinting: boolean;
  /** Which way it circles a rival: 1 or -1. */
  side: number;
  aimErrorRadians: number;
}

function firstMood(): Mood {
  return { until: 0, lit: false, idling: true, sprinting: false, side: 1, aimErrorRadians: 0 };
}

export function updateMood(bot: BotState): void {
  const { random, traits, now } = bot;
  if (now < bot.mood.until) return;
  bot.mood = {
    until: now + integer(random, MOOD_TICKS.min, MOOD_TICKS.max),
    lit: chance(random, traits.litChance),
    idling: !bot.mood.idling && chance(random, traits.idleChance),
    sprinting: chance(random, traits.sprintChance),
    side: pick(random, [1, -1]),
    aimErrorRadians: between(random, -traits.aimErrorRadians, traits.aimErrorRadians),
  };
}
