import { clamp, pointAt } from '../../../server/games/kit/geometry.ts';
import { ARENA, COUNSELOR } from '../../../server/games/lights-out/rules/tuning.ts';
import type { View } from '../../../server/games/lights-out/rules/view.ts';
import type { Sprite } from '../../arena/sprite.ts';
import { shapeOf } from './flashlights.ts';

/** How far the "Shh" sign stands from the doorway, and how much room it needs from its middle. */
const SHUSH = { awayPx: 150, halfWidthPx: 150, halfHeightPx: 60 };

export function createCounselor(arena: Sprite): (view: View) => void {
  const beam = arena.part('.searchlight__beam');
  const figure = arena.part('.counselor');
  const shush = arena.part('.shush');

  return ({ counselor, surroundings }) => {
    beam.show(counselor?.stage === 'sweeping');
    figure.show(counselor !== undefined);
    shush.show(counselor?.stage === 'warning');
    if (!counselor) return;

    figure.attribute('data-stage', counselor.stage);
    figure.place(counselor.x, counselor.y, counselor.aim);
    if (counselor.stage === 'sweeping') {
      beam.style('clipPath', shapeOf(counselor, surroundings, COUNSELOR));
    }
    const { x, y } = pointAt(counselor, counselor.aim, SHUSH.awayPx);
    shush.place(
      clamp(x, SHUSH.halfWidthPx, ARENA.widthPx - SHUSH.halfWidthPx),
      clamp(y, SHUSH.halfHeightPx, ARENA.heightPx - SHUSH.halfHeightPx),
    );
  };
}
