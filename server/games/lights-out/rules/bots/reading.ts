import { distance, type Point } from '../../../kit/geometry.ts';
import { CABINS } from '../cabins/index.ts';
import { COMIC, PILLOW } from '../tuning.ts';
import type { Me, View } from '../view.ts';
import type { BotState, Memory, Move, Sighting } from './state.ts';
import { isClear, minBy } from './steering.ts';

/** A rival this near, with nothing in between, is likely to hit a lit reader. */
const DANGER_PX = 260;
/** It lights up after this long whoever is near, in good time to keep the comic. */
const NERVE_TICKS = COMIC.patienceTicks / 3;
/** With no pillow, it fetches one instead of losing a race by this much. */
const HOPELESS_PX = 150;

/** Races for a comic on the floor. */
export function fetchComic({ memory, traits }: BotState, me: Me, view: View): Move | undefined {
  const goal = view.comic?.place;
  if (!goal) return undefined;
  // Whoever gets there first will be found there.
  memory.searchTarget = goal;
  const isBeaten = [...memory.rivals.values()].some(
    (rival) => distance(rival, goal) + HOPELESS_PX < distance(me, goal),
  );
  return isBeaten && !me.hasPillow ? undefined : { goal, sprint: traits.pace > 0.8 };
}

/** Carries the comic off to whichever corner it will reach longest before any rival. */
export function carryComic({ memory, traits }: BotState, me: Me, view: View): Move | undefined {
  if (view.comic?.holder !== me.seat) return undefined;
  const rivals = [...memory.rivals.values()];
  const threatPx = (place: Point): number =>
    Math.min(2 * DANGER_PX, ...rivals.map((rival) => distance(rival, place)));
  const goal = minBy(CABINS[view.cabin].spawns, (spot) => distance(me, spot) - 2 * threatPx(spot));
  return goal && { goal, sprint: traits.pace > 0.8 && threatPx(me) < DANGER_PX };
}

/** Whether to have its light on for the comic's sake. Undefined unless it holds the comic. */
export function wantsToRead(bot: BotState, me: Me, view: View): boolean | undefined {
  const isReader = view.comic?.holder === me.seat;
  if (!isReader || me.light !== 'off') bot.lastReadAt = bot.now;
  if (!isReader) return undefined;
  if (bot.now - bot.lastReadAt > NERVE_TICKS || bot.mood.lit) return true;
  return ![...bot.memory.rivals.values()].some(
    (rival) =>
      distance(me, rival) < DANGER_PX && isClear(rival, me, PILLOW.radiusPx, view.surroundings),
  );
}

/** Where it last saw the rival who holds the comic. While it knows, nobody else is worth a pillow. */
export function readerIn({ rivals }: Memory, { comic }: View): Sighting | undefined {
  return comic?.holder === undefined ? undefined : rivals.get(comic.holder);
}
