import type { Point } from '../../kit/geometry.ts';
import { nextId, type State } from './state.ts';
import { EVENT_LIFE_TICKS, MOST_EVENTS } from './tuning.ts';

/** Heard wherever he is. */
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
  'energyLow',
  'cleared',
  'victory',
  'defeat',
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
  'regrow',
  'notice',
  'snitch',
  'swell',
  'spit',
  'charge',
  'ooze',
  'placed',
  'repaired',
  'sold',
  'gnaw',
  'gadgetLost',
  'blast',
] as const;

/** Drawn as a line: a turret's or a drone's shot, a Laser's beam, the Arc, one arm of a blast. */
export const LINE_EVENTS = ['zap', 'pulse', 'beam', 'arc', 'flame'] as const;

export type Happening =
  | { kind: (typeof CUES)[number] }
  | (Point & { kind: (typeof LOCAL_EVENTS)[number] })
  | (Point & { kind: (typeof LINE_EVENTS)[number]; to: Point });

export type GameEvent = Happening & { id: number; at: number };

export function announce(state: State, happening: Happening): void {
  state.events.push({ id: nextId(state), at: state.tick, ...happening });
}

export function announceLine(
  state: State,
  kind: (typeof LINE_EVENTS)[number],
  from: Point,
  to: Point,
): void {
  announce(state, { kind, x: from.x, y: from.y, to: { x: to.x, y: to.y } });
}

export function forgetOldEvents({ events, tick }: State): void {
  while (events[0] && tick - events[0].at >= EVENT_LIFE_TICKS) events.shift();
  events.splice(0, events.length - MOST_EVENTS);
}
