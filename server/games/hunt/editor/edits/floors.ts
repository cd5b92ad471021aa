/** Placing rooms and joining them. Like every edit, these change a document in place and nothing else. */
import { Refusal } from '../../../../platform/refusal.ts';
import { DIRECTIONS, type Direction } from '../../rules/house/things.ts';
import type { HouseDocument } from '../../rules/index.ts';
import { type Door, doorsOf, entry, newId, newName, type Room, roomOf } from './parts.ts';

export interface Square {
  floor: number;
  x: number;
  y: number;
}

/** Squares along each side of a storey. */
export const PLAN_SIZE = 12;
export const LOWEST_FLOOR = -3;
export const HIGHEST_FLOOR = 5;

const STEPS: Record<Direction, Square & { back: Direction }> = {
  north: { floor: 0, x: 0, y: -1, back: 'south' },
  east: { floor: 0, x: 1, y: 0, back: 'west' },
  south: { floor: 0, x: 0, y: 1, back: 'north' },
  west: { floor: 0, x: -1, y: 0, back: 'east' },
  up: { floor: 1, x: 0, y: 0, back: 'down' },
  down: { floor: -1, x: 0, y: 0, back: 'up' },
};

export function roomAt({ rooms }: HouseDocument, { floor, x, y }: Square): string | undefined {
  return Object.entries(rooms).find(
    ([, at]) => at.floor === floor && at.x === x && at.y === y,
  )?.[0];
}

export function beside({ floor, x, y }: Square, direction: Direction): Square {
  const step = STEPS[direction];
  return { floor: floor + step.floor, x: x + step.x, y: y + step.y };
}

export function waysOutOf({ exits }: Room): [Direction, string][] {
  return Object.entries(exits) as [Direction, string][];
}

export function doorBetween(house: HouseDocument, one: string, other: string): string | undefined {
  const joins = (ends: string[]): boolean => ends.includes(one) && ends.includes(other);
  return doorsOf(house).find(([, { between }]) => joins(between))?.[0];
}

/** The rooms that a player could walk to, with every key but this door's. */
export function roomsReached(house: HouseDocument, shut?: Door): Set<string> {
  const { passages, eras, power } = house.features ?? {};
  const ways = [
    ...(passages?.between ?? []).map((ends) => ends.map(({ room }) => room)),
    ...(eras?.pairs ?? []).map(({ past, present }) => [past, present]),
    ...(power?.ways ?? []).map(({ between }) => between),
  ];
  const reached = new Set([house.startRoom]);
  for (const id of reached) {
    const exits = Object.values(entry(house.rooms, id)?.exits ?? {});
    for (const to of [...exits, ...ways.filter((ends) => ends.includes(id)).flat()]) {
      if (!(shut?.between.includes(id) && shut.between.includes(to))) reached.add(to);
    }
  }
  return reached;
}

/** Whether a way could be made: neither room has one on that side, or to the other. */
export function canJoin(
  house: HouseDocument,
  from: string,
  direction: Direction,
  to: string,
): boolean {
  const { exits } = roomOf(house, from);
  const isFree = !exits[direction] && !roomOf(house, to).exits[STEPS[direction].back];
  return isFree && from !== to && !Object.values(exits).includes(to);
}

export function join(house: HouseDocument, from: string, direction: Direction, to: string): void {
  if (roomOf(house, from).exits[direction] === to) return;
  if (!canJoin(house, from, direction, to)) {
    throw new Refusal('conflict', 'One of those rooms already has a way out on that side.');
  }
  roomOf(house, from).exits[direction] = to;
  roomOf(house, to).exits[STEPS[direction].back] = from;
}

export function wallUp(house: HouseDocument, one: string, other: string): void {
  const door = entry(house.doors, doorBetween(house, one, other) ?? '');
  if (door) throw new Refusal('conflict', `The ${door.name} is in the way. Delete it first.`);
  closeWay(house, one, other);
  closeWay(house, other, one);
}

function closeWay(house: HouseDocument, from: string, to: string): void {
  const room = entry(house.rooms, from);
  if (!room) return;
  for (const [direction, beyond] of waysOutOf(room)) {
    if (beyond !== to) continue;
    delete room.exits[direction];
    if (room.wayIn === direction) setOutdoors(house, room, true);
  }
}

/** A room is outdoors if it has a way in, which should lead indoors. */
export function setOutdoors(house: HouseDocument, room: Room, isOutdoors: boolean): void {
  const ways = waysOutOf(room);
  const inwards = ways.find(([, to]) => !entry(house.rooms, to)?.wayIn) ?? ways[0];
  if (isOutdoors) room.wayIn = inwards?.[0] ?? 'north';
  else delete room.wayIn;
}

/** It is joined to a neighbour, so that the house can still be won. */
export function addRoom(house: HouseDocument, square: Square): string {
  const id = newId(house.rooms, 'room');
  const name = newName(Object.values(house.rooms), ['New room']);
  const room = { name, ...square, description: 'A bare room.', exits: {} };
  place(house, room, square);
  house.rooms[id] = room;
  joinAnyNeighbour(house, id);
  return id;
}

/** It stays joined to the rooms that are still beside it, and keeps its stairs on the same storey. */
export function moveRoom(house: HouseDocument, id: string, square: Square): void {
  const room = roomOf(house, id);
  const keepsStairs = room.floor === square.floor;
  const ways = waysOutOf(room).filter(([way]) => !(keepsStairs && STEPS[way].floor !== 0));
  place(house, room, square);
  for (const [, to] of ways) {
    closeWay(house, id, to);
    closeWay(house, to, id);
  }
  for (const [, to] of ways) {
    const side = DIRECTIONS.find((side) => roomAt(house, beside(room, side)) === to);
    if (side && canJoin(house, id, side, to)) join(house, id, side, to);
    else wallUp(house, id, to);
  }
  if (waysOutOf(room).length === 0) joinAnyNeighbour(house, id);
  if (room.wayIn && !room.exits[room.wayIn]) setOutdoors(house, room, true);
}

/** A square may lie one past the west or north edge, and then the whole house shifts to make room. */
function place(house: HouseDocument, room: Room, square: Square): void {
  if (roomAt(house, square)) throw new Refusal('conflict', 'There is already a room there.');
  Object.assign(room, square);
  const rooms = new Set([...Object.values(house.rooms), room]);
  for (const axis of ['x', 'y'] as const) {
    const values = [...rooms].map((room) => room[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    if (most - least >= PLAN_SIZE && [least, most].includes(square[axis])) {
      throw new Refusal('invalid', `A house can be ${PLAN_SIZE} rooms across at most.`);
    }
    if (square[axis] < 0) for (const room of rooms) room[axis] -= square[axis];
  }
}

function joinAnyNeighbour(house: HouseDocument, id: string): void {
  for (const direction of DIRECTIONS) {
    const to = roomAt(house, beside(roomOf(house, id), direction));
    if (to !== undefined && canJoin(house, id, direction, to)) {
      join(house, id, direction, to);
      return;
    }
  }
}
