import { ACTIONS } from '../actions/table.ts';
import { nounsCalled, wordsOf } from '../parser/words.ts';
import { cluesIn, segmentsOf } from '../prose.ts';
import { type Content, type Item, lookUp } from './content.ts';
import { LIVING_CHECKS } from './living-checks.ts';
import { PUZZLE_CHECKS } from './puzzle-checks.ts';

export interface Mistake {
  /** The file, then the way to the field. */
  path: readonly PropertyKey[];
  message: string;
}

type Mistakes = Iterable<Mistake>;

function* missing(table: { has(id: string): boolean }, id: string, ...path: string[]): Mistakes {
  if (!table.has(id)) yield { path, message: `there is no "${id}"` };
}

function* gameDataReferences({ gameData, rooms, items }: Content): Mistakes {
  yield* missing(rooms, gameData.startRoom, 'gameData', 'startRoom');
  for (const id of gameData.targetItems) {
    if (items.get(id)?.size === undefined) {
      yield { path: ['gameData', 'targetItems'], message: `there is no candy "${id}"` };
    }
  }
}

function* roomReferences({ rooms, items, containers }: Content): Mistakes {
  for (const { id, room } of containers.values()) {
    yield* missing(rooms, room, 'containers', id, 'room');
  }
  for (const room of rooms.values()) {
    for (const { direction, to } of room.exits) {
      if (!rooms.get(to)?.exits.some((back) => back.to === room.id)) {
        const path = ['rooms', 'rooms', room.id, 'exits', direction];
        yield { path, message: `there is no room "${to}" with a way back` };
      }
    }
    for (const door of room.fixtures.filter((fixture) => fixture.kind === 'door')) {
      yield* missing(items, door.key, 'rooms', 'doors', door.id, 'key');
      if (!room.exits.some((exit) => exit.door === door)) {
        yield { path: ['rooms', 'doors', door.id, 'between'], message: 'no exit joins these' };
      }
    }
  }
}

function* itemReferences({ gameData, rooms, items, containers }: Content): Mistakes {
  const sizes = new Set(Object.keys(gameData.sizes));
  const places = new Set([
    'nowhere',
    ...[...rooms.keys()].map((id) => `room:${id}`),
    ...[...containers.keys()].map((id) => `container:${id}`),
  ]);
  for (const { id, size, start } of items.values()) {
    const path = ['items', id, 'start'];
    if (size !== undefined) yield* missing(sizes, size, 'items', id, 'size');
    if (!Array.isArray(start)) yield* missing(places, start, ...path);
    else {
      for (const spot of start.filter((spot) => !containers.get(spot)?.clue)) {
        yield { path, message: `there is no container "${spot}" with a clue` };
      }
    }
  }
}

function* cluesAreForHiddenItems({ rooms, items }: Content): Mistakes {
  const hidden = new Set(
    [...items.values()].filter((i) => Array.isArray(i.start)).map((i) => i.id),
  );
  for (const item of items.values()) {
    for (const id of cluesIn(item.description)) {
      yield* missing(hidden, id, 'items', item.id, 'description');
    }
  }
  for (const { door } of [...rooms.values()].flatMap((room) => room.exits)) {
    if (!door) continue;
    for (const id of cluesIn(door.lockedMessage)) {
      yield* missing(hidden, id, 'rooms', 'doors', door.id, 'lockedMessage');
    }
  }
}

function* verbsDoSomething({ grammar }: Content): Mistakes {
  for (const [id, verb] of Object.entries(grammar.verbs)) {
    if (!(id in ACTIONS) && verb.reply === undefined) {
      yield {
        path: ['commands', 'verbs', id, 'reply'],
        message: 'a verb with no action needs one',
      };
    }
  }
}

function* highlightsNameOneThing({ rooms, everywhere, grammar }: Content): Mistakes {
  for (const room of rooms.values()) {
    for (const { text, command } of segmentsOf(room.description)) {
      if (command !== `examine ${text}`) continue;
      const found = nounsCalled(wordsOf(grammar, text), [...room.fixtures, ...everywhere]);
      if (found.length !== 1) {
        const path = ['rooms', 'rooms', room.id, 'description'];
        yield { path, message: `[${text}] fits ${found.length} things here` };
      }
    }
  }
}

/** Counts a key as found only once every place where a seed could hide it can be reached. */
function* everyRoomCanBeReached(content: Content): Mistakes {
  const reached = new Set([content.gameData.startRoom]);
  const canFind = (key: string): boolean =>
    startingRooms(content, lookUp(content.items, key)).every((room) => reached.has(room));
  for (let before = 0; before < reached.size; ) {
    before = reached.size;
    for (const { to, door } of [...reached].flatMap((id) => lookUp(content.rooms, id).exits)) {
      if (!door || canFind(door.key)) reached.add(to);
    }
  }
  for (const id of content.rooms.keys()) {
    if (!reached.has(id)) {
      yield { path: ['rooms', 'rooms', id], message: 'some seeds leave no way in' };
    }
  }
}

function startingRooms({ containers }: Content, { start }: Item): string[] {
  const ids = Array.isArray(start) ? start : [start.slice(start.indexOf(':') + 1)];
  return ids.map((id) => containers.get(id)?.room ?? id);
}

/** Run in order, so each may rely on those before it. */
export const CHECKS: readonly ((content: Content) => Mistakes)[] = [
  gameDataReferences,
  roomReferences,
  itemReferences,
  cluesAreForHiddenItems,
  verbsDoSomething,
  highlightsNameOneThing,
  everyRoomCanBeReached,
  ...PUZZLE_CHECKS,
  ...LIVING_CHECKS,
];
