/** Lays the visited rooms out for drawing, storey above storey. It sees nothing but the view's map. */
import type { MapDoor, MapRoom } from './hunt-view.ts';

/** It holds a name on two lines. */
const ROOM = { width: 82, height: 30 };
/** A grid square: a room, and the gap that its doors cross. */
const SQUARE = { width: 96, height: 44 };
const MARGIN = 6;
const TITLE_HEIGHT = 19;
/** Keeps the first few rooms from being drawn huge. */
const FEWEST_COLUMNS = 3;

/** Where each way out is marked, in squares from the room's centre. */
const DOOR_OFFSETS: Record<string, readonly [number, number]> = {
  north: [0, -0.5],
  south: [0, 0.5],
  east: [0.5, 0],
  west: [-0.5, 0],
  up: [0.3, -0.5],
  down: [0.3, 0.5],
};

interface PlanDoor {
  direction: string;
  state: 'explored' | 'unexplored' | 'locked';
  x: number;
  y: number;
}

export interface PlanRoom extends Pick<MapRoom, 'id' | 'name' | 'here'> {
  /** The top left corner. */
  x: number;
  y: number;
  doors: PlanDoor[];
  /** "Ground floor. Exits north: Foyer; east: locked." */
  inWords: string;
}

export interface FloorPlan {
  width: number;
  height: number;
  roomSize: typeof ROOM;
  storeys: { name: string; y: number }[];
  /** In the order visited, so that a new room is added last and the rest are not redrawn. */
  rooms: PlanRoom[];
}

export function floorPlanOf(map: readonly MapRoom[]): FloorPlan {
  const columns = spanOf(map.map(({ x }) => x));
  const width = Math.max(columns.count, FEWEST_COLUMNS) * SQUARE.width + 2 * MARGIN;
  const left = (width - columns.count * SQUARE.width) / 2;
  const storeys: FloorPlan['storeys'] = [];
  const rooms: PlanRoom[] = [];
  let height = 0;

  for (const floor of [...new Set(map.map((room) => room.floor))].sort((a, b) => b - a)) {
    const onFloor = map.filter((room) => room.floor === floor);
    const rows = spanOf(onFloor.map(({ y }) => y));
    storeys.push({ name: storeyName(floor), y: height });
    for (const room of onFloor) {
      const x = left + (room.x - columns.first + 0.5) * SQUARE.width;
      const y = height + TITLE_HEIGHT + (room.y - rows.first + 0.5) * SQUARE.height;
      rooms[map.indexOf(room)] = planRoom(map, room, x, y);
    }
    height += TITLE_HEIGHT + rows.count * SQUARE.height;
  }
  return { width, height: height + MARGIN, roomSize: ROOM, storeys, rooms };
}

function planRoom(map: readonly MapRoom[], room: MapRoom, x: number, y: number): PlanRoom {
  const { id, name, here, floor } = room;
  const doors = room.doors.map((door): PlanDoor => {
    const [across, down] = DOOR_OFFSETS[door.direction] ?? [0, 0];
    const at = { x: Math.round(x + across * SQUARE.width), y: y + down * SQUARE.height };
    return { direction: door.direction, state: stateOf(door), ...at };
  });
  const ways = room.doors.map((door) => {
    const beyond = map.find((other) => other.id === door.to);
    return `${door.direction}: ${beyond && !door.locked ? beyond.name : stateOf(door)}`;
  });
  const inWords = `${storeyName(floor)}. Exits ${ways.join('; ')}.`;
  return { id, name, here, x: x - ROOM.width / 2, y: y - ROOM.height / 2, doors, inWords };
}

function stateOf({ to, locked }: MapDoor): PlanDoor['state'] {
  if (locked) return 'locked';
  return to ? 'explored' : 'unexplored';
}

export function storeyName(floor: number): string {
  if (floor === 0) return 'Ground floor';
  if (Math.abs(floor) === 1) return floor > 0 ? 'Upstairs' : 'Below ground';
  return `${Math.abs(floor)} floors ${floor > 0 ? 'up' : 'down'}`;
}

function spanOf(values: number[]): { first: number; count: number } {
  const first = Math.min(...values);
  return { first, count: Math.max(...values) - first + 1 };
}
