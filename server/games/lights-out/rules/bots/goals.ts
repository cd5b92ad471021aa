import { TICKS_PER_SECOND, ticksIn } from '../../../../arena/protocol/arena-game.ts';
import {
  angleTo,
  centreOf,
  contains,
  distance,
  type Point,
  pointAt,
  radians,
  TURN,
} from '../../../kit/geometry.ts';
import { between } from '../../../kit/random.ts';
import { CABINS } from '../cabins/index.ts';
import { isLit } from '../light.ts';
import { clearance } from '../surroundings.ts';
import { COUNSELOR, PILLOW, PLAYER } from '../tuning.ts';
import type { Me, View } from '../view.ts';
import { pillowSpawns } from './perception.ts';
import { carryComic, fetchComic, readerIn } from './reading.ts';
import { routeTo } from './routes.ts';
import type { BotState, Move } from './state.ts';
import { BODY_PX, isClear, minBy, nearestFreeSpot, nearestSide } from './steering.ts';
import { rejoinMate } from './teamwork.ts';

type Behaviour = (bot: BotState, me: Me, view: View) => Move | undefined;

const FLEE_TICKS = ticksIn(1.2);
const STRIDE_PX = 120;
const ARRIVED_PX = 60;
/** It circles a rival at this share of its throwing range. */
const STAND_OFF = 0.65;
const CIRCLING_RADIANS = radians(25);
/** A spawn point may be empty, so a pillow that it has seen is worth this much more of a walk. */
const UNSEEN_PILLOW_PENALTY_PX = 120;
const SHAFT_MARGIN_PX = PLAYER.radiusPx + 10;

/** In order of priority. */
const BEHAVIOURS: readonly Behaviour[] = [
  hide,
  dodge,
  carryComic,
  flee,
  fetchComic,
  shunWindows,
  grabPowerUp,
  fetchPillow,
  stalk,
  rejoinMate,
  search,
];

/** Nothing means standing still. */
export function chooseMove(bot: BotState, me: Me, view: View): Move | undefined {
  for (const behaviour of BEHAVIOURS) {
    const move = behaviour(bot, me, view);
    if (move) return move;
  }
  return undefined;
}

function hide(bot: BotState, me: Me, view: View): Move | undefined {
  const goal = shelter(bot, me, view);
  return goal && { goal, sprint: true };
}

function dodge(bot: BotState, me: Me, view: View): Move | undefined {
  const goal = sidestep(bot, me, view);
  return goal && { goal, sprint: true };
}

/** Runs off noisily after a hit, and does not stay to trade blows. */
function flee({ memory: { hurt, searchTarget }, now, traits }: BotState, me: Me): Move | undefined {
  if (!hurt || now - hurt.at > traits.reactionTicks + FLEE_TICKS) return undefined;
  return { goal: pointAt(me, angleTo(searchTarget ?? hurt, me), STRIDE_PX), sprint: true };
}

/** A bot that is going about in the dark steps out of a shaft, or waits at its edge, for a strike. */
function shunWindows({ memory, mood }: BotState, me: Me, view: View): Move | undefined {
  if (!memory.heedsThunder || mood.lit) return undefined;
  const shaft = CABINS[view.cabin].shafts.find((one) => contains(one, me, 2 * SHAFT_MARGIN_PX));
  if (!shaft) return undefined;
  const isExposed = contains(shaft, me, PLAYER.radiusPx + BEAM_MARGIN_PX);
  const goal = isExposed ? nearestSide(shaft, me, SHAFT_MARGIN_PX, view.surroundings) : me;
  return goal && { goal, sprint: false };
}

function grabPowerUp({ traits }: BotState, me: Me, view: View): Move | undefined {
  const goal = minBy(view.powerUps, (powerUp) => distance(me, powerUp));
  return goal && distance(me, goal) < traits.powerUpRangePx ? { goal, sprint: true } : undefined;
}

function fetchPillow({ memory, mood }: BotState, me: Me, view: View): Move | undefined {
  if (me.hasPillow) return undefined;
  const spawns = pillowSpawns(view).filter((spawn) =>
    memory.emptySpawns.every((bare) => distance(bare, spawn) > PILLOW.glowPx),
  );
  const goal = minBy(
    [...memory.pillows, ...spawns],
    (place) => distance(me, place) + (spawns.includes(place) ? UNSEEN_PILLOW_PENALTY_PX : 0),
  );
  return goal && { goal, sprint: mood.sprinting };
}

/** Closes in on a snorer, or else the nearest rival that it knows of, and then circles them. */
function stalk({ memory, mood, traits }: BotState, me: Me, view: View): Move | undefined {
  const rival =
    readerIn(memory, view) ??
    memory.rivals.get('snorer') ??
    minBy(memory.rivals.values(), (sighting) => distance(me, sighting));
  if (!rival) return undefined;
  memory.searchTarget = rival;
  if (mood.idling) return { goal: me, sprint: false };
  const { surroundings } = view;
  const hasShot = (place: Point): boolean => isClear(place, rival, PILLOW.radiusPx, surroundings);
  const sprint = mood.sprinting && distance(me, rival) > traits.throwRangePx;
  if (!hasShot(me) || distance(me, rival) > traits.throwRangePx) return { goal: rival, sprint };

  const bearing = angleTo(rival, me) + mood.side * CIRCLING_RADIANS;
  const goal = nearestFreeSpot(
    pointAt(rival, bearing, traits.throwRangePx * STAND_OFF),
    surroundings,
  );
  const keepsShot = hasShot(goal) && isClear(me, goal, BODY_PX, surroundings);
  return { goal: keepsShot ? goal : me, sprint };
}

/** Goes to its search target and, finding nobody, picks another at random. */
function search({ memory, mood, random }: BotState, me: Me, view: View): Move | undefined {
  if (mood.idling) return undefined;
  const { surroundings } = view;
  if (
    !memory.searchTarget ||
    distance(me, nearestFreeSpot(memory.searchTarget, surroundings)) < ARRIVED_PX
  ) {
    const { left, top, width, height } = surroundings.walls;
    memory.searchTarget = {
      x: between(random, left, left + width),
      y: between(random, top, top + height),
    };
  }
  return { goal: memory.searchTarget, sprint: mood.sprinting };
}

const PILLOW_PX_PER_TICK = PILLOW.speedPxPerSecond / TICKS_PER_SECOND;
/** A pillow that passes closer than this may clip a corner of a square body. */
const NEAR_MISS_PX = 1.5 * (PLAYER.radiusPx + PILLOW.radiusPx);
const SIDESTEP_PX = 70;
/** How far into the dark it runs, and how much of that it keeps between itself and the beam. */
const SHELTER_DEPTH_PX = 45;
const BEAM_MARGIN_PX = 6;

/** A place out of the way of a pillow that is coming at the bot, if it means to dodge one. */
function sidestep({ memory, now }: BotState, me: Me, view: View): Point | undefined {
  for (const flight of memory.flights) {
    if (!flight.willDodge) continue;
    const turn = angleTo(flight, me) - flight.heading;
    const aheadPx = Math.cos(turn) * distance(flight, me);
    const asidePx = Math.sin(turn) * distance(flight, me);
    const hasPassed = aheadPx < (now - flight.at) * PILLOW_PX_PER_TICK;
    if (hasPassed || Math.abs(asidePx) > NEAR_MISS_PX) continue;
    if (!isClear(flight, me, 0, view.surroundings)) continue;

    const away = flight.heading + (asidePx < 0 ? -TURN / 4 : TURN / 4);
    const hemmedIn = clearance(me, away, BODY_PX, view.surroundings) < PLAYER.radiusPx;
    return pointAt(me, hemmedIn ? away + TURN / 2 : away, SIDESTEP_PX);
  }
  return undefined;
}

/** The nearest place that the Counselor's beam will not reach, if the bot means to hide from it. */
function shelter({ memory }: BotState, me: Me, view: View): Point | undefined {
  const { counselor, surroundings } = view;
  if (!counselor || !memory.willHide) return undefined;
  const isSafe = (place: Point): boolean => {
    const beam = { ...counselor, aim: angleTo(counselor, place) };
    return !isLit(beam, place, PLAYER.radiusPx + BEAM_MARGIN_PX, surroundings, COUNSELOR);
  };
  if (isSafe(me)) return me;

  const outOfRange = pointAt(
    counselor,
    angleTo(counselor, me),
    COUNSELOR.rangePx + SHELTER_DEPTH_PX,
  );
  const shadows = surroundings.furniture.map((piece) => {
    const centre = centreOf(piece);
    return pointAt(
      centre,
      angleTo(counselor, centre),
      Math.max(piece.width, piece.height) / 2 + SHELTER_DEPTH_PX,
    );
  });
  const places = [outOfRange, ...shadows].map((place) => nearestFreeSpot(place, surroundings));
  return minBy(places.filter(isSafe), (place) => routeTo(place, me, view).costPx);
}
