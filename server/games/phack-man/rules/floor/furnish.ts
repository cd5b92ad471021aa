import type { Point } from '../../../kit/geometry.ts';
import { pick, type Random, shuffled } from '../../../kit/random.ts';
import { planOf } from '../floors.ts';
import { Distances } from '../maze/distances.ts';
import { isSquareCorner } from '../maze/generate.ts';
import { allSpots } from '../maze/rails.ts';
import { type Terrain, TILE, tilesUnder } from '../maze/terrain.ts';
import type { Floor } from '../state.ts';
import { CRUCIBLE, NODES } from '../tuning.ts';

/** Where a floor's things go. */
export interface Furniture {
  crucible: Point;
  gate: Point;
  power: Point[];
  industry: Point[];
}

export function arrangeFurniture(random: Random, terrain: Terrain, floor: number): Furniture {
  const { routeTiles, cellsNeeded } = planOf(floor);
  const sites = allSpots(terrain).filter(isSquareCorner);
  const [crucible, gate] = endsOfRoute(random, terrain, sites, routeTiles);
  const maps = [new Distances(terrain, crucible), new Distances(terrain, gate)];
  const gapAt = (site: Point): number => Math.min(...maps.map((map) => map.to(site)));
  const free = new Set(sites.filter((site) => gapAt(site) > CRUCIBLE.poweredTiles));

  const power = Array.from({ length: cellsNeeded + NODES.sparePowerNodes }, () => {
    // Always taking the very farthest would put them in the corners of every floor.
    const wanted = NODES.powerSpreadShare * Math.max(...[...free].map(gapAt));
    const site = pick(
      random,
      [...free].filter((candidate) => gapAt(candidate) >= wanted),
    );
    free.delete(site);
    maps.push(new Distances(terrain, site));
    return site;
  });
  return { crucible, gate, power, industry: [...free] };
}

function endsOfRoute(
  random: Random,
  terrain: Terrain,
  sites: readonly Point[],
  routeTiles: number,
): [Point, Point] {
  for (const crucible of shuffled(random, sites)) {
    const map = new Distances(terrain, crucible, routeTiles);
    const gates = sites.filter((site) => map.to(site) === routeTiles);
    if (gates.length > 0) return [crucible, pick(random, gates)];
  }
  throw new RangeError(`This maze has no route of ${routeTiles} tiles`);
}

/** An unexplored floor with its Crucible and gate on powered ground, and nothing else yet. */
export function bareFloor(
  number: number,
  startedAt: number,
  terrain: Terrain,
  { crucible, gate }: Pick<Furniture, 'crucible' | 'gate'>,
): Floor {
  for (const centre of [crucible, gate]) {
    const { spots } = new Distances(terrain, centre, CRUCIBLE.poweredTiles);
    for (const tile of spots.flatMap((spot) => tilesUnder(terrain, spot))) {
      terrain.tiles[tile] = TILE.powered;
    }
  }
  return {
    number,
    startedAt,
    terrain,
    chart: { ...terrain, tiles: terrain.tiles.map(() => TILE.unknown) },
    chartRevision: 0,
    exposure: terrain.tiles.map(() => 0),
    crucible: { ...crucible, liftTicks: 0, liftedAt: undefined, energyTicks: 0 },
    gate: { ...gate, found: false },
    route: new Distances(terrain, gate).pathFrom(crucible),
    nodes: [],
    scienceLeft: planOf(number).science,
    powerlessTicks: 0,
    prepaidTiles: 0,
    aliens: [],
    nests: [],
    shots: [],
    gadgets: [],
    dronesBought: 0,
  };
}
