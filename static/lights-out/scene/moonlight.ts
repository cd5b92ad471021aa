import { clamp, magnitude, type Point, type Rect } from '../../../server/games/kit/geometry.ts';
import type { Furniture } from '../../../server/games/lights-out/rules/cabins/cabin.ts';
import { stopsPlayers } from '../../../server/games/lights-out/rules/surroundings.ts';
import { ARENA } from '../../../server/games/lights-out/rules/tuning.ts';
import type { View } from '../../../server/games/lights-out/rules/view.ts';
import { createPool, type Sprite } from '../../arena/sprite.ts';
import { ARENA_CENTRE } from '../views.ts';
import { furnish } from './plan.ts';

/** A thing is at its clearest within the first distance, and sinks into the dark by the second. */
const NEAR = { clearPx: 50, gonePx: 230 };
/** Each change of opacity is a repaint of the thing, so it goes in steps too small to notice. */
const STEPS = 24;

/**
 * Brings out the furniture and the walls near the viewer. It reads only the cabin and the viewer's
 * own place, so it can give nobody away.
 */
export function createMoonlight(layer: Sprite): (view: View, lampOn: boolean) => void {
  const side = layer.add('glint glint--side');
  const end = layer.add('glint');
  const drawPieces = createPool(
    () => layer.add('piece'),
    (sprite, piece: Furniture, viewer: Point) => {
      furnish(sprite, piece);
      reveal(sprite, distanceTo(piece, viewer));
    },
  );

  return ({ me, surroundings }, lampOn) => {
    layer.show(me !== undefined && !lampOn);
    if (!me) return;
    drawPieces(surroundings.furniture.filter(stopsPlayers), me);

    const wallX = me.x < ARENA_CENTRE.x ? 0 : ARENA.widthPx;
    const wallY = me.y < ARENA_CENTRE.y ? 0 : ARENA.heightPx;
    side.attribute('data-far', wallX > 0);
    side.place(wallX, me.y);
    reveal(side, Math.abs(me.x - wallX));
    end.attribute('data-far', wallY > 0);
    end.place(me.x, wallY);
    reveal(end, Math.abs(me.y - wallY));
  };
}

function reveal(sprite: Sprite, awayPx: number): void {
  const share = clamp((NEAR.gonePx - awayPx) / (NEAR.gonePx - NEAR.clearPx), 0, 1);
  sprite.style('opacity', (Math.round(share * STEPS) / STEPS).toFixed(2));
}

function distanceTo({ left, top, width, height }: Rect, { x, y }: Point): number {
  return magnitude(x - clamp(x, left, left + width), y - clamp(y, top, top + height));
}
