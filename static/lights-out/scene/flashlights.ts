import {
  angleTo,
  contains,
  type Point,
  pointAt,
  rayOutOf,
} from '../../../server/games/kit/geometry.ts';
import { type Beam, conePolygon } from '../../../server/games/lights-out/rules/light.ts';
import type { Surroundings } from '../../../server/games/lights-out/rules/surroundings.ts';
import { FLASHLIGHT } from '../../../server/games/lights-out/rules/tuning.ts';
import type { Figure } from '../../../server/games/lights-out/rules/view.ts';
import { createPool, Sprite } from '../../arena/sprite.ts';

/**
 * A small window that turns with the flashlight, on a copy of the lit room that is turned and moved
 * back. Masking the whole room instead is far too slow without a GPU. Inside the window lengths
 * are the page's pixels, not the arena's, so that its glow, mask and clip need no resampling.
 */
class BeamSprite extends Sprite {
  readonly #room = this.add('beam__cone').add('cabin');

  shine(flashlight: Figure, surroundings: Surroundings, scale: number): void {
    const { x, y, aim } = flashlight;
    const lensPx = (scale * FLASHLIGHT.rangePx) / 2;
    // The two transforms must cancel exactly, or the floorboards would swim.
    this.style(
      'transform',
      `translate(${x}px,${y}px) rotate(${aim}rad) scale(${1 / scale}) translateY(${-lensPx}px)`,
    );
    const [left, top] = [-scale * (x + WALL_PX), -scale * (y + WALL_PX)];
    this.#room.style(
      'transform',
      `translateY(${lensPx}px) rotate(${-aim}rad) translate(${left}px,${top}px)`,
    );
    this.style('clipPath', clipPath(flashlight, surroundings, scale));
    this.attribute('data-light', flashlight.light);
  }

  override show(shown: boolean): void {
    if (!shown) this.attribute('data-light', 'off');
  }
}

/** A clip is painted afresh at each change, so a cone that meets no furniture goes without. */
function clipPath(beam: Beam, surroundings: Surroundings, scale: number): string {
  const outline = litOutline(beam, surroundings);
  const onFurniture = (end: Point): boolean =>
    surroundings.furniture.some((piece) => contains(piece, end, TOUCHING_PX));
  if (!outline.some(onFurniture)) return 'none';

  const cos = Math.cos(beam.aim);
  const sin = Math.sin(beam.aim);
  const corners = outline.map(({ x, y }) => {
    const ahead = (x - beam.x) * cos + (y - beam.y) * sin;
    const down = (y - beam.y) * cos - (x - beam.x) * sin + FLASHLIGHT.rangePx / 2;
    return `${(scale * ahead).toFixed(1)}px ${(scale * down).toFixed(1)}px`;
  });
  return `polygon(${corners.join()})`;
}

export function createBeams(
  layer: Sprite,
): (flashlights: readonly Figure[], surroundings: Surroundings, scale: number) => void {
  layer.variable('--reach', `${FLASHLIGHT.rangePx}px`);
  return createPool(
    () => new BeamSprite(layer.add('beam').element),
    (beam, flashlight: Figure, surroundings: Surroundings, scale: number) =>
      beam.shine(flashlight, surroundings, scale),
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
