/** What the editor's buttons do to a house. */
import { z } from 'zod';
import { DIRECTIONS } from '../../rules/house/things.ts';
import type { HouseDocument } from '../../rules/index.ts';
import { deletePart, titleOf } from './deleting.ts';
import { renewDirections } from './directions.ts';
import { addRoom, HIGHEST_FLOOR, join, LOWEST_FLOOR, moveRoom, wallUp } from './floors.ts';
import {
  addDoor,
  addHidingPlace,
  addItem,
  addKey,
  addLock,
  addScenery,
  addTreasure,
  LOCK_KINDS,
  renewPlainClues,
} from './furnishing.ts';
import { type Part, partSchema, roomOf } from './parts.ts';
import { renewButtons } from './plain-text.ts';

const room = z.string();
const square = z.object({
  floor: z.int().min(LOWEST_FLOOR).max(HIGHEST_FLOOR),
  x: z.int().min(-1),
  y: z.int().min(-1),
});
const thing = z.enum(['scenery', 'hiding place', 'treasure', 'key', 'item']);

export const actionSchema = z.discriminatedUnion('do', [
  z.object({ do: z.literal('build'), square }),
  z.object({ do: z.literal('move'), room, square }),
  z.object({ do: z.literal('start'), room }),
  z.object({ do: z.literal('join'), room, direction: z.enum(DIRECTIONS), to: room }),
  z.object({ do: z.literal('wall'), room, to: room }),
  z.object({ do: z.literal('door'), room, to: room }),
  z.object({ do: z.literal('add'), room, thing }),
  z.object({ do: z.literal('lock'), container: z.string(), kind: z.enum(LOCK_KINDS) }),
  z.object({ do: z.literal('delete'), part: partSchema }),
]);

export type Action = z.infer<typeof actionSchema>;

export interface Outcome {
  /** Completes "Undo …". */
  label: string;
  /** What the author will want to write about next. */
  made?: Part;
  /** The room on whose square of the plan it happened. */
  room?: string;
}

export function act(house: HouseDocument, action: Action): Outcome {
  const name = (id: string): string => `the ${roomOf(house, id).name}`;
  switch (action.do) {
    case 'build': {
      const room = addRoom(house, action.square);
      return { label: `adding ${name(room)}`, room };
    }
    case 'move':
      moveRoom(house, action.room, action.square);
      return { label: `moving ${name(action.room)}` };
    case 'start':
      house.startRoom = action.room;
      return { label: `starting in ${name(action.room)}` };
    case 'join':
      join(house, action.room, action.direction, action.to);
      return { label: `joining ${name(action.room)} to ${name(action.to)}` };
    case 'wall':
      wallUp(house, action.room, action.to);
      return { label: `walling up a way out of ${name(action.room)}` };
    case 'door':
      return { label: 'adding a door and its key', made: addDoor(house, action.room, action.to) };
    case 'add': {
      const label = `adding to ${name(action.room)}`;
      return { label, made: addThing(house, action.room, action.thing) };
    }
    case 'lock':
      return { label: 'adding a lock', made: addLock(house, action.container, action.kind) };
    case 'delete': {
      const label = `deleting ${titleOf(house, action.part)}`;
      deletePart(house, action.part);
      return { label };
    }
  }
}

function addThing(house: HouseDocument, room: string, kind: z.infer<typeof thing>): Part {
  const start = `room:${room}` as const;
  if (kind === 'scenery') return addScenery(house, room);
  if (kind === 'hiding place') return addHidingPlace(house, room);
  if (kind === 'key') return { kind: 'item', id: addKey(house, room) };
  if (kind === 'item') return { kind, id: addItem(house, ['rope', 'candle', 'map'], { start }) };
  const id = addTreasure(house, start);
  house.list.push(id);
  return { kind: 'item', id };
}

/** Brings up to date the texts that follow from names. It ends every edit. */
export function settle(before: HouseDocument, house: HouseDocument): void {
  renewDirections(before, house);
  renewButtons(before, house);
  renewPlainClues(before, house);
}
