import type { View } from '../../../../server/games/lights-out/view.ts';
import { createPool } from '../../kit/pool.ts';
import type { Sprite } from '../../kit/sprite.ts';

export function createPowerUps(layer: Sprite): (powerUps: View['powerUps']) => void {
  return createPool(
    () => layer.add('power-up'),
    (sprite, { kind, x, y }: View['powerUps'][number]) => {
      sprite.attribute('data-power', kind);
      sprite.place(x, y);
    },
  );
}
