import { turnBetween } from '../../server/games/kit/geometry.ts';
import type { Beam } from '../../server/games/lights-out/rules/light.ts';
import { ARENA } from '../../server/games/lights-out/rules/tuning.ts';
import type { Me, View } from '../../server/games/lights-out/rules/view.ts';
import { interpolateById, interpolatePoint, type Moment } from '../arena/interpolation.ts';

export const ARENA_CENTRE = { x: ARENA.widthPx / 2, y: ARENA.heightPx / 2 };

/**
 * The view between two frames. Whatever only the later frame holds waits for its time, and
 * whatever only the earlier one holds stands still, so nothing is drawn where it was not seen.
 */
export function interpolate({ from, to, fraction }: Moment<View>): View {
  // Sudden death puts everyone in a new place, and nobody slides there.
  if (from.suddenDeath !== to.suddenDeath) return from;

  const moved = <Holder extends Beam>(start: Holder, end: Beam = start): Holder => ({
    ...start,
    ...interpolatePoint(start, end, fraction),
    aim: start.aim + turnBetween(start.aim, end.aim) * fraction,
  });
  return {
    ...from,
    counselor: from.counselor && moved(from.counselor, to.counselor),
    others: from.others.map((figure) =>
      moved(
        figure,
        to.others.find(({ seat }) => seat === figure.seat),
      ),
    ),
    flyingPillows: interpolateById(from.flyingPillows, to.flyingPillows, fraction),
  };
}

/** The viewer's own camper, while they are in the fight. */
export function playerIn({ me, roster }: View): Me | undefined {
  return roster.some(({ seat, hearts }) => seat === me?.seat && hearts > 0) ? me : undefined;
}
