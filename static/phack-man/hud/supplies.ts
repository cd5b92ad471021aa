import type { View } from '../../../server/games/phack-man/rules/model/view.ts';
import { planOf } from '../../../server/games/phack-man/rules/tables/floors.ts';
import { DRONES } from '../../../server/games/phack-man/rules/tables/gadgets.ts';
import { BATTERY, JANITOR } from '../../../server/games/phack-man/rules/tables/tuning.ts';
import { createPool, type Sprite } from '../../arena/sprite.ts';
import { createMeter } from './meter.ts';

/** What he has: lives, drones, charge, and the three kinds of node. */
export function createSupplies(page: Sprite): (view: View) => void {
  const crew = page.part('.hud-crew');
  const lives = crew.part('.hud-lives');
  const hearts = Array.from({ length: JANITOR.lives.max }, () => lives.add('hud-art'));
  for (const heart of hearts) heart.attribute('data-art', 'life');
  const droneRow = crew.part('.hud-drones');
  const drawBattery = createMeter(page.part('.hud-battery .meter'));
  const industry = page.part('#industry');
  const science = page.part('#science');
  const cells = page.part('#cells');
  const drawDrones = createPool(
    () => droneRow.add('hud-art'),
    (icon, { kind, barriers }: View['drones'][number]) => {
      icon.attribute('role', 'img');
      icon.attribute('aria-label', DRONES[kind].name);
      icon.attribute('data-art', kind);
      icon.attribute('data-barrier', barriers > 0);
    },
  );

  return (view) => {
    const { cellsNeeded } = planOf(view.floor);
    lives.attribute('aria-label', view.me.lives === 1 ? '1 life' : `${view.me.lives} lives`);
    for (const [index, heart] of hearts.entries()) heart.show(index < view.me.lives);
    drawDrones(view.drones);
    drawBattery(view.me.battery / BATTERY.full);
    count(industry, view.industry);
    count(science, view.science);
    // The cells that he had are in the Crucible now.
    count(cells, view.cells, view.me.carrying ? '' : `/${cellsNeeded}`);
    cells.attribute('data-enough', !view.me.carrying && view.cells >= cellsNeeded);
  };
}

function count(counter: Sprite, amount: number, suffix = ''): void {
  counter.attribute('data-count', String(amount));
  counter.text(amount + suffix);
}
