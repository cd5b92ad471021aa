import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { distance, type Point } from '../../../kit/geometry.ts';
import { between, pick } from '../../../kit/random.ts';
import { searchFrom } from '../maze/distances.ts';
import { ahead, DIRECTIONS, exitsFrom, isJunction, isSpot, nearestSpot } from '../maze/grid.ts';
import { standingCrew } from '../model/crew.ts';
import { emit } from '../model/events.ts';
import { type Alien, type Nest, nextId, type State } from '../model/state.ts';
import {
  ALIEN_KINDS,
  type AlienKind,
  COLOURS,
  type Colour,
  HORDE,
  isBoss,
  NESTS,
  type NestKind,
  PLACING,
  SPAWNING,
} from '../tables/aliens.ts';
import { FLOORS, planOf } from '../tables/floors.ts';
import { broodOf, fullHealthOf, isWithin } from './alien-state.ts';
import { isInhibited } from './gadgets.ts';
import { hordeOf, isHorde, ventFor } from './horde.ts';
import { isPoisoned } from './perk-effects.ts';

/** Gives a new floor its nests, their first aliens and its boss. */
export function populate(state: State): void {
  const { floor, random } = state;
  const plan = planOf(floor.number);
  const unlocked = FLOORS.slice(0, floor.number).flatMap(({ introduces }) => introduces);
  const breeds = ALIEN_KINDS.filter((kind) => unlocked.includes(kind) && !isBoss(kind));
  const fromStart = searchFrom(floor.terrain, floor.crucible);
  const beyond = (tiles: number): Point[] =>
    fromStart.spots.filter((spot) => fromStart.to(spot) >= tiles);
  const sites = beyond(PLACING.nestFromStartTiles).filter(
    (spot) => !isJunction(floor.terrain, spot) && gap(spot, floor.route) >= PLACING.clearanceTiles,
  );
  const roamingSpots = beyond(PLACING.roamerFromStartTiles);

  for (let index = 0; index < plan.spawners; index++) {
    const kind = breeds[index % breeds.length] ?? 'walker';
    const spawner = addNest(state, 'spawner', isolatedSite(state, sites), kind);
    for (let born = 0; born < SPAWNING.calm.brood; born++) {
      addAlien(state, kind, pick(random, roamingSpots), { parentId: spawner.id });
    }
  }
  for (const kind of ['pod', 'thorn'] as const) {
    const count = unlocked.includes(kind) ? PLACING.perFloor[kind] : 0;
    for (let placed = 0; placed < count; placed++) addNest(state, kind, isolatedSite(state, sites));
  }
  const boss = ALIEN_KINDS.find((kind) => isBoss(kind) && plan.introduces.includes(kind));
  if (boss) addAlien(state, boss, floor.gate);
}

/** Without a colour, it takes one by the floor's odds. A boss is green, and begins asleep. */
export function addAlien(
  state: State,
  kind: AlienKind,
  at: Point,
  {
    parentId,
    colour = isBoss(kind) ? 'green' : drawColour(state),
  }: Partial<Pick<Alien, 'parentId' | 'colour'>> = {},
): Alien {
  const spot = nearestSpot(at);
  const alien: Alien = {
    id: nextId(state),
    kind,
    colour,
    ...spot,
    facing: pick(state.random, exitsFrom(state.floor.terrain, spot)),
    health: fullHealthOf({ kind, colour }),
    parentId,
    mood: isBoss(kind) ? 'asleep' : 'wandering',
    restingUntil: 0,
    windUp: undefined,
    readyAt: {},
  };
  state.floor.aliens.push(alien);
  return alien;
}

export function addNest(state: State, kind: NestKind, at: Point, breeds?: AlienKind): Nest {
  const walls = DIRECTIONS.filter((side) => !isSpot(state.floor.terrain, ahead(at, side)));
  const nest: Nest = {
    id: nextId(state),
    kind,
    ...nearestSpot(at),
    health: NESTS[kind].health,
    side: kind === 'thorn' ? pick(state.random, walls) : undefined,
    breeds,
    growthTicks: 0,
    destroyedAt: undefined,
    windUp: undefined,
    readyAt: {},
  };
  state.floor.nests.push(nest);
  return nest;
}

function drawColour({ floor, random }: State): Colour {
  const { colourPercents } = planOf(floor.number);
  let roll = between(random, 0, 100);
  for (const colour of Object.keys(COLOURS) as Colour[]) {
    roll -= colourPercents[colour];
    if (roll < 0) return colour;
  }
  throw new RangeError(`The colours of floor ${floor.number} do not add up to 100`);
}

function isolatedSite({ floor, random }: State, sites: readonly Point[]): Point {
  const free = sites.filter((site) => gap(site, floor.nests) >= PLACING.clearanceTiles);
  return Array.from({ length: PLACING.sitesCompared }, () => pick(random, free)).reduce(
    (best, site) => (gap(site, floor.nests) > gap(best, floor.nests) ? site : best),
  );
}

function gap(from: Point, others: readonly Point[]): number {
  return others.reduce((least, other) => Math.min(least, distance(from, other)), Infinity);
}

export function runSpawner(state: State, nest: Nest): void {
  if (!nest.breeds || isInhibited(state, nest)) return;
  if (nest.health > 0) breed(state, nest, nest.breeds);
  else if (!isPoisoned(state, nest)) regrow(state, nest);
}

function breed(state: State, nest: Nest, kind: AlienKind): void {
  const { floor, tick } = state;
  const lifted = floor.crucible.liftedAt !== undefined;
  const { brood, everySeconds } = lifted ? hordeOf(state) : SPAWNING.calm;
  if (broodOf(floor, nest) >= brood) return;
  nest.growthTicks += 1;
  if (nest.growthTicks < ticksIn(everySeconds) || (lifted && !isHorde(state))) return;
  if (standingCrew(state).some((janitor) => isWithin(nest, janitor, SPAWNING.clearanceTiles)))
    return;
  nest.growthTicks = 0;
  const vent = ventFor(state);
  const { x, y } = vent ?? nest;
  addAlien(state, kind, { x, y }, { parentId: nest.id }).restingUntil = tick + SPAWNING.hatchTicks;
  emit(state, { kind: vent ? 'vent' : 'spawn', x, y });
}

/** One that is destroyed during the carry takes as long again. */
function regrow(state: State, nest: Nest): void {
  const { liftedAt } = state.floor.crucible;
  if (liftedAt === undefined) return;
  if (state.tick < Math.max(liftedAt, nest.destroyedAt ?? 0) + HORDE.regrowTicks) return;
  nest.health = NESTS.spawner.health;
  emit(state, { kind: 'regrow', x: nest.x, y: nest.y });
}
