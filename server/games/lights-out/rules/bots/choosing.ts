import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { angleTo, distance, type Point, pointAt, radians } from '../../../kit/geometry.ts';
import { between } from '../../../kit/random.ts';
import { PILLOW } from '../tuning.ts';
import type { Me, View } from '../view.ts';
import { shelter, sidestep } from './dangers.ts';
import type { Mind } from './mind.ts';
import { pillowSpawns } from './senses.ts';
import { BODY_PX, isClear, least, standingRoom } from './steering.ts';

/** Where a bot means to walk until its next look. */
export interface Errand {
  goal: Point;
  sprint: boolean;
}

type Urge = (mind: Mind, me: Me, view: View) => Errand | undefined;

const SCAMPER_TICKS = ticksIn(1.2);
const STRIDE_PX = 120;
const ARRIVED_PX = 60;
/** It circles a rival at this share of its throwing range. */
const STAND_OFF = 0.65;
const CIRCLING_RADIANS = radians(25);
/** A spawn point may be bare, so a pillow that it has seen is worth this much more of a walk. */
const DOUBT_PX = 120;

/** Most pressing first. */
const URGES: readonly Urge[] = [hide, dodge, scamper, grabPowerUp, fetchPillow, stalk, search];

/** Nothing means standing still. */
export function chooseErrand(mind: Mind, me: Me, view: View): Errand | undefined {
  for (const urge of URGES) {
    const errand = urge(mind, me, view);
    if (errand) return errand;
  }
  return undefined;
}

function hide(mind: Mind, me: Me, view: View): Errand | undefined {
  const goal = shelter(mind, me, view);
  return goal && { goal, sprint: true };
}

function dodge(mind: Mind, me: Me, view: View): Errand | undefined {
  const goal = sidestep(mind, me, view);
  return goal && { goal, sprint: true };
}

/** Runs off noisily after a hit, and does not stay to trade blows. */
function scamper({ memory: { hurt, hunch }, now, traits }: Mind, me: Me): Errand | undefined {
  if (!hurt || now - hurt.at > traits.reactionTicks + SCAMPER_TICKS) return undefined;
  return { goal: pointAt(me, angleTo(hunch ?? hurt, me), STRIDE_PX), sprint: true };
}

function grabPowerUp({ traits }: Mind, me: Me, view: View): Errand | undefined {
  const goal = least(view.powerUps, (powerUp) => distance(me, powerUp));
  return goal && distance(me, goal) < traits.greedPx ? { goal, sprint: true } : undefined;
}

function fetchPillow({ memory, mood }: Mind, me: Me, view: View): Errand | undefined {
  if (me.hasPillow) return undefined;
  const spawns = pillowSpawns(view).filter((spawn) =>
    memory.bareSpawns.every((bare) => distance(bare, spawn) > PILLOW.glowPx),
  );
  const goal = least(
    [...memory.pillows, ...spawns],
    (place) => distance(me, place) + (spawns.includes(place) ? DOUBT_PX : 0),
  );
  return goal && { goal, sprint: mood.hurrying };
}

/** Closes in on the nearest rival that it knows of, and then circles them. */
function stalk({ memory, mood, traits }: Mind, me: Me, view: View): Errand | undefined {
  const rival = least(memory.rivals.values(), (sighting) => distance(me, sighting));
  if (!rival) return undefined;
  memory.hunch = rival;
  if (mood.dawdling) return { goal: me, sprint: false };
  const { surroundings } = view;
  const hasShot = (place: Point): boolean => isClear(place, rival, PILLOW.radiusPx, surroundings);
  const sprint = mood.hurrying && distance(me, rival) > traits.throwRangePx;
  if (!hasShot(me) || distance(me, rival) > traits.throwRangePx) return { goal: rival, sprint };

  const bearing = angleTo(rival, me) + mood.side * CIRCLING_RADIANS;
  const goal = standingRoom(pointAt(rival, bearing, traits.throwRangePx * STAND_OFF), surroundings);
  const keepsShot = hasShot(goal) && isClear(me, goal, BODY_PX, surroundings);
  return { goal: keepsShot ? goal : me, sprint };
}

/** Follows its hunch, and when that comes to nothing tries somewhere at random. */
function search({ memory, mood, random }: Mind, me: Me, view: View): Errand | undefined {
  if (mood.dawdling) return undefined;
  const { surroundings } = view;
  if (!memory.hunch || distance(me, standingRoom(memory.hunch, surroundings)) < ARRIVED_PX) {
    const { left, top, width, height } = surroundings.walls;
    memory.hunch = {
      x: between(random, left, left + width),
      y: between(random, top, top + height),
    };
  }
  return { goal: memory.hunch, sprint: mood.hurrying };
}
