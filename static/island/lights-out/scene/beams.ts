import { distance, type Point } from '../../../../server/games/kit/geometry.ts';
import type { Surroundings } from '../../../../server/games/lights-out/cabin.ts';
import type { Beam } from '../../../../server/games/lights-out/light.ts';
import { FLASHLIGHT } from '../../../../server/games/lights-out/tuning.ts';
import type { Figure } from '../../../../server/games/lights-out/view.ts';
import { createPool } from '../../kit/pool.ts';
import { Sprite } from '../../kit/sprite.ts';
import { litOutline } from './lit-outline.ts';

/**
 * A small window that turns with the torch, on a copy of the lit room that is turned and moved
 * back. Masking the whole room instead is far too slow without a GPU.
 */
class BeamSprite extends Sprite {
  readonly #room = this.add('cabin');

  shine(torch: Figure, surroundings: Surroundings): void {
    // The two transforms must cancel exactly, or the floorboards would swim.
    const [x, y, aim] = [torch.x.toFixed(1), torch.y.toFixed(1), torch.aim.toFixed(3)];
    this.style('transform', `translate(${x}px,${y}px) rotate(${aim}rad)`);
    this.#room.style('transform', `rotate(${-aim}rad) translate(${-x}px,${-y}px)`);
    this.style('clipPath', clipPath(torch, litOutline(torch, surroundings)));
    this.attribute('data-light', torch.light);
  }

  override show(shown: boolean): void {
    if (!shown) this.attribute('data-light', 'off');
  }
}

/** In the window's own pixels. A cone that casts no shadow needs only its mask. */
function clipPath(beam: Beam, outline: readonly Point[]): string {
  if (outline.slice(1).every((end) => distance(beam, end) > FLASHLIGHT.rangePx - 1)) return 'none';
  const cos = Math.cos(beam.aim);
  const sin = Math.sin(beam.aim);
  const corners = outline.map(({ x, y }) => {
    const ahead = (x - beam.x) * cos + (y - beam.y) * sin;
    const aside = (y - beam.y) * cos - (x - beam.x) * sin;
    return `${ahead.toFixed(1)}px ${(aside + FLASHLIGHT.rangePx / 2).toFixed(1)}px`;
  });
  return `polygon(${corners.join()})`;
}

export function createBeams(
  layer: Sprite,
): (torches: readonly Figure[], surroundings: Surroundings) => void {
  layer.element.style.setProperty('--range', `${FLASHLIGHT.rangePx}px`);
  return createPool(
    () => new BeamSprite(layer.add('beam').element),
    (beam, torch: Figure, surroundings: Surroundings) => beam.shine(torch, surroundings),
  );
}
