/*
 * All the code that a node runs arenas with. It is built as one file, so that a later build cannot
 * change the games under a running node, and so that its hash names their release.
 */
import { ArenaNode, type NodeOptions } from '../arena/nodes/node.ts';

export function createNode(options: Omit<NodeOptions, 'loadModule'>): ArenaNode {
  // esbuild bundles every file that this pattern matches.
  return new ArenaNode({ ...options, loadModule: (game) => import(`../games/${game}/arena.ts`) });
}
