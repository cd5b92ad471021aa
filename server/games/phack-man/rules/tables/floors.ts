import type { AlienKind, Colour, NestKind } from './aliens.ts';
import { CRUCIBLE } from './tuning.ts';

/**
 * How hard the carry is. Floor 3's is the fastest, and most of it resists mines, to stop whoever has
 * built nothing. Later hordes come from more spawners, in tougher colours.
 */
export interface HordePlan {
  /** How many aliens each spawner keeps alive, and how long it takes over one. */
  brood: number;
  everySeconds: number;
  /** Its pace at the carrier's heels. */
  leastTilesPerSecond: number;
  /** The energy that the Crucible loses to each hit. */
  spillSeconds: number;
}

interface FloorPlan {
  /** Half of the maze, in squares of three tiles. */
  columns: number;
  rows: number;
  /** The shortest way from the Crucible to the gate. */
  routeTiles: number;
  spawners: number;
  cellsNeeded: number;
  science: number;
  horde: HordePlan;
  colourPercents: Readonly<Record<Colour, number>>;
  /** These also appear on every later floor, except for a boss. */
  introduces: readonly (AlienKind | NestKind)[];
}

function plan(
  [columns, rows]: [number, number],
  [routeTiles, spawners, cellsNeeded, science]: [number, number, number, number],
  [brood, everySeconds, leastTilesPerSecond, spillSeconds]: [number, number, number, number],
  [green, amber, red]: [number, number, number],
  introduces: FloorPlan['introduces'],
): FloorPlan {
  const colourPercents = { green, amber, red };
  const horde = { brood, everySeconds, leastTilesPerSecond, spillSeconds };
  return {
    columns,
    rows,
    routeTiles,
    spawners,
    cellsNeeded,
    science,
    horde,
    colourPercents,
    introduces,
  };
}

export const FLOORS: readonly FloorPlan[] = [
  plan([9, 11], [54, 3, 3, 18], [8, 0.7, 4, 0], [100, 0, 0], ['walker', 'curious', 'spawner']),
  plan([10, 11], [60, 4, 3, 21], [8, 0.55, 5, 2], [100, 0, 0], ['speedy']),
  plan([10, 12], [66, 5, 4, 24], [9, 0.7, 6, 4], [40, 60, 0], ['snitch', 'pod']),
  plan([11, 12], [72, 5, 4, 27], [9, 0.65, 4.6, 3], [40, 60, 0], ['insatiable', 'bloat']),
  plan([11, 13], [78, 6, 5, 30], [8, 0.7, 4.8, 3], [40, 60, 0], ['spitter']),
  plan([12, 13], [84, 6, 5, 33], [8, 0.7, 4.8, 3], [20, 60, 20], ['thorn']),
  plan([12, 14], [90, 7, 6, 36], [7, 0.8, 4.8, 3], [0, 60, 40], []),
  plan([13, 14], [96, 8, 6, 0], [6, 0.9, 4.8, 3], [0, 40, 60], ['queen']),
];

/** Floors count from 1. */
export function planOf(floor: number): FloorPlan {
  const found = FLOORS[floor - 1];
  if (!found) throw new RangeError(`The ship has no floor ${floor}`);
  return found;
}

/** How long a full Crucible lasts. */
export function energySecondsOn(floor: number): number {
  return planOf(floor).routeTiles / CRUCIBLE.routeTilesPerSecond + CRUCIBLE.spareSeconds;
}
