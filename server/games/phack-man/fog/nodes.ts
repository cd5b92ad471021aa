import type { Floor, FloorNode } from '../state.ts';
import type { View } from '../view.ts';
import type { Sight } from './sight.ts';

type SeenNode = View['nodes'][number];

const lastSeen = new WeakMap<Floor, SeenNode[]>();

/**
 * A floor has hundreds of nodes, and few change. Views share the ones that have not, and the list
 * itself if none has, which spares both the copying here and the comparing on the wire.
 */
export function nodesSeen(floor: Floor, { hasExplored }: Sight): SeenNode[] {
  const nodes = floor.nodes.filter(hasExplored);
  const before = lastSeen.get(floor) ?? [];
  if (nodes.length === before.length && nodes.every((node, at) => isSame(node, before[at]))) {
    return before;
  }
  const byId = new Map(before.map((seen) => [seen.id, seen]));
  const now = nodes.map((node) => {
    const seen = byId.get(node.id);
    return seen && isSame(node, seen)
      ? seen
      : { id: node.id, kind: node.kind, x: node.x, y: node.y };
  });
  lastSeen.set(floor, now);
  return now;
}

function isSame(node: FloorNode, seen: SeenNode | undefined): boolean {
  return node.id === seen?.id && node.x === seen.x && node.y === seen.y;
}
