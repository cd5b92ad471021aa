import { TICKS_PER_SECOND, ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { angleTo, distance, type Point, radians, turnBetween } from '../../../kit/geometry.ts';
import { FLASHLIGHT, PILLOW } from '../tuning.ts';
import type { Me, View } from '../view.ts';
import type { Sighting } from './memory.ts';
import type { Mind } from './mind.ts';
import { LOOK_TICKS } from './senses.ts';
import { isClear, least } from './steering.ts';

/** What a bot does with its hands until its next look. */
export interface Stance {
  /** The way it turns to face. */
  facing: number;
  throw: boolean;
  toggleLight: boolean;
}

/** It will throw at where someone was for this long after losing sight of them. */
const WARM_TICKS = ticksIn(1);
/** After this long without finding anyone, it throws at nothing to see by the flash. */
const BOREDOM_TICKS = ticksIn(7);
const ON_TARGET_RADIANS = radians(6);
/** Nearer than this, even a throw in the dark will land. */
const POINT_BLANK_PX = 110;
const PEER = { radians: radians(50), ticksPerRadian: 20 };
/** It leaves the switch alone this long, so that its beam never strobes. */
const SWITCH_TICKS = ticksIn(0.7);

/** `heading` is where it would look if nobody were about. */
export function chooseStance(mind: Mind, me: Me, view: View, heading: number): Stance {
  const { memory, mood, now, traits } = mind;
  const target = chooseTarget(mind, me, view);
  const isArmed = me.hasPillow && now - mind.threwAt >= traits.restTicks;
  if (!target || !isArmed) {
    mind.aimingSince = undefined;
    const peering = heading + Math.sin(now / PEER.ticksPerRadian) * PEER.radians;
    const toggleLight = flicksSwitch(mind, me, mood.lit && !memory.willHide);
    const isBored = now - Math.max(memory.lastSawAnyoneAt, mind.threwAt) > BOREDOM_TICKS;
    const facing = target ? angleTo(me, target) : peering;
    return { facing, throw: isArmed && isBored && letFly(mind), toggleLight };
  }

  mind.aimingSince ??= now;
  const facing = angleTo(me, interception(mind, me, target)) + mood.aimErrorRadians;
  const toggleLight = flicksSwitch(mind, me, mood.lit || distance(me, target) > POINT_BLANK_PX);
  const isReady =
    now - mind.aimingSince >= traits.windUpTicks &&
    Math.abs(turnBetween(me.aim, facing)) < ON_TARGET_RADIANS;
  return { facing, throw: isReady && letFly(mind), toggleLight };
}

/** A press during the lock after a lit throw would leave it unsure where the switch is. */
function letFly(mind: Mind): true {
  mind.threwAt = mind.now;
  mind.switchAllowedAt = mind.now + FLASHLIGHT.lockTicks + LOOK_TICKS;
  return true;
}

function chooseTarget(mind: Mind, me: Me, view: View): Sighting | undefined {
  const { memory, now, traits } = mind;
  const isFairGame = (rival: Sighting): boolean =>
    !rival.invincible &&
    now - rival.at < traits.reactionTicks + WARM_TICKS &&
    distance(me, rival) < traits.throwRangePx &&
    isClear(me, rival, PILLOW.radiusPx, view.surroundings);
  return least([...memory.rivals.values()].filter(isFairGame), (rival) => distance(me, rival));
}

/** Where the target will be when a pillow gets there, as far as this bot can judge. */
function interception({ now, traits }: Mind, me: Me, target: Sighting): Point {
  const flightTicks = (distance(me, target) / PILLOW.speedPxPerSecond) * TICKS_PER_SECOND;
  const ticks = (now - target.at + flightTicks) * traits.lead;
  return { x: target.x + target.vx * ticks, y: target.y + target.vy * ticks };
}

function flicksSwitch(mind: Mind, me: Me, wantsLight: boolean): boolean {
  if (wantsLight === (me.light !== 'off') || mind.now < mind.switchAllowedAt) return false;
  mind.switchAllowedAt = mind.now + SWITCH_TICKS;
  return true;
}
