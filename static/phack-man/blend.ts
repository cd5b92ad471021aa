import type { View } from '../../server/games/phack-man/rules/view.ts';
import { glide } from '../arena/glide.ts';
import type { Moment } from '../arena/timeline.ts';

/** The floor between two frames. */
export function blend({ from, to, fraction }: Moment<View>): View {
  return {
    ...from,
    aliens: glide(from.aliens, to.aliens, fraction),
    shots: glide(from.shots, to.shots, fraction),
    gadgets: glide(from.gadgets, to.gadgets, fraction),
    nodes: glide(from.nodes, to.nodes, fraction),
  };
}
