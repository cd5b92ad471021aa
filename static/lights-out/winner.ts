import type { Seat } from '../../server/arena/protocol/arena-game.ts';
import type { View } from '../../server/games/lights-out/rules/view.ts';

/** Nobody, until the match is over or if it is drawn. */
export function winnerOf({ phase, roster }: Pick<View, 'phase' | 'roster'>): Seat | undefined {
  if (phase !== 'over') return undefined;
  const most = Math.max(...roster.map(({ hearts }) => hearts));
  const leaders = roster.filter(({ hearts }) => hearts === most);
  return leaders.length === 1 ? leaders[0]?.seat : undefined;
}
