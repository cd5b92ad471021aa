import type { Cabin } from './cabin.ts';
import { mirroredPoints, mirroredPosts, mirroredRects } from './symmetry.ts';

/** Open floor, with a bed to start behind and a table to circle. */
export const pinecone: Cabin = {
  name: 'Pinecone',
  blurb: 'Four beds, one table and nowhere much to hide.',
  centrepiece: { kind: 'table', left: 500, top: 350, width: 200, height: 100 },
  furniture: mirroredRects({ kind: 'bed', left: 160, top: 60, width: 80, height: 120 }),
  spawns: mirroredPoints({ x: 120, y: 120 }),
  pillowSpawns: mirroredPoints({ x: 300, y: 200 }),
  powerUpSpawns: mirroredPoints({ x: 600, y: 200 }, { x: 300, y: 400 }),
  counselorPosts: mirroredPosts({ x: 0, y: 400 }, { x: 400, y: 0 }),
  boards: [],
  shafts: [],
  doors: [],
};
