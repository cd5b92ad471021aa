import type { Seat } from '../../../../arena/protocol/arena-game.ts';
import type { Point } from '../../../kit/geometry.ts';
import { HAZARD_KINDS } from '../tables/decks.ts';
import { EVENT_LIFE_TICKS, MOST_EVENTS } from '../tables/tuning.ts';

/** Events without a place, which always reach the player. */
export const CUES = [
  'countdown',
  'go',
  'stopTime',
  'resumeTime',
  'select',
  'refused',
  'liftRefused',
  'secureRefused',
  'bought',
  'refunded',
  'barrierGrown',
  'batteryFlat',
  'gateFound',
  'lift',
  'siren',
  'surge',
  'surgeFading',
  'chainLost',
  'energyLow',
  'cleared',
  'victory',
  'defeat',
  'rollCall',
] as const;

/** Seen and heard at a place, if that place is in sight. */
export const LOCAL_EVENTS = [
  'industry',
  'science',
  'power',
  'shot',
  'mop',
  'secure',
  'struck',
  'shockwave',
  'barrier',
  'droneLost',
  'hurt',
  'kill',
  'nestDown',
  'bossWakes',
  'bossWindsUp',
  'bossDown',
  'spawn',
  'vent',
  'regrow',
  'notice',
  'snitch',
  'swell',
  'spit',
  'charge',
  'ooze',
  'trapWarns',
  ...HAZARD_KINDS,
  'placed',
  'repaired',
  'sold',
  'gnaw',
  'gadgetLost',
  'blast',
  'downed',
  'revived',
  'crucibleDropped',
  'crucibleTaken',
  'ping',
] as const;

/** Drawn as a line: a turret's or a drone's shot, a Laser's beam, the Arc, one arm of a blast. */
export const LINE_EVENTS = ['zap', 'pulse', 'beam', 'arc', 'flame'] as const;

/** These carry a number: the points scored at a place, and the multiplier that a chain has reached. */
export const COUNTED_EVENTS = ['points', 'multiplier'] as const;

export type EventData =
  | (Point & { kind: 'points'; amount: number })
  | { kind: 'multiplier'; amount: number }
  | { kind: (typeof CUES)[number] }
  | (Point & { kind: (typeof LOCAL_EVENTS)[number] })
  | (Point & { kind: (typeof LINE_EVENTS)[number]; to: Point });

/** One that has `only` reaches that seat alone. `by` is who fired a shot. */
export type GameEvent = EventData & { id: number; at: number; only?: Seat; by?: Seat };

/** The part of the state that events are recorded in. */
interface EventLog {
  tick: number;
  lastId: number;
  events: GameEvent[];
}

export function emit(log: EventLog, event: EventData & { by?: Seat }): void {
  log.lastId += 1;
  log.events.push({ id: log.lastId, at: log.tick, ...event });
}

/** A cue that is one player's business, such as a refusal or a flat battery. */
export function tell(log: EventLog, { seat }: { seat: Seat }, kind: (typeof CUES)[number]): void {
  log.lastId += 1;
  log.events.push({ id: log.lastId, at: log.tick, kind, only: seat });
}

export function emitLine(
  log: EventLog,
  kind: (typeof LINE_EVENTS)[number],
  from: Point,
  to: Point,
): void {
  emit(log, { kind, x: from.x, y: from.y, to: { x: to.x, y: to.y } });
}

export function forgetOldEvents({ events, tick }: EventLog): void {
  while (events[0] && tick - events[0].at >= EVENT_LIFE_TICKS) events.shift();
  events.splice(0, events.length - MOST_EVENTS);
}
