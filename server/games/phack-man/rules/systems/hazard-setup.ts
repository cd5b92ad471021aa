import { distance, type Point } from '../../../kit/geometry.ts';
import { shuffled } from '../../../kit/random.ts';
import { Distances } from '../maze/distances.ts';
import { isSquareCorner } from '../maze/generate.ts';
import { allSpots, isJunction, OPPOSITE } from '../maze/grid.ts';
import { type Hazard, nextId, type State } from '../model/state.ts';
import { deckOf, HAZARD, HAZARDS } from '../tables/decks.ts';
import type { Plate } from './hazard-state.ts';

/** Gives a new floor its deck's hazards. They lie flat in straight corridors, and change no tile. */
export function layHazards(state: State): void {
  const { floor, random } = state;
  const { terrain, route, crucible, gate, nests } = floor;
  const { clearanceTiles } = HAZARD;
  const kind = deckOf(floor.number).hazard;
  const sites = shuffled(
    random,
    allSpots(terrain).filter(
      (spot) =>
        isSquareCorner(spot) &&
        !isJunction(terrain, spot) &&
        isClear(spot, [crucible, gate], clearanceTiles.ends) &&
        isClear(spot, nests, clearanceTiles.nests),
    ),
  );

  const chosen = new Set<Point>();
  for (const group of ['onRoute', 'offRoute'] as const) {
    const most = chosen.size + HAZARDS[kind].count[group];
    for (const site of sites) {
      const fits = isAmong(route, site) === (group === 'onRoute');
      if (fits && chosen.size < most && isClear(site, [...chosen], clearanceTiles.hazards))
        chosen.add(site);
    }
  }

  // Rollers help the carry along, and elsewhere hinder whatever is heading for the gate.
  const toGate = new Distances(terrain, gate);
  // In the shuffled order, so that an id does not tell which are on the route.
  for (const site of sites.filter((site) => chosen.has(site))) {
    const way = toGate.wayFrom(site);
    if (way)
      addHazard(state, { kind, ...site, facing: isAmong(route, site) ? way : OPPOSITE[way] });
  }
}

export function addHazard(state: State, plate: Plate): Hazard {
  const hazard: Hazard = { id: nextId(state), ...plate, firesAt: undefined };
  state.floor.hazards.push(hazard);
  return hazard;
}

function isClear(site: Point, others: readonly Point[], tiles: number): boolean {
  return others.every((other) => distance(site, other) >= tiles);
}

function isAmong(spots: readonly Point[], site: Point): boolean {
  return spots.some(({ x, y }) => x === site.x && y === site.y);
}
