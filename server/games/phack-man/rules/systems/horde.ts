/** What keeps the horde at the carrier's heels, wherever its spawners are. */
import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { distance, type Point } from '../../../kit/geometry.ts';
import { between, pick } from '../../../kit/random.ts';
import { Distances, searchFrom } from '../maze/distances.ts';
import { TILE, tilesUnder } from '../maze/grid.ts';
import { carrierOf, hordeFactorOf } from '../model/crew.ts';
import { emit } from '../model/events.ts';
import type { Alien, Janitor, State } from '../model/state.ts';
import { HORDE, SPAWNING } from '../tables/aliens.ts';
import { CREW } from '../tables/crew.ts';
import { type HordePlan, planOf } from '../tables/floors.ts';
import { JANITOR } from '../tables/tuning.ts';

export function soundSiren(state: State): void {
  if (state.floor.crucible.liftedAt === state.tick - 1) emit(state, { kind: 'siren' });
}

export function isHorde({ floor, tick }: State): boolean {
  const { liftedAt } = floor.crucible;
  return liftedAt !== undefined && tick >= liftedAt + HORDE.sirenTicks;
}

/** Kills score only for as long as the quickest carry takes, so dawdling in the horde never pays. */
export function isScoringHorde({ floor, tick }: State): boolean {
  const { liftedAt } = floor.crucible;
  const tilesPerSecond = JANITOR.tilesPerSecond.powered * JANITOR.carryingSpeedShare;
  const quickest = ticksIn(planOf(floor.number).routeTiles / tilesPerSecond);
  return liftedAt !== undefined && tick <= liftedAt + quickest;
}

/** The floor's plan, grown for a crew whose escorts can shoot. */
export function hordeOf(state: State): HordePlan {
  const plan = planOf(state.floor.number).horde;
  const growth = hordeFactorOf(state);
  return {
    ...plan,
    brood: Math.round(plan.brood * growth),
    everySeconds: plan.everySeconds / growth,
  };
}

/**
 * Stragglers run, and slow to the floor's pace as they close in. Each slows at a distance of its
 * own, which strings the horde out into a train where it would otherwise be one heap.
 */
export function hordeSpeedOf({ floor, crew }: State, alien: Alien): number {
  const { heelsTiles, spreadTiles, hurryPerTile, mostTilesPerSecond } = HORDE.stragglers;
  const tiles = searchFrom(floor.terrain, floor.crucible).to(alien);
  const lag = Math.max(tiles - heelsTiles - (alien.id % spreadTiles), 0);
  const { leastTilesPerSecond } = planOf(floor.number).horde;
  const pace = leastTilesPerSecond - (crew.length > 1 ? CREW.hordeSlowing : 0);
  return Math.min(pace + lag * hurryPerTile, mostTilesPerSecond);
}

/**
 * Most of a spawner's brood comes through the ducts, and up through the floor in the carrier's
 * sight and wake. Powered floor is sealed. Undefined for one that hatches at its spawner.
 */
export function ventFor(state: State): Point | undefined {
  const { floor, random, crew } = state;
  const { terrain, gate } = floor;
  const { share, nearestTiles, furthestTiles } = HORDE.vents;
  const carrier = carrierOf(state);
  if (!carrier || between(random, 0, 1) >= share) return undefined;
  const fromCarrier = new Distances(terrain, carrier, furthestTiles);
  const clearanceOf = ({ carrying }: Janitor): number =>
    carrying ? SPAWNING.clearanceTiles : CREW.ventClearanceTiles;
  const toGate = searchFrom(terrain, gate);
  const vents = fromCarrier.spots.filter(
    (spot) =>
      fromCarrier.to(spot) >= nearestTiles &&
      distance(spot, carrier) <= JANITOR.sightTiles &&
      toGate.to(spot) > toGate.to(carrier) &&
      tilesUnder(terrain, spot).every((tile) => terrain.tiles[tile] !== TILE.powered) &&
      crew.every((janitor) => distance(spot, janitor) > clearanceOf(janitor)),
  );
  return vents.length > 0 ? pick(random, vents) : undefined;
}
