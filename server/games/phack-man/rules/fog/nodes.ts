import type { Floor } from '../state.ts';
import type { View } from '../view.ts';
import type { Sight } from './sight.ts';

type SeenNode = View['nodes'][number];

const lastSeen = new WeakMap<Floor, SeenNode[]>();

/**
 * A floor has hundreds of nodes, and few change. Views share the ones that have not, and the list
 * itself if none has, which spares both the copying here and the comparing on the wire.
 */
export function nodesSeen(floor: Floor, { hasExplored }: Sight): SeenNode[] {
  const before = lastSeen.get(floor) ?? [];
  const now: SeenNode[] = [];
  let hasNews = false;
  let next = 0;
  for (const node of floor.nodes) {
    const { id, kind, x, y } = node;
    // Nodes are listed as they were made, so both lists run in order of id.
    while ((before[next]?.id ?? id) < id) next += 1;
    const seen = before[next];
    if (seen?.id === id && seen.x === x && seen.y === y) {
      now.push(seen);
    } else if (hasExplored(node)) {
      now.push({ id, kind, x, y });
      hasNews = true;
    }
  }
  if (!hasNews && now.length === before.length) return before;
  lastSeen.set(floor, now);
  return now;
}
