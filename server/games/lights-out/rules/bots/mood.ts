import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { between, chance, integer, pick } from '../../../kit/random.ts';
import type { Mind } from './mind.ts';

const MOOD_TICKS = { min: ticksIn(1.5), max: ticksIn(3.5) };

/** Whims that last a few seconds, so that a bot neither dithers nor does the same thing twice. */
export interface Mood {
  until: number;
  /** It goes about with its flashlight on. */
  lit: boolean;
  /** It stands and peers about. */
  dawdling: boolean;
  /** It runs, and so is heard. */
  hurrying: boolean;
  /** Which way it circles a rival: 1 or -1. */
  side: number;
  aimErrorRadians: number;
}

export function firstMood(): Mood {
  return { until: 0, lit: false, dawdling: true, hurrying: false, side: 1, aimErrorRadians: 0 };
}

export function swingMood(mind: Mind): void {
  const { random, traits, now } = mind;
  if (now < mind.mood.until) return;
  mind.mood = {
    until: now + integer(random, MOOD_TICKS.min, MOOD_TICKS.max),
    lit: chance(random, traits.litChance),
    dawdling: !mind.mood.dawdling && chance(random, traits.dawdleChance),
    hurrying: chance(random, traits.hurryChance),
    side: pick(random, [1, -1]),
    aimErrorRadians: between(random, -traits.wobbleRadians, traits.wobbleRadians),
  };
}
