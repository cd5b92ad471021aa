/** Chooses a house's rooms, and lays them out on up to four floors. */
import { chance, integer, pick, type Random, shuffled } from '../../../kit/random.ts';
import type { Direction } from '../house/things.ts';
import type { Difficulty } from '../house/tuning.ts';
import type { Level, LibraryRoom } from './library.ts';

export interface PlacedRoom {
  source: LibraryRoom;
  level: Level;
  x: number;
  y: number;
  exits: Map<Direction, PlacedRoom>;
}

export const FLOORS: Record<Level, number> = { cellar: -1, ground: 0, upper: 1, attic: 2 };

const ROOM_COUNTS: Record<Difficulty, [number, number]> = {
  easy: [8, 9],
  normal: [11, 13],
  hard: [14, 16],
  nightmare: [17, 20],
};

const COLUMNS = 4;
/** The row of the hall. Only the entrance and the street lie south of it. */
const FRONT_ROW = 2;
const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;
const OPPOSITES = {
  north: 'south',
  east: 'west',
  south: 'north',
  west: 'east',
  up: 'down',
  down: 'up',
} as const;
const COMPASS = ['north', 'east', 'south', 'west'] as const;

/** That a new room also opens on to another that it happens to touch. */
const LOOP_CHANCE = 0.35;
/** That a room goes where it would rather be, when there is such a place. */
const NEAR_CHANCE = 0.85;

export function isOutdoors({ source }: PlacedRoom): boolean {
  return ['street', 'entrance', 'garden'].includes(source.role);
}

/** The street comes first, then the entrance, then the hall. */
export function layOut(
  random: Random,
  library: readonly LibraryRoom[],
  difficulty: Difficulty,
): PlacedRoom[] {
  const plan = new Plan(random, library);
  const total = integer(random, ...ROOM_COUNTS[difficulty]);
  const hall = plan.buildFront();

  const extras: Level[] = total < 14 ? [pick(random, ['cellar', 'attic'])] : ['cellar', 'attic'];
  const levels: Level[] = total < 11 ? [pick(random, ['upper', 'cellar'])] : ['upper', ...extras];
  for (const level of levels) plan.buildStairs(level, hall);
  if (levels.includes('upper')) plan.extend('upper');
  if (plan.rooms.length < total && chance(random, 0.6)) plan.extend('ground', 'garden');

  // A floor can fill up, or run out of rooms that suit it, so a try may add nothing.
  for (let tries = 0; plan.rooms.length < total && tries < 100; tries++) {
    plan.extend(pick(random, ['ground', ...levels]));
  }
  return plan.rooms;
}

class Plan {
  readonly rooms: PlacedRoom[] = [];
  readonly #random: Random;
  /** Shuffled, so that the first that fits is a fair choice. */
  readonly #unused: LibraryRoom[];

  constructor(random: Random, library: readonly LibraryRoom[]) {
    this.#random = random;
    this.#unused = shuffled(random, library);
  }

  /** The way in, and a ring of four rooms, so that every house has a loop. Returns the hall. */
  buildFront(): PlacedRoom {
    const street = this.#place(
      this.#take('street', 'ground'),
      'ground',
      integer(this.#random, 1, 2),
      FRONT_ROW + 2,
    );
    const entrance = this.#attach(street, 'north', this.#take('entrance', 'ground'));
    const hall = this.#attach(entrance, 'north', this.#take('hall', 'ground'));
    const side = pick(this.#random, ['east', 'west'] as const);
    let last = hall;
    for (const direction of [side, 'north', OPPOSITES[side]] as const) {
      last = this.#attach(last, direction, this.#take('room', 'ground', last, true));
    }
    join(last, 'south', hall);
    return hall;
  }

  buildStairs(level: Level, hall: PlacedRoom): void {
    const starts = this.#throughRooms(level === 'attic' ? 'upper' : 'ground');
    const from = level === 'upper' ? hall : pick(this.#random, starts);
    const source = this.#take(level === 'upper' ? 'landing' : 'room', level, from, true);
    join(from, level === 'cellar' ? 'down' : 'up', this.#place(source, level, from.x, from.y));
  }

  /** Adds a room beside one that is already on this level. */
  extend(level: Level, role: 'room' | 'garden' = 'room'): void {
    const sites = this.#throughRooms(level).flatMap((from) =>
      COMPASS.filter((direction) => this.#isFree(from, direction)).map((direction) => ({
        from,
        direction,
      })),
    );
    const source = this.#unused.find((room) => room.role === role && room.levels.includes(level));
    if (!source || sites.length === 0) return;
    const wished = sites.filter(({ from }) => areNear(source, from.source));
    const isWished = wished.length > 0 && chance(this.#random, NEAR_CHANCE);
    const { from, direction } = pick(this.#random, isWished ? wished : sites);
    const room = this.#attach(from, direction, source);
    if (!this.#throughRooms(level).includes(room)) return;
    for (const side of COMPASS.filter((side) => !room.exits.has(side))) {
      const neighbour = this.#beside(room, side);
      const canJoin = neighbour && this.#throughRooms(level).includes(neighbour);
      if (canJoin && chance(this.#random, LOOP_CHANCE)) join(room, side, neighbour);
    }
  }

  #throughRooms(level: Level): PlacedRoom[] {
    return this.rooms.filter(
      (room) => room.level === level && !room.source.deadEnd && !isOutdoors(room),
    );
  }

  #take(
    role: LibraryRoom['role'],
    level: Level,
    from?: PlacedRoom,
    isThroughRoom = false,
  ): LibraryRoom {
    const fitting = this.#unused.filter(
      (room) =>
        room.role === role && room.levels.includes(level) && !(isThroughRoom && room.deadEnd),
    );
    // Only a few are considered, or the same neighbours would always be chosen.
    const source =
      fitting.slice(0, 3).find((room) => from && areNear(room, from.source)) ?? fitting[0];
    if (!source) throw new RangeError(`The library has no ${role} left for the ${level} level`);
    return source;
  }

  #place(source: LibraryRoom, level: Level, x: number, y: number): PlacedRoom {
    const room: PlacedRoom = { source, level, x, y, exits: new Map() };
    this.#unused.splice(this.#unused.indexOf(source), 1);
    this.rooms.push(room);
    return room;
  }

  #attach(from: PlacedRoom, direction: keyof typeof STEPS, source: LibraryRoom): PlacedRoom {
    const [across, down] = STEPS[direction];
    const room = this.#place(source, from.level, from.x + across, from.y + down);
    join(from, direction, room);
    return room;
  }

  #beside({ level, x, y }: PlacedRoom, direction: keyof typeof STEPS): PlacedRoom | undefined {
    const [across, down] = STEPS[direction];
    return this.rooms.find(
      (room) => room.level === level && room.x === x + across && room.y === y + down,
    );
  }

  #isFree(from: PlacedRoom, direction: keyof typeof STEPS): boolean {
    const [x, y] = [from.x + STEPS[direction][0], from.y + STEPS[direction][1]];
    return x >= 0 && x < COLUMNS && y >= 0 && y <= FRONT_ROW && !this.#beside(from, direction);
  }
}

function areNear(a: LibraryRoom, b: LibraryRoom): boolean {
  return a.near.includes(b.id) || b.near.includes(a.id);
}

function join(from: PlacedRoom, direction: Direction, to: PlacedRoom): void {
  from.exits.set(direction, to);
  to.exits.set(OPPOSITES[direction], from);
}

/** By room: how many moves away it is, through the ways that pass the test. */
export function distancesFrom(
  start: PlacedRoom,
  canPass: (from: PlacedRoom, to: PlacedRoom) => boolean = () => true,
): Map<PlacedRoom, number> {
  const distances = new Map([[start, 0]]);
  for (const [room, distance] of distances) {
    for (const next of room.exits.values()) {
      if (!distances.has(next) && canPass(room, next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}
