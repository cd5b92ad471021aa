import type { Seat } from '../../server/arena/protocol/arena-game.ts';
import { turnBetween } from '../../server/games/kit/geometry.ts';
import type { Beam } from '../../server/games/lights-out/rules/light.ts';
import { ARENA } from '../../server/games/lights-out/rules/tuning.ts';
import type { View } from '../../server/games/lights-out/rules/view.ts';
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

/** Undefined until the match is over, and for a draw. */
export function winnerOf({ phase, roster }: Pick<View, 'phase' | 'roster'>): Seat | undefined {
  if (phase !== 'over') return undefined;
  const most = Math.max(...roster.map(({ hearts }) => hearts));
  const leaders = roster.filter(({ hearts }) => hearts === most);
  return leaders.length === 1 ? leaders[0]?.seat : undefined;
}
