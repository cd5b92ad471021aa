import type { View } from '../../server/games/phack-man/rules/model/view.ts';
import { interpolateById, type Moment } from '../arena/interpolation.ts';

/** The floor between two frames. */
export function blend({ from, to, fraction }: Moment<View>): View {
  return {
    ...from,
    aliens: interpolateById(from.aliens, to.aliens, fraction),
    shots: interpolateById(from.shots, to.shots, fraction),
    gadgets: interpolateById(from.gadgets, to.gadgets, fraction),
    nodes: interpolateById(from.nodes, to.nodes, fraction),
  };
}
