import { TICKS_PER_SECOND, ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { angleTo, distance, type Point, radians, turnBetween } from '../../../kit/geometry.ts';
import { FLASHLIGHT, PILLOW } from '../tuning.ts';
import type { Me, View } from '../view.ts';
import { LOOK_TICKS } from './perception.ts';
import { readerIn, wantsToRead } from './reading.ts';
import type { BotState, Sighting } from './state.ts';
import { isClear, minBy } from './steering.ts';

/** How a bot aims, throws and lights until its next look. */
export interface AimChoice {
  /** The way it turns to face. */
  facing: number;
  throw: boolean;
  toggleLight: boolean;
}

/** It will throw at where someone was for this long after losing sight of them. */
const LAST_SEEN_TICKS = ticksIn(1);
/** After this long without finding anyone, it throws at nothing to see by the flash. */
const BOREDOM_TICKS = ticksIn(7);
const ON_TARGET_RADIANS = radians(6);
/** Nearer than this, even a throw in the dark will land. */
const POINT_BLANK_PX = 110;
const PEER = { radians: radians(50), ticksPerRadian: 20 };
/** It leaves the switch alone this long, so that its beam never strobes. */
const SWITCH_TICKS = ticksIn(0.7);

/** `heading` is where it would look if nobody were about. */
export function chooseAim(bot: BotState, me: Me, view: View, heading: number): AimChoice {
  const { memory, mood, now, traits } = bot;
  const target = chooseTarget(bot, me, view);
  const reading = wantsToRead(bot, me, view);
  const isArmed = me.hasPillow && now - bot.threwAt >= traits.restTicks;
  if (!target || !isArmed) {
    bot.aimingSince = undefined;
    const peering = heading + Math.sin(now / PEER.ticksPerRadian) * PEER.radians;
    const toggleLight = shouldToggleLight(bot, me, reading ?? (mood.lit && !memory.willHide));
    const isBored = now - Math.max(memory.lastSawAnyoneAt, bot.threwAt) > BOREDOM_TICKS;
    const facing = target ? angleTo(me, target) : peering;
    return { facing, throw: isArmed && isBored && commitToThrow(bot), toggleLight };
  }

  bot.aimingSince ??= now;
  const facing = angleTo(me, interception(bot, me, target)) + mood.aimErrorRadians;
  const toggleLight = shouldToggleLight(
    bot,
    me,
    reading ?? (mood.lit || distance(me, target) > POINT_BLANK_PX),
  );
  const isReady =
    now - bot.aimingSince >= traits.windUpTicks &&
    Math.abs(turnBetween(me.aim, facing)) < ON_TARGET_RADIANS;
  return { facing, throw: isReady && commitToThrow(bot), toggleLight };
}

/** A lit throw locks the light on, so the bot leaves the switch alone until that ends. */
function commitToThrow(bot: BotState): true {
  bot.threwAt = bot.now;
  bot.switchAllowedAt = bot.now + FLASHLIGHT.lockTicks + LOOK_TICKS;
  return true;
}

function chooseTarget(bot: BotState, me: Me, view: View): Sighting | undefined {
  const { memory, now, traits } = bot;
  const isTarget = (rival: Sighting): boolean =>
    !rival.invincible &&
    now - rival.at < traits.reactionTicks + LAST_SEEN_TICKS &&
    distance(me, rival) < traits.throwRangePx &&
    isClear(me, rival, PILLOW.radiusPx, view.surroundings);
  const reader = readerIn(memory, view);
  const rivals = reader ? [reader] : [...memory.rivals.values()];
  return minBy(rivals.filter(isTarget), (rival) => distance(me, rival));
}

/** Where the target will be when a pillow gets there, as far as this bot can judge. */
function interception({ now, traits }: BotState, me: Me, target: Sighting): Point {
  const flightTicks = (distance(me, target) / PILLOW.speedPxPerSecond) * TICKS_PER_SECOND;
  const ticks = (now - target.at + flightTicks) * traits.lead;
  return { x: target.x + target.vx * ticks, y: target.y + target.vy * ticks };
}

function shouldToggleLight(bot: BotState, me: Me, wantsLight: boolean): boolean {
  if (wantsLight === (me.light !== 'off') || bot.now < bot.switchAllowedAt) return false;
  bot.switchAllowedAt = bot.now + SWITCH_TICKS;
  return true;
}
