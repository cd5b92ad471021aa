/** Decides which doors are locked, which puzzles are set, and where everything is hidden. */
import { chance, integer, pick, type Random, shuffled } from '../../../kit/random.ts';
import type { Difficulty } from '../house/tuning.ts';
import { distancesFrom, isOutdoors, type PlacedRoom } from './layout.ts';
import type { LibraryRoom } from './library.ts';

export interface Spot {
  room: PlacedRoom;
  /** The id of one of its hiding places. */
  place: string;
}

interface LockedDoor {
  near: PlacedRoom;
  far: PlacedRoom;
  key: Spot;
}

export interface SetPuzzle extends Spot {
  puzzle: NonNullable<LibraryRoom['puzzle']>;
  /** The room that holds each of its notes. */
  notes: PlacedRoom[];
  item?: Spot;
}

export interface Plot {
  doors: LockedDoor[];
  puzzles: SetPuzzle[];
  /** One for each thing on the list. The puzzles' boxes are among them. */
  list: Spot[];
  prize: Spot;
  nest: Spot;
  /** The rooms indoors that no locked door parts from the hall. */
  core: PlacedRoom[];
  passage: [PlacedRoom, PlacedRoom];
}

const AMOUNTS: Record<Difficulty, { doors: number; puzzles: [number, number]; list: number }> = {
  easy: { doors: 1, puzzles: [3, 3], list: 4 },
  normal: { doors: 2, puzzles: [3, 3], list: 5 },
  hard: { doors: 3, puzzles: [3, 4], list: 5 },
  nightmare: { doors: 3, puzzles: [4, 4], list: 5 },
};

/** A note or a tool is left among this many of the rooms nearest to its puzzle. */
const NEARBY_ROOMS = 6;

export function kindOf({ lock, glows }: SetPuzzle['puzzle']): string {
  return glows ? 'glow' : lock.kind;
}

/** Nothing, if these rooms have too few different puzzles or too few places. */
export function plotFor(
  random: Random,
  rooms: PlacedRoom[],
  difficulty: Difficulty,
): Plot | undefined {
  const [street, , hall] = rooms;
  const amounts = AMOUNTS[difficulty];
  const puzzles = choosePuzzles(random, rooms, integer(random, ...amounts.puzzles));
  if (!street || !hall || !puzzles) return undefined;

  const free = shuffled(
    random,
    rooms.flatMap((room) =>
      Object.keys(room.source.hidingPlaces).map((place) => ({ room, place })),
    ),
  ).filter(({ room, place }) => !puzzles.some((box) => box.room === room && box.place === place));
  const used = puzzles.map(({ room }) => room);
  /** Prefers a room that has nothing yet, so that the hunt covers the house. */
  const hide = (among: readonly PlacedRoom[]): Spot | undefined => {
    const spots = free.filter(({ room }) => among.includes(room));
    const spot = spots.find(({ room }) => !used.includes(room)) ?? spots[0];
    if (spot) used.push(...free.splice(free.indexOf(spot), 1).map(({ room }) => room));
    return spot;
  };

  const ways = shuffled(random, bottlenecks(street)).slice(0, amounts.doors);
  const core = [
    ...distancesFrom(hall, (from, to) => !isOutdoors(to) && !isAmong(ways, from, to)).keys(),
  ];
  const { keyRooms, behind } = openingOrder(random, street, ways);
  const doors = ways.flatMap((way) => {
    const key = hide(keyRooms.get(way) ?? []);
    return key ? { ...way, key } : [];
  });

  // Whatever else happens, something on the list or a key lies behind every locked door.
  const inside = rooms.slice(2);
  const list: Spot[] = [...puzzles];
  while (list.length < amounts.list) {
    const spot = hide(behind.find((zone) => !zone.some((room) => used.includes(room))) ?? inside);
    if (!spot) return undefined;
    list.push(spot);
  }
  if (behind.some((zone) => !zone.some((room) => used.includes(room)))) return undefined;

  const noted: PlacedRoom[] = [];
  for (const set of puzzles) {
    const { notes, glows, item } = set.puzzle;
    const others = [...distancesFrom(set.room).keys()].slice(1);
    const holders = others.filter(
      (room) => !noted.includes(room) && (!glows || room.source.noteHolder.glow),
    );
    set.notes = shuffled(random, holders.slice(0, NEARBY_ROOMS)).slice(0, notes.length);
    noted.push(...set.notes);
    set.item = item && hide(others.slice(0, NEARBY_ROOMS));
    if (set.notes.length < notes.length || (item && !set.item)) return undefined;
  }

  const [prize, nest] = [hide(inside), hide(core)];
  if (!prize || !nest || doors.length < amounts.doors) return undefined;
  return {
    doors,
    puzzles,
    list: shuffled(random, list),
    prize,
    nest,
    core,
    passage: farthestApart(random, core, ways),
  };
}

function choosePuzzles(
  random: Random,
  rooms: PlacedRoom[],
  count: number,
): SetPuzzle[] | undefined {
  const chosen: SetPuzzle[] = [];
  for (const room of shuffled(random, rooms)) {
    const { puzzle } = room.source;
    if (!puzzle || chosen.some((other) => kindOf(other.puzzle) === kindOf(puzzle))) continue;
    chosen.push({ room, place: puzzle.box, puzzle, notes: [] });
  }
  return chosen.length >= count ? chosen.slice(0, count) : undefined;
}

type Way = Pick<LockedDoor, 'near' | 'far'>;

function isAmong(ways: readonly Way[], a: PlacedRoom, b: PlacedRoom): boolean {
  return ways.some(({ near, far }) => (near === a && far === b) || (near === b && far === a));
}

/** The ways indoors that are the only way to whatever lies beyond them. */
function bottlenecks(street: PlacedRoom): Way[] {
  const depths = distancesFrom(street);
  return [...depths].flatMap(([near, depth]) =>
    [...near.exits.values()]
      .filter((far) => !isOutdoors(far) && (depths.get(far) ?? 0) > depth)
      .map((far) => ({ near, far }))
      .filter((way) => !distancesFrom(street, (a, b) => !isAmong([way], a, b)).has(way.far)),
  );
}

/**
 * Opens the doors one at a time, in an order that a player could. Each key may be hidden only in
 * rooms that are open by its turn, which is why the house can always be won.
 */
function openingOrder(
  random: Random,
  street: PlacedRoom,
  ways: readonly Way[],
): { keyRooms: Map<Way, PlacedRoom[]>; behind: PlacedRoom[][] } {
  const shut = [...ways];
  const reachable = (): PlacedRoom[] => [
    ...distancesFrom(street, (a, b) => !isAmong(shut, a, b)).keys(),
  ];
  const keyRooms = new Map<Way, PlacedRoom[]>();
  const behind: PlacedRoom[][] = [];
  while (shut.length > 0) {
    const open = reachable();
    const way = pick(
      random,
      shut.filter(({ near }) => open.includes(near)),
    );
    const newest = behind.at(-1);
    keyRooms.set(way, newest && chance(random, 0.6) ? newest : open);
    shut.splice(shut.indexOf(way), 1);
    behind.push(reachable().filter((room) => !open.includes(room)));
  }
  return { keyRooms, behind };
}

function farthestApart(
  random: Random,
  rooms: PlacedRoom[],
  ways: readonly Way[],
): [PlacedRoom, PlacedRoom] {
  const farthestFrom = (start: PlacedRoom): PlacedRoom =>
    [...distancesFrom(start, (a, b) => rooms.includes(b) && !isAmong(ways, a, b)).keys()].at(-1) ??
    start;
  const one = farthestFrom(pick(random, rooms));
  return [one, farthestFrom(one)];
}
