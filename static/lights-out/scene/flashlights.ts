import {
  angleTo,
  contains,
  type Point,
  pointAt,
  rayOutOf,
} from '../../../server/games/kit/geometry.ts';
import { type Beam, type Cone, conePolygon } from '../../../server/games/lights-out/rules/light.ts';
import type { Surroundings } from '../../../server/games/lights-out/rules/surroundings.ts';
import { FLASHLIGHT } from '../../../server/games/lights-out/rules/tuning.ts';
import type { Figure } from '../../../server/games/lights-out/rules/view.ts';
import { createPool, Sprite } from '../../arena/sprite.ts';

/**
 * A copy of the lit room and a glow, cut to the shape of the light. Neither turns, since a turned
 * or softly masked picture is several times as slow to draw without a GPU.
 */
class BeamSprite extends Sprite {
  readonly #glow = this.add('beam__glow');

  shine(flashlight: Figure, surroundings: Surroundings): void {
    this.#glow.place(flashlight.x, flashlight.y);
    this.style('clipPath', shapeOf(flashlight, surroundings));
    this.attribute('data-light', flashlight.light);
  }

  override show(shown: boolean): void {
    if (!shown) this.attribute('data-light', 'off');
  }
}

/** What a beam lights, as a `clip-path`. */
export function shapeOf(beam: Beam, surroundings: Surroundings, cone?: Cone): string {
  const corners = litOutline(beam, surroundings, cone).map(
    ({ x, y }) => `${x.toFixed(1)}px ${y.toFixed(1)}px`,
  );
  return `polygon(${corners.join()})`;
}

export function createBeams(
  layer: Sprite,
): (flashlights: readonly Figure[], surroundings: Surroundings) => void {
  layer.variable('--reach', `${FLASHLIGHT.rangePx}px`);
  return createPool(
    () => {
      const beam = layer.add('beam');
      beam.add('cabin');
      return new BeamSprite(beam.element);
    },
    (beam, flashlight: Figure, surroundings: Surroundings) => beam.shine(flashlight, surroundings),
  );
}

/** The art's log walls stand this thick, outside the play area. */
export const WALL_PX = 16;
const TOUCHING_PX = 0.01;

/** Whether light falls on a disc. */
export type InLight = (centre: Point, radiusPx: number) => boolean;

/**
 * The floor that a beam lights, and the top of whatever stops it. Nobody can stand there, so
 * showing it gives away nothing that the rules hide.
 */
export function litOutline(
  beam: Beam,
  surroundings: Surroundings,
  cone: Cone = FLASHLIGHT,
): Point[] {
  const { walls, furniture } = surroundings;
  return conePolygon(beam, surroundings, cone).map((end, index) => {
    if (index === 0) return end;
    const piece = furniture.find((rect) => contains(rect, end, TOUCHING_PX));
    if (!piece && contains(walls, end, -TOUCHING_PX)) return end;

    const angle = angleTo(beam, end);
    const direction = { x: Math.cos(angle), y: Math.sin(angle) };
    const farSidePx = rayOutOf(piece ?? walls, beam, direction, piece ? 0 : -WALL_PX);
    return pointAt(beam, angle, Math.min(farSidePx, cone.rangePx));
  });
}
