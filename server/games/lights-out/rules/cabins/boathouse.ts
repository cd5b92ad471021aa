import type { Cabin } from './cabin.ts';
import { mirroredPoints, mirroredPosts, mirroredRects } from './symmetry.ts';

/** A ring of canoes. The short ways creak, and so do the power-ups; the long way round is quiet. */
export const boathouse: Cabin = {
  name: 'Boathouse',
  blurb: 'The pale boards creak, and show everyone where you stepped.',
  centrepiece: { kind: 'boat', left: 460, top: 345, width: 280, height: 110 },
  furniture: mirroredRects(
    { kind: 'crate', left: 150, top: 70, width: 80, height: 80 },
    { kind: 'barrel', left: 70, top: 220, width: 60, height: 60 },
    { kind: 'canoe', left: 330, top: 170, width: 200, height: 50 },
    { kind: 'canoe', left: 200, top: 300, width: 50, height: 200 },
  ),
  spawns: mirroredPoints({ x: 100, y: 110 }),
  pillowSpawns: mirroredPoints({ x: 300, y: 260 }),
  powerUpSpawns: mirroredPoints({ x: 600, y: 220 }, { x: 355, y: 400 }),
  counselorPosts: mirroredPosts({ x: 0, y: 400 }, { x: 400, y: 0 }),
  boards: mirroredRects(
    { left: 530, top: 135, width: 140, height: 210 },
    { left: 250, top: 340, width: 210, height: 120 },
  ),
  shafts: [],
  doors: [],
};
