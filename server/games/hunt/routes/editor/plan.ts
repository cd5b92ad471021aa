/** The floor plan, storey by storey, with a button for everything that can be done on it. */
import type { Draft } from '../../editor/drafts.ts';
import type { Action } from '../../editor/edits/actions.ts';
import {
  beside,
  canJoin,
  doorBetween,
  HIGHEST_FLOOR,
  LOWEST_FLOOR,
  PLAN_SIZE,
  roomAt,
  roomsReached,
  type Square,
} from '../../editor/edits/floors.ts';
import { entry, roomOf } from '../../editor/edits/parts.ts';
import { storeyName } from '../../rules/floor-plan.ts';
import { DIRECTIONS, type Direction } from '../../rules/house/things.ts';
import { addressOf } from './place.ts';

export interface Button {
  label: string;
  press: Action;
}

/** One side of a room that has, or could have, a way out. */
export interface Way {
  direction: Direction;
  to: Link;
  join: Button | undefined;
  wall: Button | undefined;
  lock: Button | undefined;
  door: Link | undefined;
}

export interface Link {
  name: string;
  href: string;
}

interface Tile extends Link {
  id: string;
  picture: string | undefined;
  isStart: boolean;
  isOutdoors: boolean;
  isMoving: boolean;
  isCutOff: boolean;
  /** Each way is drawn once, by the room to its west, north or below. */
  ways: Way[];
  hasStairsDown: boolean;
}

interface Cell {
  room: Tile | undefined;
  free: Button | undefined;
}

export interface Plan {
  moving: string | undefined;
  /** By name, for a keyboard, which would otherwise pass every button on the way to one. */
  rooms: Link[];
  storeys: { name: string; isBelowGround: boolean; rows: Cell[][] }[];
  above: Button | undefined;
  below: Button | undefined;
  /** Rooms of an imported house that lie off the plan, or under another. */
  strays: Link[];
}

function roomLink({ id, document }: Draft, room: string): Link {
  return { name: roomOf(document, room).name, href: addressOf(id, { view: 'room', room }) };
}

export function waysOf(
  draft: Draft,
  room: string,
  sides: readonly Direction[] = DIRECTIONS,
): Way[] {
  const house = draft.document;
  const here = roomOf(house, room);
  return sides.flatMap((direction): Way[] => {
    const to = here.exits[direction] ?? roomAt(house, beside(here, direction));
    if (to === undefined || !entry(house.rooms, to)) return [];
    const isJoined = here.exits[direction] === to;
    if (!isJoined && !canJoin(house, room, direction, to)) return [];
    const both = `${here.name} and ${roomOf(house, to).name}`;
    const id = doorBetween(house, room, to);
    const door = id === undefined ? undefined : entry(house.doors, id);
    const button = (isShown: boolean, label: string, press: Action): Button | undefined =>
      isShown ? { label, press } : undefined;
    const way = {
      direction,
      to: roomLink(draft, to),
      join: button(!isJoined, `Join ${both}`, { do: 'join', room, direction, to }),
      wall: button(isJoined && !door, `Wall up the way between ${both}`, { do: 'wall', room, to }),
      lock: button(isJoined && !door, `Lock the way between ${both}`, { do: 'door', room, to }),
      door: door && {
        name: door.name,
        href: addressOf(draft.id, { view: 'room', room, kind: 'door', part: id }, 'thing'),
      },
    };
    return [way];
  });
}

/** With `moving`, the free squares are places to move that room to. */
export function planOf(draft: Draft, moving: string | undefined): Plan {
  const house = draft.document;
  const rooms = Object.values(house.rooms).filter(
    ({ floor }) => floor >= LOWEST_FLOOR && floor <= HIGHEST_FLOOR,
  );
  const floors = [...new Set(rooms.map(({ floor }) => floor))].sort((a, b) => b - a);
  const reached = roomsReached(house);
  const drawn = new Set<string>();
  const buildOn = (square: Square, where: string): Button =>
    moving === undefined
      ? { label: `Add a room ${where}`, press: { do: 'build', square } }
      : { label: `Move it ${where}`, press: { do: 'move', room: moving, square } };

  const cellAt = (square: Square): Cell => {
    const id = roomAt(house, square);
    if (id !== undefined) {
      drawn.add(id);
      return { room: tileOf(draft, id, moving, !reached.has(id)), free: undefined };
    }
    const [free] = DIRECTIONS.flatMap((direction) => {
      const next = entry(house.rooms, roomAt(house, beside(square, direction)) ?? '');
      return next ? buildOn(square, `${SEEN_FROM[direction]} ${next.name}`) : [];
    });
    return { room: undefined, free };
  };
  const columns = around(rooms.map(({ x }) => x));
  const storeys = floors.map((floor) => {
    const rows = around(rooms.filter((room) => room.floor === floor).map(({ y }) => y));
    return {
      name: storeyName(floor),
      isBelowGround: floor < 0,
      rows: rows.map((y) => columns.map((x) => cellAt({ floor, x, y }))),
    };
  });
  const newStorey = (from: number | undefined, direction: 'up' | 'down'): Button | undefined => {
    const room = rooms.find(({ floor }) => floor === from);
    const square = room && beside(room, direction);
    if (!square || square.floor < LOWEST_FLOOR || square.floor > HIGHEST_FLOOR) return undefined;
    return buildOn(square, direction === 'up' ? 'on a new storey above' : 'on a new storey below');
  };
  return {
    moving: moving === undefined ? undefined : roomOf(house, moving).name,
    rooms: Object.keys(house.rooms)
      .map((id) => roomLink(draft, id))
      .sort((a, b) => a.name.localeCompare(b.name)),
    storeys,
    above: newStorey(floors[0], 'up'),
    below: newStorey(floors.at(-1), 'down'),
    strays: Object.keys(house.rooms)
      .filter((id) => !drawn.has(id))
      .map((id) => roomLink(draft, id)),
  };
}

/** Where a square is, to the room that lies in each direction from it. */
const SEEN_FROM: Record<Direction, string> = {
  north: 'south of',
  east: 'west of',
  south: 'north of',
  west: 'east of',
  up: 'below',
  down: 'above',
};

function tileOf(draft: Draft, id: string, moving: string | undefined, isCutOff: boolean): Tile {
  const { picture, wayIn, exits } = roomOf(draft.document, id);
  return {
    ...roomLink(draft, id),
    id,
    picture,
    isStart: id === draft.document.startRoom,
    isOutdoors: wayIn !== undefined,
    isMoving: id === moving,
    isCutOff,
    ways: moving === undefined ? waysOf(draft, id, ['east', 'south', 'up']) : [],
    hasStairsDown: exits.down !== undefined,
  };
}

/** From one before the least to one after the most. */
function around(values: number[]): number[] {
  const least = Math.min(...values);
  const span = Math.min(Math.max(...values) - least + 1, PLAN_SIZE);
  return Array.from({ length: span + 2 }, (_, index) => least - 1 + index);
}
