import { TURN } from '../../../server/games/kit/geometry.ts';
import type { View } from '../../../server/games/phack-man/rules/model/view.ts';
import { SURGE } from '../../../server/games/phack-man/rules/tables/tuning.ts';
import { createPool, type Sprite } from '../../arena/sprite.ts';
import { isModeOn } from '../../arena/stage.ts';
import type { Camera } from './camera.ts';

/** Over the whole surge. It goes by what is left, so it stops when time does. */
const TURNS = 3;

/** A wreath of lightning round each janitor, for as long as a touch kills. */
export function createSurge(arena: Sprite, camera: Camera): (view: View) => void {
  const layer = arena.part('.bay__underfoot');
  const drawWreaths = createPool(
    () => layer.add('bay-surge'),
    (wreath, janitor: View['me'] | View['mates'][number], left: number) => {
      camera.place(wreath, janitor, isModeOn('reduced-motion') ? 0 : -left * TURNS * TURN);
      wreath.attribute('data-fading', left <= SURGE.warningTicks / SURGE.ticks);
    },
  );

  return ({ me, mates, surge }) => drawWreaths(surge > 0 ? [me, ...mates] : [], surge);
}
