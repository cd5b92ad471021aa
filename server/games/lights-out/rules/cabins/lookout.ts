import type { Cabin } from './cabin.ts';
import { mirroredPoints, mirroredPosts, mirroredRects } from './symmetry.ts';

/** Long sight lines. Every way along a wall crosses a window, and the pillows lie under them. */
export const lookout: Cabin = {
  name: 'Lookout',
  blurb: 'When thunder rolls, get away from the windows.',
  centrepiece: { kind: 'stove', left: 540, top: 340, width: 120, height: 120 },
  furniture: mirroredRects(
    { kind: 'bed', left: 70, top: 170, width: 120, height: 80 },
    { kind: 'shelf', left: 440, top: 70, width: 40, height: 150 },
    { kind: 'crate', left: 340, top: 360, width: 80, height: 80 },
  ),
  spawns: mirroredPoints({ x: 120, y: 100 }),
  pillowSpawns: mirroredPoints({ x: 320, y: 200 }),
  powerUpSpawns: mirroredPoints({ x: 600, y: 180 }, { x: 200, y: 400 }),
  counselorPosts: mirroredPosts({ x: 0, y: 400 }, { x: 320, y: 0 }),
  boards: [],
  shafts: mirroredRects(
    { left: 250, top: 0, width: 140, height: 290 },
    { left: 530, top: 0, width: 140, height: 290 },
    { left: 0, top: 330, width: 290, height: 140 },
  ),
  doors: [],
};
