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
  const near = surroundings.furniture.filter((piece) => contains(piece, beam, rangePx));
  const bends = [surroundings.walls, ...near]
    .flatMap((rect) => bendAngles(beam, rect))
    .map((angle) => turnBetween(beam.aim, angle))
    .filter((turn) => Math.abs(turn) < HALF_WIDTH);
  const rim = [...ARC_TURNS, ...bends]
    .sort((a, b) => a - b)
    .map((turn) => {
      const angle = beam.aim + turn;
      return pointAt(beam, angle, Math.min(rangePx, clearance(beam, angle, 0, surroundings)));
    });
  return [{ x: beam.x, y: beam.y }, ...rim];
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
  const reach = Math.min(rangePx, clearance(beam, angle, 0, surroundings));
  if (offAim <= HALF_WIDTH && away <= reach) return true;

  // The centre is dark, so the disc is lit only if the outline crosses it.
  return conePolygon(beam, surroundings).some(
    (corner, index, outline) =>
      distanceToSegment(centre, corner, outline[index + 1] ?? beam) <= radiusPx,
  );
}

/** Where a rectangle may bend the outline: at its corners, and where its sides go out of range. */
function bendAngles(from: Point, rect: Rect): number[] {
  const sidesX = [rect.left - from.x, rect.left + rect.width - from.x].filter(inRange);
  const sidesY = [rect.top - from.y, rect.top + rect.height - from.y].filter(inRange);
  const corners = sidesX.flatMap((x) => sidesY.map((y) => Math.atan2(y, x)));
  return [
    ...corners.flatMap((angle) => [angle - GRAZE_RADIANS, angle + GRAZE_RADIANS]),
    ...sidesX.map((x) => Math.acos(x / rangePx)).flatMap((angle) => [angle, -angle]),
    ...sidesY.map((y) => Math.asin(y / rangePx)).flatMap((angle) => [angle, Math.PI - angle]),
  ];
}

function inRange(offsetPx: number): boolean {
  return Math.abs(offsetPx) < rangePx;
}
