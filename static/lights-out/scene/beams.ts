import { contains, type Point } from '../../../server/games/kit/geometry.ts';
import type { Surroundings } from '../../../server/games/lights-out/rules/cabin.ts';
import type { Beam } from '../../../server/games/lights-out/rules/light.ts';
import { FLASHLIGHT } from '../../../server/games/lights-out/rules/tuning.ts';
import type { Figure } from '../../../server/games/lights-out/rules/view.ts';
import { createPool, Sprite } from '../../arena/sprite.ts';
import { litOutline, TOUCHING_PX, WALL_PX } from './lit-outline.ts';

/**
 * A small window that turns with the torch, on a copy of the lit room that is turned and moved
 * back. Masking the whole room instead is far too slow without a GPU. Inside the window lengths
 * are the page's pixels, not the arena's, so that its glow, mask and clip need no resampling.
 */
class BeamSprite extends Sprite {
  readonly #room = this.add('beam__cone').add('cabin');

  shine(torch: Figure, surroundings: Surroundings, scale: number): void {
    const { x, y, aim } = torch;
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
    this.style('clipPath', clipPath(torch, surroundings, scale));
    this.attribute('data-light', torch.light);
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
): (torches: readonly Figure[], surroundings: Surroundings, scale: number) => void {
  layer.variable('--reach', `${FLASHLIGHT.rangePx}px`);
  return createPool(
    () => new BeamSprite(layer.add('beam').element),
    (beam, torch: Figure, surroundings: Surroundings, scale: number) =>
      beam.shine(torch, surroundings, scale),
  );
}
