import type { View } from '../../../server/games/lights-out/rules/view.ts';
import { createPool, type Sprite } from '../../arena/sprite.ts';

export function createPowerUps(layer: Sprite): (powerUps: View['powerUps']) => void {
  return createPool(
    () => layer.add('power-up'),
    (sprite, { kind, x, y }: View['powerUps'][number]) => {
      sprite.attribute('data-power', kind);
      sprite.place(x, y);
    },
  );
}
