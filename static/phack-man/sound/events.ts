import type { Point } from '../../../server/games/kit/geometry.ts';
import type { EventData } from '../../../server/games/phack-man/rules/model/events.ts';
import { CENTRED, mixFor, withMix } from '../../portal/sound/spatial.ts';
import type { Voice } from '../../portal/sound/synth.ts';
import * as aliens from './aliens.ts';
import * as chain from './chain.ts';
import * as crew from './crew.ts';
import * as hazards from './hazards.ts';
import type { VariedVoice } from './instruments.ts';
import * as janitor from './janitor.ts';
import * as ship from './ship.ts';
import * as weapons from './weapons.ts';

interface Sound {
  voice: VariedVoice;
  /** All the voices peak at about the same level, so this alone sets one against another. */
  volume: number;
  /** The least time between two of them, in seconds. */
  gap?: number;
  /** Battle noise, which is dropped when `BACKGROUND_LIMIT` is reached. */
  background?: true;
  /** News for the whole crew, which no distance fades. */
  everywhere?: true;
}

export const SOUNDS: Readonly<Record<EventData['kind'], Sound>> = {
  countdown: { voice: ship.countdown, volume: 0.5 },
  go: { voice: ship.go, volume: 0.6 },
  stopTime: { voice: ship.stopTime, volume: 0.4 },
  resumeTime: { voice: ship.resumeTime, volume: 0.4 },
  select: { voice: ship.select, volume: 0.25 },
  refused: { voice: ship.refused, volume: 0.45 },
  liftRefused: { voice: janitor.liftRefused, volume: 0.45 },
  secureRefused: { voice: janitor.secureRefused, volume: 0.45 },
  bought: { voice: ship.bought, volume: 0.5 },
  refunded: { voice: ship.refunded, volume: 0.4 },
  gateFound: { voice: ship.gateFound, volume: 0.7 },
  lift: { voice: ship.lift, volume: 0.8 },
  siren: { voice: ship.siren, volume: 0.7 },
  energyLow: { voice: ship.energyLow, volume: 0.4 },
  cleared: { voice: ship.cleared, volume: 0.9 },
  victory: { voice: ship.victory, volume: 1 },
  defeat: { voice: ship.defeat, volume: 0.9 },
  rollCall: { voice: crew.rollCall, volume: 0.15 },

  industry: { voice: janitor.industry, volume: 0.3, gap: 0.06 },
  science: { voice: janitor.science, volume: 0.35, gap: 0.1 },
  power: { voice: janitor.power, volume: 0.7 },
  mop: { voice: janitor.mop, volume: 0.18, gap: 0.12 },
  secure: { voice: janitor.secure, volume: 0.22, gap: 0.12 },
  placed: { voice: janitor.placed, volume: 0.6 },
  repaired: { voice: janitor.repaired, volume: 0.45 },
  sold: { voice: janitor.sold, volume: 0.45 },
  struck: { voice: janitor.struck, volume: 1 },

  downed: { voice: crew.downed, volume: 0.7, everywhere: true },
  revived: { voice: crew.revived, volume: 0.6, everywhere: true },
  crucibleDropped: { voice: crew.crucibleDropped, volume: 0.8, everywhere: true },
  crucibleTaken: { voice: crew.crucibleTaken, volume: 0.6, everywhere: true },
  ping: { voice: crew.ping, volume: 0.5, everywhere: true },

  points: { voice: chain.points, volume: 0.1, gap: 0.15, background: true },
  multiplier: { voice: chain.multiplier, volume: 0.5 },
  chainLost: { voice: chain.chainLost, volume: 0.3 },
  surge: { voice: chain.surge, volume: 0.5 },
  surgeFading: { voice: chain.surgeFading, volume: 0.5 },

  shot: { voice: weapons.shot, volume: 0.35, gap: 0.06 },
  arc: { voice: weapons.arc, volume: 0.3, gap: 0.06 },
  zap: { voice: weapons.zap, volume: 0.25, gap: 0.12, background: true },
  pulse: { voice: weapons.pulse, volume: 0.18, gap: 0.15, background: true },
  beam: { voice: weapons.beam, volume: 0.45, gap: 0.2 },
  flame: { voice: weapons.flame, volume: 0.35, gap: 0.2 },
  blast: { voice: weapons.blast, volume: 0.8, gap: 0.15 },
  shockwave: { voice: weapons.shockwave, volume: 0.7 },
  barrier: { voice: weapons.barrier, volume: 0.7 },
  barrierGrown: { voice: weapons.barrierGrown, volume: 0.3 },
  droneLost: { voice: weapons.droneLost, volume: 0.7 },
  gadgetLost: { voice: weapons.gadgetLost, volume: 0.7, gap: 0.3 },
  batteryFlat: { voice: weapons.batteryFlat, volume: 0.5, gap: 0.7 },

  hurt: { voice: aliens.hurt, volume: 0.22, gap: 0.12, background: true },
  kill: { voice: aliens.kill, volume: 0.5, gap: 0.15 },
  spawn: { voice: aliens.spawn, volume: 0.3, gap: 0.5, background: true },
  vent: { voice: aliens.vent, volume: 0.35, gap: 0.4, background: true },
  ooze: { voice: aliens.ooze, volume: 0.2, gap: 1, background: true },
  regrow: { voice: aliens.regrow, volume: 0.6, gap: 1 },
  notice: { voice: aliens.notice, volume: 0.3, gap: 0.6, background: true },
  snitch: { voice: aliens.snitch, volume: 0.5, gap: 1.5 },
  swell: { voice: aliens.swell, volume: 0.4, gap: 0.4 },
  spit: { voice: aliens.spit, volume: 0.45, gap: 0.15 },
  gnaw: { voice: aliens.gnaw, volume: 0.3, gap: 0.6 },
  nestDown: { voice: aliens.nestDown, volume: 0.8 },
  bossWakes: { voice: aliens.bossWakes, volume: 1 },
  bossWindsUp: { voice: aliens.bossWindsUp, volume: 0.7 },
  charge: { voice: aliens.charge, volume: 0.9 },
  bossDown: { voice: aliens.bossDown, volume: 1 },

  trapWarns: { voice: hazards.trapWarns, volume: 0.35, gap: 0.5 },
  rollers: { voice: hazards.rollers, volume: 0.25, gap: 0.15 },
  coolant: { voice: hazards.coolant, volume: 0.45 },
  furnace: { voice: hazards.furnace, volume: 0.45, gap: 0.5 },
  puffball: { voice: hazards.puffball, volume: 0.6 },
  trapdoor: { voice: hazards.trapdoor, volume: 0.6 },
};

/** In tiles. It reaches well past what the player sees, so that a distant turret is heard. */
const FALLOFF = { range: 28, fullPan: 14 };
/** Enough to make one sound of several in the same frame. */
const USUAL_GAP_SECONDS = 0.04;
/** A sound this much louder than the last of its kind does not wait for the gap. */
const NEARER_BY = 0.3;
/** After a pause this long, a sound's count of repeats starts again. */
const REST_SECONDS = 1.2;
const BACKGROUND_LIMIT = { voices: 4, seconds: 0.33 };

/** Chooses which events are heard, so that a horde does not become one noise. */
export class Mixer {
  readonly #latest = new Map<EventData['kind'], { at: number; loudness: number; repeat: number }>();
  #backgroundTimes: number[] = [];

  /** The event as heard from `listener`, unless it is too far off or too soon. `now` is in seconds. */
  voiceOf(event: EventData, listener: Point, now: number): Voice | undefined {
    const { voice, volume, gap = USUAL_GAP_SECONDS, background, everywhere } = SOUNDS[event.kind];
    const from = 'x' in event && !everywhere ? mixFor(listener, event, FALLOFF) : CENTRED;
    if (from.loudness === 0) return undefined;

    const last = this.#latest.get(event.kind);
    const tooSoon = last && now - last.at < gap && from.loudness < last.loudness + NEARER_BY;
    if (tooSoon || (background && !this.#admitBackground(now))) return undefined;

    const repeat = last && now - last.at < REST_SECONDS ? last.repeat + 1 : 0;
    this.#latest.set(event.kind, { at: now, loudness: from.loudness, repeat });
    const variation = event.kind === 'multiplier' ? event.amount : repeat;
    return withMix((output) => voice(output, variation), from, volume);
  }

  #admitBackground(now: number): boolean {
    this.#backgroundTimes = this.#backgroundTimes.filter(
      (at) => now - at < BACKGROUND_LIMIT.seconds,
    );
    if (this.#backgroundTimes.length >= BACKGROUND_LIMIT.voices) return false;
    this.#backgroundTimes.push(now);
    return true;
  }
}
