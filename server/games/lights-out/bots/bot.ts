import type { Bot } from '../../kit/arena-game.ts';
import { angleTo, TURN } from '../../kit/geometry.ts';
import { between, chance, seedRandom } from '../../kit/random.ts';
import type { Input } from '../input.ts';
import type { View } from '../view.ts';

/** Easiest first. */
export const BOT_SKILLS = ['sleepy', 'wakeful', 'nocturnal'] as const;
export type BotSkill = (typeof BOT_SKILLS)[number];

/** Wanders, and throws at whoever it sees. */
export function createBot(skill: BotSkill, seed: number): Bot<View, Input> {
  const random = seedRandom(seed);
  const alertness = 0.02 * (BOT_SKILLS.indexOf(skill) + 1);
  let way = 0;
  return {
    act(look) {
      if (chance(random, 0.02)) way = between(random, 0, TURN);
      const view = chance(random, alertness) ? look() : undefined;
      const rival = view?.others[0];
      return {
        moveX: Math.cos(way),
        moveY: Math.sin(way),
        sprint: false,
        aim: view?.me && rival ? angleTo(view.me, rival) : way,
        throw: rival !== undefined,
        toggleLight: chance(random, 0.005),
      };
    },
  };
}
