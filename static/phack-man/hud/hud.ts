import type { View } from '../../../server/games/phack-man/rules/model/view.ts';
import type { Sprite } from '../../arena/sprite.ts';
import type { Plan } from '../build-cursor.ts';
import { createBuildPanel } from './build-panel.ts';
import { createGadgetCard } from './gadget.ts';
import { createGauges } from './gauges.ts';
import { goalIn } from './goal.ts';
import { createPrompts } from './prompts.ts';
import { createSupplies } from './supplies.ts';

export interface Hud {
  /** Cheap enough to call every frame. */
  update(view: View, plan: Plan | undefined, elapsedMs: number): void;
}

const POINTS = new Intl.NumberFormat('en');

export function createHud(page: Sprite): Hud {
  const floor = page.part('#floor');
  const score = page.part('#score');
  const goal = page.part('.hud-goal');
  const countdown = page.part('.hud-countdown');
  const drawSupplies = createSupplies(page);
  const drawGauges = createGauges(page);
  const drawGadget = createGadgetCard(page);
  const drawBuildPanel = createBuildPanel(page);
  const drawPrompts = createPrompts(page);

  return {
    update(view, plan, elapsedMs) {
      floor.attribute('data-floor', String(view.floor));
      floor.text(`Floor ${view.floor}`);
      score.attribute('data-score', String(view.score));
      score.text(POINTS.format(view.score));
      goal.text(goalIn(view));
      goal.attribute('data-urgent', view.me.carrying);
      countdown.text(view.phase === 'countdown' ? String(view.countdown) : '');
      drawSupplies(view);
      drawGauges(view);
      drawGadget(view);
      drawBuildPanel(plan);
      drawPrompts(view, elapsedMs);
    },
  };
}
