/** Where and when a hazard acts. The island shares it, for its prediction and its picture. */

import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { distance, type Point } from '../../../kit/geometry.ts';
import { type Direction, OPPOSITE, STEP, type Terrain, TILE, tilesUnder } from '../maze/grid.ts';
import type { Hazard, State } from '../model/state.ts';
import type { Stage } from '../model/view.ts';
import { HAZARD, type HazardKind, ROLLING, trapOf } from '../tables/decks.ts';

type Oriented = Point & { facing: Direction };

/** It lies along a straight corridor, and `facing` is one way down that. */
export type Plate = Oriented & { kind: HazardKind };

export function stageOf({ tick }: State, { kind, firesAt }: Hazard): Stage {
  const seconds = trapOf(kind)?.seconds;
  if (!seconds || firesAt === undefined) return 'ready';
  if (tick < firesAt) return 'warning';
  if (tick < firesAt + ticksIn(seconds.active)) return 'active';
  return tick < firesAt + ticksIn(seconds.active + seconds.spent) ? 'spent' : 'ready';
}

export function isOnPlate(plate: Plate, at: Point): boolean {
  const [along, across] =
    STEP[plate.facing].x === 0 ? (['y', 'x'] as const) : (['x', 'y'] as const);
  return (
    at[across] === plate[across] && Math.abs(at[along] - plate[along]) <= HAZARD.halfLengthTiles
  );
}

export function isInReach(plate: Plate, at: Point): boolean {
  const radius = trapOf(plate.kind)?.radiusTiles;
  return radius ? distance(plate, at) <= radius : isOnPlate(plate, at);
}

/** A trap whose middle is on powered floor spares the crew, and still catches aliens. */
export function isSecured(terrain: Readonly<Terrain>, plate: Plate): boolean {
  return tilesUnder(terrain, plate).every((tile) => terrain.tiles[tile] === TILE.powered);
}

/** What any rollers underfoot multiply a speed by. They never change, so the island predicts it exactly. */
export function rollingFactor(
  plates: readonly Plate[],
  mover: Oriented,
  who: keyof typeof ROLLING,
): number {
  const rollers = plates.find((plate) => plate.kind === 'rollers' && isOnPlate(plate, mover));
  if (!rollers) return 1;
  return ROLLING[who][mover.facing === OPPOSITE[rollers.facing] ? 'against' : 'along'];
}
