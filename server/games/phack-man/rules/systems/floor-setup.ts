import type { Point } from '../../../kit/geometry.ts';
import {
  fork,
  integer,
  MAX_SEED,
  pick,
  type Random,
  type Seed,
  seedRandom,
  shuffled,
} from '../../../kit/random.ts';
import { Distances } from '../maze/distances.ts';
import { generateMaze, isSquareCorner } from '../maze/generate.ts';
import {
  ahead,
  allSpots,
  type Direction,
  exitsFrom,
  type Terrain,
  TILE,
  tilesUnder,
} from '../maze/grid.ts';
import type { Chain, Floor, Janitor, Kit } from '../model/state.ts';
import { planOf } from '../tables/floors.ts';
import { BATTERY, CRUCIBLE, NODES, POINTS } from '../tables/tuning.ts';

/** The parts of the state that each floor begins afresh. */
interface FloorStart {
  random: Random;
  floor: Floor;
  chain: Chain;
  crew: Janitor[];
  lastId: number;
}

interface RunSoFar {
  seed: Seed;
  tick: number;
  lastId: number;
  crew: readonly Kit[];
}

/** A floor comes from the seed and its number alone, so a seed is the same ship however it is played. */
export function createFloor(number: number, { seed, tick, lastId, crew }: RunSoFar): FloorStart {
  const random = randomFor(seed, number);
  const terrain = generateMaze(random, number);
  const layout = planLayout(random, terrain, number);
  const floor = blankFloor(number, tick, terrain, layout);
  floor.nodes = (['power', 'industry'] as const)
    .flatMap((kind) => layout[kind].map(({ x, y }) => ({ kind, points: POINTS[kind], x, y })))
    .map((node, index) => ({ id: lastId + 1 + index, ...node }));

  const exits = exitsFrom(terrain, layout.crucible);
  const first = exits.indexOf(pick(random, exits));
  const ways = [...exits.slice(first), ...exits.slice(0, first)];
  return {
    random,
    floor,
    chain: { links: 0, until: 0 },
    crew: crew.map((kit) => arrive(kit, layout.crucible, ways)),
    lastId: lastId + floor.nodes.length,
  };
}

/** The crew stands round the Crucible, one to a corridor until the corridors run out. */
function arrive(kit: Kit, crucible: Point, ways: readonly Direction[]): Janitor {
  const facing = ways[kit.seat % ways.length] as Direction;
  return {
    ...kit,
    ...ahead(crucible, facing, CRUCIBLE.besideTiles + Math.floor(kit.seat / ways.length)),
    facing,
    turn: undefined,
    turnTicks: 0,
    carrying: false,
    battery: BATTERY.full,
    invulnerableUntil: 0,
    shotAllowedAt: 0,
    missedTicks: 0,
    liftTicks: 0,
    dronesBought: 0,
    busy: undefined,
    awayTicks: 0,
    down: false,
    downTicks: 0,
    reviveTicks: 0,
    ready: false,
    ping: undefined,
  };
}

function randomFor(seed: Seed, floor: number): Random {
  // The chain below would narrow a key to 32 bits.
  if (typeof seed === 'string') return seedRandom(fork(seed, floor));
  let random = seedRandom(seed);
  for (let below = 1; below < floor; below++) random = seedRandom(integer(random, 0, MAX_SEED));
  return random;
}

/** Where a floor's Crucible, gate and nodes go. */
interface Layout {
  crucible: Point;
  gate: Point;
  power: Point[];
  industry: Point[];
}

function planLayout(random: Random, terrain: Terrain, floor: number): Layout {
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
export function blankFloor(
  number: number,
  startedAt: number,
  terrain: Terrain,
  { crucible, gate }: Pick<Layout, 'crucible' | 'gate'>,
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
    crucible: { ...crucible, liftedAt: undefined, energyTicks: 0 },
    gate: { ...gate, found: false },
    route: new Distances(terrain, gate).pathFrom(crucible),
    nodes: [],
    scienceLeft: planOf(number).science,
    powerlessTicks: 0,
    prepaidTiles: 0,
    aliens: [],
    nests: [],
    hazards: [],
    shots: [],
    gadgets: [],
  };
}
