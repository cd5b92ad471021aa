import type { Bot } from '../../../../arena/protocol/arena-game.ts';
import { clamp, turnBetween } from '../../../kit/geometry.ts';
import type { Input } from '../input.ts';
import type { View } from '../view.ts';
import { newMind } from './mind.ts';
import { plan } from './plan.ts';
import { LOOK_TICKS } from './senses.ts';
import { TRAITS } from './traits.ts';

/** Easiest first. */
export const BOT_SKILLS = ['sleepy', 'wakeful', 'nocturnal'] as const;
export type BotSkill = (typeof BOT_SKILLS)[number];

/** For one seat of one match. The same seed and views give the same inputs. */
export function createBot(skill: BotSkill, seed: number): Bot<View, Input> {
  const traits = TRAITS[skill];
  const mind = newMind(traits, seed);
  /** Seen, but not yet sunk in. Every view waits here, so nothing can beat the reaction time. */
  const sinkingIn: View[] = [];
  let held: Input | undefined;
  let aim = 0;
  let ticks = 0;

  function think(view: View): Input | undefined {
    const { me } = view;
    if (view.phase !== 'playing' || !me || view.seesAll) return undefined;
    mind.now += LOOK_TICKS;
    aim = me.aim;
    const isRipe = sinkingIn.push(view) > Math.ceil(traits.reactionTicks / LOOK_TICKS);
    const noticed = isRipe ? sinkingIn.shift() : undefined;
    return noticed && plan(mind, me, noticed);
  }

  return {
    act(look) {
      const looking = ticks % LOOK_TICKS === 0;
      ticks += 1;
      if (looking) held = think(look());
      if (!held) return undefined;
      const { turnRadiansPerTick } = traits;
      aim += clamp(turnBetween(aim, held.aim), -turnRadiansPerTick, turnRadiansPerTick);
      return { ...held, aim, toggleLight: looking && held.toggleLight };
    },
  };
}
