import {
  angleTo,
  contains,
  type Point,
  pointAt,
  rayOutOf,
} from '../../../server/games/kit/geometry.ts';
import type { Surroundings } from '../../../server/games/lights-out/rules/cabin.ts';
import { type Beam, conePolygon } from '../../../server/games/lights-out/rules/light.ts';
import { FLASHLIGHT } from '../../../server/games/lights-out/rules/tuning.ts';

/** The art's log walls stand this thick, outside the play area. */
export const WALL_PX = 16;
export const TOUCHING_PX = 0.01;

/** Whether light falls on a disc. */
export type InLight = (centre: Point, radiusPx: number) => boolean;

/**
 * The floor that a beam lights, and the top of whatever stops it. Nobody can stand there, so
 * showing it gives away nothing that the rules hide.
 */
export function litOutline(beam: Beam, surroundings: Surroundings): Point[] {
  const { walls, furniture } = surroundings;
  return conePolygon(beam, surroundings).map((end, index) => {
    if (index === 0) return end;
    const piece = furniture.find((rect) => contains(rect, end, TOUCHING_PX));
    if (!piece && contains(walls, end, -TOUCHING_PX)) return end;

    const angle = angleTo(beam, end);
    const direction = { x: Math.cos(angle), y: Math.sin(angle) };
    const farSidePx = rayOutOf(piece ?? walls, beam, direction, piece ? 0 : -WALL_PX);
    return pointAt(beam, angle, Math.min(farSidePx, FLASHLIGHT.rangePx));
  });
}
