import { clamp, pointAt } from '../../../server/games/kit/geometry.ts';
import { ARENA } from '../../../server/games/lights-out/rules/tuning.ts';
import type { View } from '../../../server/games/lights-out/rules/view.ts';
import type { Sprite } from '../../arena/sprite.ts';
import { createSearchlight } from './searchlight.ts';

/** How far the word stands from the doorway, and how much room it needs from its middle. */
const SHUSH = { awayPx: 150, halfWidthPx: 150, halfHeightPx: 60 };

export function createCounselor(arena: Sprite): (view: View) => void {
  const drawSearchlight = createSearchlight(arena.part('.searchlight'));
  const figure = arena.part('.counselor');
  const shush = arena.part('.shush');

  return ({ counselor, surroundings }) => {
    drawSearchlight(counselor?.stage === 'sweeping' ? counselor : undefined, surroundings);
    figure.show(counselor !== undefined);
    shush.show(counselor?.stage === 'warning');
    if (!counselor) return;

    figure.attribute('data-stage', counselor.stage);
    figure.place(counselor.x, counselor.y, counselor.aim);
    const { x, y } = pointAt(counselor, counselor.aim, SHUSH.awayPx);
    shush.place(
      clamp(x, SHUSH.halfWidthPx, ARENA.widthPx - SHUSH.halfWidthPx),
      clamp(y, SHUSH.halfHeightPx, ARENA.heightPx - SHUSH.halfHeightPx),
    );
  };
}
