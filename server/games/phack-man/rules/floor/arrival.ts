import {
  fork,
  integer,
  MAX_SEED,
  pick,
  type Random,
  type Seed,
  seedRandom,
} from '../../../kit/random.ts';
import { generateMaze } from '../maze/generate.ts';
import { ahead, exitsFrom } from '../maze/rails.ts';
import type { Floor, Janitor } from '../state.ts';
import { BATTERY, CRUCIBLE, POINTS } from '../tuning.ts';
import { arrangeFurniture, bareFloor } from './furnish.ts';

/** The parts of the state that each floor begins afresh. */
export interface Arrival {
  random: Random;
  floor: Floor;
  janitor: Janitor;
  lastId: number;
}

interface Journey {
  seed: Seed;
  tick: number;
  lastId: number;
  lives: number;
}

/** A floor comes from the seed and its number alone, so a seed is the same ship however it is played. */
export function arriveAt(number: number, { seed, tick, lastId, lives }: Journey): Arrival {
  const random = randomFor(seed, number);
  const terrain = generateMaze(random, number);
  const furniture = arrangeFurniture(random, terrain, number);
  const floor = bareFloor(number, tick, terrain, furniture);
  floor.nodes = (['power', 'industry'] as const)
    .flatMap((kind) => furniture[kind].map(({ x, y }) => ({ kind, points: POINTS[kind], x, y })))
    .map((node, index) => ({ id: lastId + 1 + index, ...node }));

  const facing = pick(random, exitsFrom(terrain, furniture.crucible));
  const janitor: Janitor = {
    ...ahead(furniture.crucible, facing, CRUCIBLE.besideTiles),
    facing,
    turn: undefined,
    turnTicks: 0,
    carrying: false,
    lives,
    battery: BATTERY.full,
    invulnerableUntil: 0,
    shotAllowedAt: 0,
  };
  return { random, floor, janitor, lastId: lastId + floor.nodes.length };
}

function randomFor(seed: Seed, floor: number): Random {
  // The chain below would narrow a key to 32 bits.
  if (typeof seed === 'string') return seedRandom(fork(seed, floor));
  let random = seedRandom(seed);
  for (let below = 1; below < floor; below++) random = seedRandom(integer(random, 0, MAX_SEED));
  return random;
}
