import {
  angleTo,
  clamp,
  contains,
  distance,
  type Point,
  type Rect,
  rayInto,
} from '../../../kit/geometry.ts';
import { STEPS_PER_PX } from '../precision.ts';
import type { Surroundings } from '../surroundings.ts';
import { PLAYER } from '../tuning.ts';

/** Just under a body's half-width, so that brushing along furniture counts as a clear way. */
export const BODY_PX = PLAYER.radiusPx - 0.5 / STEPS_PER_PX;
/** How wide of furniture a bot walks. The gap behind a bed allows up to 40. */
const MARGIN_PX = PLAYER.radiusPx + 8;
const AT_CORNER_PX = 4;

/** Where to head next, on the short way to a goal round whatever stands between. */
export function waypoint(from: Point, goal: Point, { furniture }: Surroundings): Point {
  const obstacle = minBy(furniture, (piece) => blockedAfterPx(piece, from, goal, BODY_PX));
  if (!obstacle) return goal;

  const corners = cornersOf(obstacle);
  const stridePx = (start: Point, end: Point): number =>
    blockedAfterPx(obstacle, start, end, BODY_PX) < Infinity ? Infinity : distance(start, end);
  const onwardPx = (corner: Point): number =>
    Math.min(...corners.map((next) => stridePx(corner, next) + stridePx(next, goal)));
  const ahead = corners.filter((corner) => distance(from, corner) > AT_CORNER_PX);
  return minBy(ahead, (corner) => stridePx(from, corner) + onwardPx(corner)) ?? goal;
}

/** The nearest place to a point where a player fits. */
export function nearestFreeSpot(point: Point, { walls, furniture }: Surroundings): Point {
  const { radiusPx } = PLAYER;
  const x = clamp(point.x, walls.left + radiusPx, walls.left + walls.width - radiusPx);
  const y = clamp(point.y, walls.top + radiusPx, walls.top + walls.height - radiusPx);
  const spot = { x, y };
  const piece = furniture.find((each) => contains(each, spot, radiusPx));
  if (!piece) return spot;
  const beside = [
    { x: piece.left - radiusPx, y },
    { x: piece.left + piece.width + radiusPx, y },
    { x, y: piece.top - radiusPx },
    { x, y: piece.top + piece.height + radiusPx },
  ];
  return minBy(beside, (side) => distance(spot, side)) ?? spot;
}

/** Whether something `radiusPx` from centre to edge gets from one place to another in a line. */
export function isClear(
  from: Point,
  to: Point,
  radiusPx: number,
  { furniture }: Surroundings,
): boolean {
  return furniture.every((piece) => blockedAfterPx(piece, from, to, radiusPx) === Infinity);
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

function blockedAfterPx(piece: Rect, from: Point, to: Point, radiusPx: number): number {
  const angle = angleTo(from, to);
  const px = rayInto(piece, from, { x: Math.cos(angle), y: Math.sin(angle) }, radiusPx);
  return px < distance(from, to) ? px : Infinity;
}

function cornersOf({ left, top, width, height }: Rect): Point[] {
  const [west, east] = [left - MARGIN_PX, left + width + MARGIN_PX];
  const [north, south] = [top - MARGIN_PX, top + height + MARGIN_PX];
  return [
    { x: west, y: north },
    { x: east, y: north },
    { x: east, y: south },
    { x: west, y: south },
  ];
}
