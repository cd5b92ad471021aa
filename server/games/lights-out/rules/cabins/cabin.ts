import type { Point, Rect } from '../../../kit/geometry.ts';

/** Every cabin is this size. */
export const FLOOR: Readonly<Rect> = { left: 0, top: 0, width: 1200, height: 800 };

/** A shut `door` stops light and pillows. Everything else stops players too. */
export const FURNITURE_KINDS = [
  'bed',
  'table',
  'boat',
  'canoe',
  'crate',
  'barrel',
  'stove',
  'shelf',
  'counter',
  'partition',
  'door',
] as const;

export interface Furniture extends Rect {
  kind: (typeof FURNITURE_KINDS)[number];
}

/** A place on a wall where the Counselor's beam may enter, and the way into the room from there. */
export interface Post extends Point {
  facing: number;
}

/** A place to fight in. Points are centres, like every position in the game. */
export interface Cabin {
  name: string;
  /** What sets it apart, in one line. */
  blurb: string;
  /** It stands in the middle, and is all that sudden death leaves. */
  centrepiece: Furniture;
  furniture: readonly Furniture[];
  /** By seat. */
  spawns: readonly Point[];
  pillowSpawns: readonly Point[];
  /** Each is as far from one spawn as from its neighbour. */
  powerUpSpawns: readonly Point[];
  counselorPosts: readonly Post[];
  /** Floor on which every footstep is loud. */
  boards: readonly Rect[];
  /** The floor that lightning shows. Each shaft begins at its window, where it meets a wall. */
  shafts: readonly Rect[];
  /** Each as it stands when shut. */
  doors: readonly Furniture[];
}
