import { TICKS_PER_SECOND } from '../../../../arena/protocol/arena-game.ts';
import { angleTo, distance, type Point, pointAt, TURN } from '../../../kit/geometry.ts';
import { clearance } from '../cabin.ts';
import { isLit } from '../light.ts';
import { COUNSELOR, PILLOW, PLAYER } from '../tuning.ts';
import type { Me, View } from '../view.ts';
import type { Mind } from './mind.ts';
import { BODY_PX, isClear, least, standingRoom } from './steering.ts';

const PILLOW_PX_PER_TICK = PILLOW.speedPxPerSecond / TICKS_PER_SECOND;
/** A pillow that passes closer than this may clip a corner of a square body. */
const NEAR_MISS_PX = 1.5 * (PLAYER.radiusPx + PILLOW.radiusPx);
const SIDESTEP_PX = 70;
/** How far into the dark it runs, and how much of that it keeps between itself and the beam. */
const TUCKED_IN_PX = 45;
const ELBOW_ROOM_PX = 6;

/** A place out of the way of a pillow that is coming at the bot, if it means to dodge one. */
export function sidestep({ memory, now }: Mind, me: Me, view: View): Point | undefined {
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
export function shelter({ memory }: Mind, me: Me, view: View): Point | undefined {
  const { counselor, surroundings } = view;
  if (!counselor || !memory.willHide) return undefined;
  const isSafe = (place: Point): boolean => {
    const beam = { ...counselor, aim: angleTo(counselor, place) };
    return !isLit(beam, place, PLAYER.radiusPx + ELBOW_ROOM_PX, surroundings, COUNSELOR);
  };
  if (isSafe(me)) return me;

  const outOfRange = pointAt(counselor, angleTo(counselor, me), COUNSELOR.rangePx + TUCKED_IN_PX);
  const shadows = surroundings.furniture.map(({ left, top, width, height }) => {
    const centre = { x: left + width / 2, y: top + height / 2 };
    return pointAt(centre, angleTo(counselor, centre), Math.max(width, height) / 2 + TUCKED_IN_PX);
  });
  const places = [outOfRange, ...shadows].map((place) => standingRoom(place, surroundings));
  return least(places.filter(isSafe), (place) => distance(me, place));
}
