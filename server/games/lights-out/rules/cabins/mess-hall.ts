import type { Cabin } from './cabin.ts';
import { mirroredPoints, mirroredPosts, mirroredRects } from './symmetry.ts';

/** A hall between two kitchens. Each spawn has a loud door close by, and a quiet arch further off. */
export const messHall: Cabin = {
  name: 'Mess Hall',
  blurb: 'Swing doors stop light and pillows, and bang when you go through.',
  centrepiece: { kind: 'table', left: 480, top: 360, width: 240, height: 80 },
  furniture: mirroredRects(
    { kind: 'partition', left: 290, top: 0, width: 20, height: 110 },
    { kind: 'partition', left: 290, top: 210, width: 20, height: 130 },
    { kind: 'counter', left: 80, top: 365, width: 130, height: 70 },
    { kind: 'table', left: 400, top: 190, width: 140, height: 70 },
  ),
  spawns: mirroredPoints({ x: 120, y: 120 }),
  pillowSpawns: mirroredPoints({ x: 440, y: 100 }),
  powerUpSpawns: mirroredPoints({ x: 600, y: 225 }, { x: 390, y: 400 }),
  counselorPosts: mirroredPosts({ x: 150, y: 0 }, { x: 600, y: 0 }),
  boards: [],
  shafts: [],
  doors: mirroredRects({ kind: 'door', left: 290, top: 110, width: 20, height: 100 }),
};
