import {
  clamp,
  contains,
  distanceToSegment,
  magnitude,
  type Point,
  pointAt,
  type Rect,
  turnBetween,
} from '../../kit/geometry.ts';
import { clearance, type Surroundings } from './surroundings.ts';
import { FLASHLIGHT } from './tuning.ts';

/** Where a flashlight is, and where it points in radians. */
export interface Beam extends Point {
  aim: number;
}

/** The shape of a beam: `FLASHLIGHT` or `COUNSELOR`. */
export interface Cone {
  rangePx: number;
  widthRadians: number;
}

const ARC_SEGMENTS = 12;
const ARC_SHARES = Array.from(
  { length: ARC_SEGMENTS + 1 },
  (_, index) => index / ARC_SEGMENTS - 0.5,
);
/** A ray to either side of a corner gives its shadow a sharp edge. */
const GRAZE_RADIANS = 1e-4;

/** The outline of the floor that a beam lights, in arena pixels, starting at the flashlight. */
export function conePolygon(
  beam: Beam,
  surroundings: Surroundings,
  { rangePx, widthRadians }: Cone = FLASHLIGHT,
): Point[] {
  const turns = ARC_SHARES.map((share) => share * widthRadians);
  const castAt = (angle: number): void => {
    const turn = turnBetween(beam.aim, angle);
    if (Math.abs(turn) < widthRadians / 2) turns.push(turn);
  };
  findBends(beam, surroundings.walls, rangePx, castAt);
  for (const piece of surroundings.furniture) {
    if (contains(piece, beam, rangePx)) findBends(beam, piece, rangePx, castAt);
  }

  const outline = [{ x: beam.x, y: beam.y }];
  for (const turn of turns.sort((a, b) => a - b)) {
    const angle = beam.aim + turn;
    outline.push(pointAt(beam, angle, Math.min(rangePx, clearance(beam, angle, 0, surroundings))));
  }
  return outline;
}

/** Whether any part of a disc lies in the beam's polygon. */
export function isLit(
  beam: Beam,
  centre: Point,
  radiusPx: number,
  surroundings: Surroundings,
  cone: Cone = FLASHLIGHT,
): boolean {
  // Not `distance`, which meets so many shapes of point that V8 reads their fields slowly.
  const away = magnitude(centre.x - beam.x, centre.y - beam.y);
  if (away <= radiusPx) return true;
  if (away > cone.rangePx + radiusPx) return false;

  const angle = Math.atan2(centre.y - beam.y, centre.x - beam.x);
  const offAim = turnBetween(beam.aim, angle);
  const halfWidth = cone.widthRadians / 2;
  if (Math.abs(offAim) > halfWidth + Math.asin(radiusPx / away)) return false;

  // Most discs are caught by the beam's nearest ray, and need no outline.
  const ray = beam.aim + clamp(offAim, -halfWidth, halfWidth);
  const reachPx = Math.min(cone.rangePx, clearance(beam, ray, 0, surroundings));
  const isCaught =
    Math.abs(offAim) <= halfWidth
      ? away <= reachPx
      : distanceToSegment(centre, beam, pointAt(beam, ray, reachPx)) <= radiusPx;
  if (isCaught) return true;

  return conePolygon(beam, surroundings, cone).some(
    (corner, index, outline) =>
      distanceToSegment(centre, corner, outline[index + 1] ?? beam) <= radiusPx,
  );
}

/** Where a rectangle may bend the outline: at its corners, and where its sides go out of range. */
function findBends(from: Point, rect: Rect, rangePx: number, found: (angle: number) => void): void {
  const inRange = (offsetPx: number): boolean => Math.abs(offsetPx) < rangePx;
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
