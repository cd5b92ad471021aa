import type { View } from '../../../server/games/phack-man/rules/model/view.ts';
import { energySecondsOn } from '../../../server/games/phack-man/rules/systems/crucible.ts';
import { ALIENS } from '../../../server/games/phack-man/rules/tables/aliens.ts';
import type { Sprite } from '../../arena/sprite.ts';
import { createMeter } from './meter.ts';

/** The two big bars: the Crucible as it fills and drains, and a boss. */
export function createGauges(page: Sprite): (view: View) => void {
  const drawCrucible = createGauge(page.part('.hud-gauge--crucible'));
  const drawBoss = createGauge(page.part('.hud-gauge--boss'));

  return ({ me, crucible: { lifted, energySeconds }, boss, floor }) => {
    // Rounded down, as the score at the gate is.
    if (me.carrying)
      drawCrucible(energySeconds / energySecondsOn(floor), `${Math.floor(energySeconds)} s`);
    else drawCrucible(lifted || undefined, 'Filling');
    drawBoss(boss?.health, boss ? ALIENS[boss.kind].name : '');
  };
}

function createGauge(gauge: Sprite): (share: number | undefined, words: string) => void {
  const label = gauge.part('b');
  const drawMeter = createMeter(gauge.part('.meter'));
  return (share, words) => {
    gauge.show(share !== undefined);
    label.text(words);
    drawMeter(share ?? 0);
  };
}
