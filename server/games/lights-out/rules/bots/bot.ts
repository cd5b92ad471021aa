import { type Bot, TICKS_PER_SECOND } from '../../../../arena/protocol/arena-game.ts';
import { angleTo, clamp, distance, turnBetween } from '../../../kit/geometry.ts';
import type { Input } from '../movement.ts';
import { ARENA, PLAYER } from '../tuning.ts';
import type { Me, View } from '../view.ts';
import { chooseAim } from './aim.ts';
import { chooseMove } from './goals.ts';
import { LOOK_TICKS, perceive } from './perception.ts';
import { routeTo } from './routes.ts';
import { type BotState, newBotState, updateMood } from './state.ts';
import { nearestFreeSpot } from './steering.ts';
import { withoutMate } from './teamwork.ts';
import { TRAITS } from './traits.ts';

/** Easiest first. */
export const BOT_SKILLS = ['sleepy', 'wakeful', 'nocturnal'] as const;
export type BotSkill = (typeof BOT_SKILLS)[number];

/** For one seat of one match. The same seed and views give the same inputs. */
export function createBot(skill: BotSkill, seed: number): Bot<View, Input> {
  const traits = TRAITS[skill];
  const bot = newBotState(traits, seed);
  /** Every view waits here, so that no decision can beat the reaction time. */
  const delayedViews: View[] = [];
  let held: Input | undefined;
  let aim = 0;
  let ticks = 0;

  function think(view: View): Input | undefined {
    const { me } = view;
    if (view.phase !== 'playing' || !me || view.seesAll) return undefined;
    bot.now += LOOK_TICKS;
    aim = me.aim;
    const isDue = delayedViews.push(view) > Math.ceil(traits.reactionTicks / LOOK_TICKS);
    const noticed = isDue ? delayedViews.shift() : undefined;
    return noticed && plan(bot, me, noticed);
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

const WALK_PX_PER_LOOK = (PLAYER.walkPxPerSecond / TICKS_PER_SECOND) * LOOK_TICKS;
/** Any nearer its goal and it stops, because the slide does the rest. */
const STOP_PX = 12;
const MIDDLE = { x: ARENA.widthPx / 2, y: ARENA.heightPx / 2 };

/**
 * What to hold down until the next look, with `aim` as the way to turn.
 * `me` is current, but `view` is a reaction time old.
 */
function plan(bot: BotState, me: Me, view: View): Input {
  perceive(bot, withoutMate(view));
  updateMood(bot);

  const move = chooseMove(bot, me, view);
  const goal = move ? nearestFreeSpot(move.goal, view.surroundings) : me;
  const awayPx = distance(me, goal);
  const walking = awayPx > STOP_PX;
  const isCreeping = !bot.mood.lit && !move?.sprint;
  const ahead = walking
    ? routeTo(goal, me, view, isCreeping).next
    : (bot.memory.searchTarget ?? MIDDLE);
  const heading = angleTo(me, ahead);
  const sprint = move?.sprint === true && awayPx > 2 * WALK_PX_PER_LOOK;
  const walkingTilt = walking ? Math.min(bot.traits.pace, awayPx / WALK_PX_PER_LOOK) : 0;
  const tilt = sprint ? 1 : walkingTilt;

  const { facing, ...presses } = chooseAim(bot, me, view, heading);
  return {
    moveX: Math.cos(heading) * tilt,
    moveY: Math.sin(heading) * tilt,
    sprint,
    aim: facing,
    ...presses,
  };
}
