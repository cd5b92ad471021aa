import { type Point, turnBetween } from '../../../server/games/kit/geometry.ts';
import type { View } from '../../../server/games/lights-out/view.ts';
import type { Moment } from '../kit/timeline.ts';

/**
 * The cabin between two frames. Whatever only the later frame holds waits for its time, and
 * whatever only the earlier one holds stands still, so nothing is drawn where it was not seen.
 */
export function blend({ from, to, fraction }: Moment<View>): View {
  const between = (start: Point, end: Point): Point => ({
    x: start.x + (end.x - start.x) * fraction,
    y: start.y + (end.y - start.y) * fraction,
  });
  return {
    ...from,
    others: from.others.map((figure) => {
      const next = to.others.find(({ seat }) => seat === figure.seat) ?? figure;
      const aim = figure.aim + turnBetween(figure.aim, next.aim) * fraction;
      return { ...figure, ...between(figure, next), aim };
    }),
    flyingPillows: from.flyingPillows.map((pillow) => {
      const next = to.flyingPillows.find(({ id }) => id === pillow.id) ?? pillow;
      return { ...pillow, ...between(pillow, next) };
    }),
  };
}
