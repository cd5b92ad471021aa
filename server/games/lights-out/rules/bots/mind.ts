import { type Random, seedRandom } from '../../../kit/random.ts';
import { blankMemory, type Memory } from './memory.ts';
import { firstMood, type Mood } from './mood.ts';
import type { Traits } from './traits.ts';

/** All that a bot carries from one look to the next. `At` and `Until` fields are values of `now`. */
export interface Mind {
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
}

export function newMind(traits: Traits, seed: number): Mind {
  return {
    traits,
    random: seedRandom(seed),
    now: 0,
    memory: blankMemory(),
    mood: firstMood(),
    aimingSince: undefined,
    threwAt: 0,
    switchAllowedAt: 0,
  };
}
