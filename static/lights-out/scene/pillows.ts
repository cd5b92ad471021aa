import type { Point } from '../../../server/games/kit/geometry.ts';
import { PILLOW } from '../../../server/games/lights-out/rules/tuning.ts';
import type { FlyingPillow, View } from '../../../server/games/lights-out/rules/view.ts';
import { createPool, type Sprite } from '../../arena/sprite.ts';
import type { InLight } from './lit-outline.ts';

const FLIGHT_PX_PER_RADIAN = 32;

/** A pillow's angle follows from where it is, so it lies still on the floor and spins in flight. */
export function createPillows(layer: Sprite): (view: View, inLight: InLight) => void {
  const drawLoose = createPool(
    () => layer.add('pillow pillow--loose'),
    (sprite, pillow: Point, inLight: InLight) => {
      sprite.place(pillow.x, pillow.y, pillow.x + pillow.y);
      sprite.attribute('data-lit', inLight(pillow, PILLOW.radiusPx));
    },
  );
  const drawFlying = createPool(
    () => layer.add('pillow pillow--flying'),
    (sprite, { x, y, heading }: FlyingPillow) => {
      const alongPx = x * Math.cos(heading) + y * Math.sin(heading);
      sprite.place(x, y, alongPx / FLIGHT_PX_PER_RADIAN);
    },
  );
  return (view, inLight) => {
    drawLoose(view.loosePillows, inLight);
    drawFlying(view.flyingPillows);
  };
}
