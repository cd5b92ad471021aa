import {
  clamp,
  contains,
  distance,
  type Point,
  type Rect,
  rayInto,
} from '../../../kit/geometry.ts';
import { STEPS_PER_PX } from '../precision.ts';
import { type Surroundings, stopsPlayers } from '../surroundings.ts';
import { PLAYER } from '../tuning.ts';

/** Just under a body's half-width, so that brushing along furniture counts as a clear way. */
export const BODY_PX = PLAYER.radiusPx - 0.5 / STEPS_PER_PX;

/** The nearest place to a point where a player fits. */
export function nearestFreeSpot(point: Point, surroundings: Surroundings): Point {
  const { walls, furniture } = surroundings;
  const { radiusPx } = PLAYER;
  const spot = {
    x: clamp(point.x, walls.left + radiusPx, walls.left + walls.width - radiusPx),
    y: clamp(point.y, walls.top + radiusPx, walls.top + walls.height - radiusPx),
  };
  const piece = furniture.find((each) => stopsPlayers(each) && contains(each, spot, radiusPx));
  return (piece && nearestSide(piece, spot, radiusPx, surroundings)) ?? spot;
}

/** The nearest place `marginPx` outside a rectangle, straight across or along, where a player fits. */
export function nearestSide(
  { left, top, width, height }: Rect,
  from: Point,
  marginPx: number,
  { walls, furniture }: Surroundings,
): Point | undefined {
  const fits = (place: Point): boolean =>
    contains(walls, place, -BODY_PX) &&
    !furniture.some((piece) => stopsPlayers(piece) && contains(piece, place, BODY_PX));
  const sides = [
    { x: left - marginPx, y: from.y },
    { x: left + width + marginPx, y: from.y },
    { x: from.x, y: top - marginPx },
    { x: from.x, y: top + height + marginPx },
  ];
  return minBy(sides.filter(fits), (side) => distance(from, side));
}

/** Whether something `radiusPx` from centre to edge gets from one place to another in a line. */
export function isClear(
  from: Point,
  to: Point,
  radiusPx: number,
  { furniture }: Surroundings,
): boolean {
  return !furniture.some((piece) => crosses(piece, from, to, radiusPx));
}

/** The item that costs least. One that costs Infinity is never chosen. */
export function minBy<Item>(items: Iterable<Item>, cost: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const price = cost(item);
    if (price < lowest) [best, lowest] = [item, price];
  }
  return best;
}

export function crosses(rect: Rect, from: Point, to: Point, radiusPx: number): boolean {
  // The direction is the whole way, so the ray's length comes back as a share of it.
  return rayInto(rect, from, { x: to.x - from.x, y: to.y - from.y }, radiusPx) < 1;
}
