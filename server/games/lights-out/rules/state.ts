import { type Seat, TICKS_PER_SECOND } from '../../../arena/protocol/arena-game.ts';
import type { Point } from '../../kit/geometry.ts';
import type { Random } from '../../kit/random.ts';
import type { CabinId } from './cabins/index.ts';
import type { Beam } from './light.ts';
import type { ModeId } from './modes.ts';
import type { Body } from './movement.ts';
import type { Surroundings } from './surroundings.ts';
import { EVENT_LIFE_TICKS, MATCH } from './tuning.ts';
import type {
  Counselor,
  CueEvent,
  FlyingPillow,
  HitEvent,
  Light,
  LoudEvent,
  Phase,
  PowerUp,
  QuietEvent,
} from './view.ts';

export interface Setup {
  /** Who takes part: two to four of the seats 0 to 3, which are P1 to P4. */
  seats: readonly Seat[];
  cabin: CabinId;
  mode: ModeId;
  lives: number;
  minutes: number;
  counselor: boolean;
  powerUps: boolean;
}

/** Fields that end in `At` or `Until` are values of `tick`. */
export interface State {
  phase: Phase;
  /** Counts the countdown and play, and stands still in a pause. */
  tick: number;
  timeoutAt: number;
  suddenDeathAt: number | undefined;
  random: Random;
  mode: ModeId;
  /** The hearts that each player starts with. */
  lives: number;
  /** Only in Bookworm, and not in its sudden death. */
  comic: Comic | undefined;
  cabin: CabinId;
  surroundings: Surroundings;
  /** For each of the cabin's doors. One is open until then. */
  doorsShutAt: number[];
  /** When the coming or present strike begins. */
  lightningAt: number | undefined;
  /** By seat, those who are out included. */
  players: Player[];
  /** Oldest first. */
  loosePillows: LoosePillow[];
  flyingPillows: ThrownPillow[];
  pillowRespawns: (Point & { dueAt: number })[];
  powerUps: PowerUp[];
  /** Missing when no more will come, as is `counselorDueAt`. */
  powerUpDueAt: number | undefined;
  counselor: CounselorVisit | undefined;
  counselorDueAt: number | undefined;
  flashUntil: number;
  fullFlashAllowedAt: number;
  pause: { by: Seat; holdTicks: number } | undefined;
  /** Oldest first. */
  events: GameEvent[];
  lastEventId: number;
  lastPillowId: number;
}

export interface Player extends Body, Beam {
  seat: Seat;
  mate: Seat | undefined;
  hearts: number;
  out: Exit | undefined;
  hasPillow: boolean;
  light: Light;
  /** Where the switch is. The light lags behind it while it is locked on. */
  switchedOn: boolean;
  litAt: number;
  lightLockedUntil: number;
  throwAllowedAt: number;
  steppedAt: number;
  /** Where they last settled, and how long they have stayed about there. */
  rest: Point & { ticks: number };
  invincibleUntil: number;
  revealedUntil: number;
  pausesLeft: number;
  nightVisionTicks: number;
  bouncingPillow: boolean;
  tally: Tally;
}

export interface Exit {
  at: number;
  /** `outscored` is for those who were standing when time ran out, but not tied for the lead. */
  how: 'knockout' | 'forfeit' | 'outscored';
  heartsLeft: number;
}

export interface CounselorVisit extends Counselor {
  sweepsAt: number;
  /** Straight into the room. The beam swings from one side of this to the other. */
  facing: number;
  clockwise: boolean;
  caught: Seat[];
}

export interface Comic extends Point {
  holder: Seat | undefined;
  pagesLeft: number;
  /** Since its holder last turned a page: in the light, and in the dark. */
  readTicks: number;
  unreadTicks: number;
}

export interface Tally {
  knockouts: number;
  /** Each once, though sudden death lets a rival be knocked out twice. */
  rivalsKnockedOut: Seat[];
  /** A fall that leads to sudden death or a respawn counts. */
  deaths: number;
  throws: number;
  hits: number;
  /** Hits by pillows thrown with the flashlight off. */
  darkHits: number;
  bounceHits: number;
  longestHitPx: number;
  heartsLost: number;
  /** Was hit down to one heart. The single heart that sudden death deals does not count. */
  wasOnLastHeart: boolean;
  caughtByCounselor: number;
  powerUpsTaken: number;
  pages: number;
  litUp: boolean;
  sprinted: boolean;
}

export interface LoosePillow extends Point {
  /** It waits on a spawn point, which gets another once it is taken. */
  respawns: boolean;
}

export interface ThrownPillow extends FlyingPillow {
  thrower: Seat;
  thrownDark: boolean;
  bounce: 'none' | 'ready' | 'spent';
  flownPx: number;
  landsAt: number;
}

interface SeatPosition extends Point {
  seat: Seat;
}

/** What really happened. The fog decides what each viewer learns of it. */
export type EventData =
  | (SeatPosition & { kind: LoudEvent['kind'] | HitEvent['kind'] })
  | (SeatPosition & { kind: QuietEvent['kind']; listeners: SeatPosition[] })
  | { kind: 'flash'; gentle: boolean }
  | { kind: CueEvent['kind']; onlyFor?: Seat };

export type GameEvent = EventData & { id: number; at: number };

export function playerIn(state: State, seat: Seat): Player | undefined {
  return state.players.find((player) => player.seat === seat);
}

export function seatsOf(players: readonly { seat: Seat }[]): Seat[] {
  return players.map(({ seat }) => seat);
}

export function isStanding(player: Player): boolean {
  return player.out === undefined;
}

export function isInvincible(state: State, player: Player): boolean {
  return state.tick < player.invincibleUntil;
}

export function countdownOf({ tick }: State): number {
  return wholeSeconds(MATCH.countdownTicks - tick);
}

export function secondsLeftIn({ tick, timeoutAt }: State): number {
  return wholeSeconds(timeoutAt - Math.max(tick, MATCH.countdownTicks));
}

function wholeSeconds(ticks: number): number {
  return Math.ceil(Math.max(ticks, 0) / TICKS_PER_SECOND);
}

export function announce(state: State, data: EventData): void {
  state.lastEventId += 1;
  state.events.push({ id: state.lastEventId, at: state.tick, ...data });
}

/** Announces something loud where a player stands. */
export function announceAt(
  state: State,
  kind: LoudEvent['kind'] | HitEvent['kind'],
  { x, y, seat }: Player,
): void {
  announce(state, { kind, x, y, seat });
}

/**
 * Notes where everyone stood, so that moving afterwards tells a listener nothing more. A team-mate
 * does not hear it, so that any step but your own is a rival's.
 */
export function announceQuietly(state: State, kind: QuietEvent['kind'], source: Player): void {
  const listeners = state.players
    .filter(({ seat }) => seat !== source.mate)
    .map(({ seat, x, y }) => ({ seat, x, y }));
  announce(state, { kind, x: source.x, y: source.y, seat: source.seat, listeners });
}

export function forgetOldEvents({ events, tick }: State): void {
  while (events[0] && tick - events[0].at >= EVENT_LIFE_TICKS) events.shift();
}
