import {
  angleTo,
  contains,
  distance,
  distanceToSegment,
  type Point,
  pointAt,
  type Rect,
  turnBetween,
} from '../kit/geometry.ts';
import { clearance, type Surroundings } from './cabin.ts';
import { FLASHLIGHT } from './tuning.ts';

/** Where a flashlight is, and where it points in radians. */
export interface Beam extends Point {
  aim: number;
}

const { rangePx, widthRadians } = FLASHLIGHT;
const HALF_WIDTH = widthRadians / 2;
const ARC_SEGMENTS = 12;
const ARC_TURNS = Array.from(
  { length: ARC_SEGMENTS + 1 },
  (_, index) => (index / ARC_SEGMENTS - 0.5) * widthRadians,
);
/** A ray to either side of a corner gives its shadow a sharp edge. */
const GRAZE_RADIANS = 1e-4;

/** The outline of the floor that a beam lights, in arena pixels, starting at the flashlight. */
export function conePolygon(beam: Beam, surroundings: Surroundings): Point[] {
  const turns = [...ARC_TURNS];
  const castAt = (angle: number): void => {
    const turn = turnBetween(beam.aim, angle);
    if (Math.abs(turn) < HALF_WIDTH) turns.push(turn);
  };
  findBends(beam, surroundings.walls, castAt);
  for (const piece of surroundings.furniture) {
    if (contains(piece, beam, rangePx)) findBends(beam, piece, castAt);
  }

  const outline = [{ x: beam.x, y: beam.y }];
  for (const turn of turns.sort((a, b) => a - b)) {
    const angle = beam.aim + turn;
    outline.push(pointAt(beam, angle, reachPx(beam, angle, surroundings)));
  }
  return outline;
}

/** Whether any part of a disc lies in the beam's polygon. */
export function isLit(
  beam: Beam,
  centre: Point,
  radiusPx: number,
  surroundings: Surroundings,
): boolean {
  const away = distance(beam, centre);
  if (away <= radiusPx) return true;
  if (away > rangePx + radiusPx) return false;

  const angle = angleTo(beam, centre);
  const offAim = Math.abs(turnBetween(beam.aim, angle));
  if (offAim > HALF_WIDTH + Math.asin(radiusPx / away)) return false;
  if (offAim <= HALF_WIDTH && away <= reachPx(beam, angle, surroundings)) return true;

  // The centre is dark, so the disc is lit only if the outline crosses it.
  return conePolygon(beam, surroundings).some(
    (corner, index, outline) =>
      distanceToSegment(centre, corner, outline[index + 1] ?? beam) <= radiusPx,
  );
}

function reachPx(from: Point, angle: number, surroundings: Surroundings): number {
  return Math.min(rangePx, clearance(from, angle, 0, surroundings));
}

/** Where a rectangle may bend the outline: at its corners, and where its sides go out of range. */
function findBends(from: Point, rect: Rect, found: (angle: number) => void): void {
  const sidesX = [rect.left - from.x, rect.left + rect.width - from.x].filter(inRange);
  const sidesY = [rect.top - from.y, rect.top + rect.height - from.y].filter(inRange);
  for (const x of sidesX) {
    const angle = Math.acos(x / rangePx);
    found(angle);
    found(-angle);
  }
  for (const y of sidesY) {
    const angle = Math.asin(y / rangePx);
    found(angle);
    found(Math.PI - angle);
    for (const x of sidesX) {
      const corner = Math.atan2(y, x);
      found(corner - GRAZE_RADIANS);
      found(corner + GRAZE_RADIANS);
    }
  }
}

function inRange(offsetPx: number): boolean {
  return Math.abs(offsetPx) < rangePx;
}
