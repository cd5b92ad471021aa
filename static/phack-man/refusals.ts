import { TILE, tilesUnder } from '../../server/games/phack-man/rules/maze/grid.ts';
import type { EventData } from '../../server/games/phack-man/rules/model/events.ts';
import type { Input } from '../../server/games/phack-man/rules/model/input.ts';
import type { View } from '../../server/games/phack-man/rules/model/view.ts';
import { choresIn, isAtCrucible } from './hud/goal.ts';

type Refusal = Extract<EventData['kind'], 'liftRefused' | 'secureRefused'>;

/** The rules ignore a Secure that can do nothing. Call once a tick for its answer, given once a hold. */
export function createRefusals(): (view: View, input: Input) => EventData | undefined {
  const answered = new Set<Refusal>();

  return (view, input) => {
    if (!input.secure) answered.clear();
    const kind = input.secure ? refusalOf(view, input) : undefined;
    if (!kind || answered.has(kind)) return undefined;
    answered.add(kind);
    return { kind };
  };
}

function refusalOf(view: View, { steer }: Input): Refusal | undefined {
  const { me, chart, industry } = view;
  if (!steer) return isAtCrucible(view) && choresIn(view).length > 0 ? 'liftRefused' : undefined;
  const isBare = tilesUnder(chart, me).some((tile) => chart.tiles[tile] !== TILE.powered);
  return isBare && industry === 0 && !me.carrying ? 'secureRefused' : undefined;
}
