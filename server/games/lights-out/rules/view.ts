import type { Seat } from '../../../arena/protocol/arena-game.ts';
import type { Point } from '../../kit/geometry.ts';
import type { CabinId } from './cabins/index.ts';
import type { Beam } from './light.ts';
import type { ModeId } from './modes.ts';
import type { Body } from './movement.ts';
import type { Surroundings } from './surroundings.ts';

export const PHASES = ['countdown', 'playing', 'paused', 'over'] as const;
export type Phase = (typeof PHASES)[number];

/** A sputtering light reveals as much as a steady one. */
export const LIGHTS = ['off', 'on', 'sputtering'] as const;
export type Light = (typeof LIGHTS)[number];

/** While it is `striking`, the cabin's shafts are lit. */
export const LIGHTNING_STAGES = ['calm', 'gathering', 'striking'] as const;
export type Lightning = (typeof LIGHTNING_STAGES)[number];
export const ALERTNESS = ['awake', 'drowsy', 'snoring'] as const;
export type Alertness = (typeof ALERTNESS)[number];

export const POWER_UP_KINDS = [
  'nightVision',
  'extraHeart',
  'speedBoost',
  'bouncingPillow',
] as const;
export type PowerUpKind = (typeof POWER_UP_KINDS)[number];

/** All that one viewer may know. Positions are centres, in arena pixels. */
export interface View {
  /** Inputs move a player only while it is `playing`. */
  phase: Phase;
  /** 3, 2, 1, and 0 from then on. */
  countdown: number;
  /** To the bell or, in sudden death, to the draw. */
  secondsLeft: number;
  suddenDeath: boolean;
  pause: { by: Seat; anyoneMayResume: boolean } | undefined;
  cabin: CabinId;
  surroundings: Surroundings;
  lightning: Lightning;
  mode: ModeId;
  comic: ComicView | undefined;
  /** Everyone in the match, by seat. No hearts means out. */
  roster: { seat: Seat; hearts: number }[];
  /** Missing for an onlooker, and for someone whose team-mate fights on without them. */
  me: Me | undefined;
  /** The viewer is knocked out, and the dark hides nothing from them. */
  seesAll: boolean;
  /** The other players who are standing and can be seen now. */
  others: Figure[];
  /** Only a closing wall moves these, so a position identifies one. */
  loosePillows: Point[];
  flyingPillows: FlyingPillow[];
  powerUps: PowerUp[];
  counselor: Counselor | undefined;
  /** From the rules, the last half second's; from the wire, only those not yet delivered. */
  events: ViewEvent[];
}

export interface Figure extends Beam {
  seat: Seat;
  light: Light;
  hasPillow: boolean;
  invincible: boolean;
  alertness: Alertness;
}

export interface Me extends Figure, Body {
  pausesLeft: number;
  nightVisionTicks: number;
  /** The next throw bounces once. */
  bouncingPillow: boolean;
}

export interface ComicView {
  holder: Seat | undefined;
  /** Only while it lies on the floor, where it glows. */
  place: Point | undefined;
  pagesLeft: number;
  /** How many each seat has read. */
  pages: number[];
}

export interface PowerUp extends Point {
  kind: PowerUpKind;
}

/** A beam from a wall. During the warning it is not yet lit, and points where its sweep will begin. */
export interface Counselor extends Beam {
  stage: 'warning' | 'sweeping';
}

export interface FlyingPillow extends Point {
  /** The same for a whole flight. */
  id: number;
  /** In radians. All pillows fly at one speed. */
  heading: number;
}

/** A sound and a ripple at a place. It does not say whose, unless it is the viewer's own. */
export interface LoudEvent extends Point {
  kind: 'sprint' | 'throw' | 'thud' | 'snore' | 'creak' | 'door';
  own: boolean;
}

/** A pillow or the Counselor's beam striking `seat`. A knockout comes with its hit. */
export interface HitEvent extends Point {
  kind: 'hit' | 'knockout';
  seat: Seat;
}

/** Heard, but never placed. */
export interface QuietEvent extends Hearing {
  kind: 'step' | 'pickup';
  own: boolean;
}

export interface Hearing {
  /** From -1 (left) to 1 (right), in coarse steps. */
  pan: number;
  /** Above 0 and up to 1, in coarse steps. */
  loudness: number;
}

/** The whole room shows. A gentle flash follows another too closely to be drawn at full strength. */
export interface FlashEvent {
  kind: 'flash';
  gentle: boolean;
  durationMs: number;
}

export const CUES = [
  'lightOn',
  'lightOff',
  'countdown',
  'horn',
  'warning',
  'sting',
  'shush',
  'suddenDeath',
  'wallsClose',
  'comic',
  'page',
  'powerUp',
  'thunder',
  'lightning',
] as const;

/** A sound from nowhere. A flashlight's clicks reach only its holder, and `powerUp` its taker. */
export interface CueEvent {
  kind: (typeof CUES)[number];
}

export type ViewEvent = (LoudEvent | HitEvent | QuietEvent | FlashEvent | CueEvent) & {
  /** Higher for each new event. */
  id: number;
};
