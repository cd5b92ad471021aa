import type { Seat } from '../../../../arena/protocol/arena-game.ts';
import type { Point } from '../../../kit/geometry.ts';
import type { FlyingPillow } from '../view.ts';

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
  /** Where each rival was last seen. Runners are heard, not seen, so they go by no seat. */
  rivals: Map<Seat | 'runner', Sighting>;
  lastSawAnyoneAt: number;
  /** Where it means to look for someone next. */
  hunch: Point | undefined;
  pillows: Point[];
  /** Where it lately found no pillow. */
  bareSpawns: Trace[];
  flights: Flight[];
  /** Where and when it was last hit. */
  hurt: Trace | undefined;
  /** Settled once for each of the Counselor's visits. */
  willHide: boolean | undefined;
}

export function blankMemory(): Memory {
  return {
    lastEventId: 0,
    rivals: new Map(),
    lastSawAnyoneAt: 0,
    hunch: undefined,
    pillows: [],
    bareSpawns: [],
    flights: [],
    hurt: undefined,
    willHide: undefined,
  };
}
