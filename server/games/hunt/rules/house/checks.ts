/** What a house must get right beyond the shape of its document. */
import { seedRandom } from '../../../kit/random.ts';
import { nounsCalled, wordsOf } from '../parser/words.ts';
import { cluesIn, piecesIn, segmentsOf } from '../prose.ts';
import { drawSecret } from '../puzzles/secrets.ts';
import {
  type Content,
  type Item,
  lookUp,
  missing,
  type Problem,
  type Problems,
  type Room,
  type Thing,
} from './content.ts';

type Check = (content: Content) => Problems;

/** Whatever follows a reference waits until every reference leads somewhere. */
export function problemsIn(content: Content): Problem[] {
  const run = (checks: readonly Check[]): Problem[] =>
    checks.flatMap((check) => [...check(content)]);
  const broken = run([listReferences, roomReferences, itemReferences]);
  const ofFeatures = content.features.flatMap((feature) => feature.check ?? []);
  return [
    ...broken,
    ...run([verbReferences, cluesAreForHiddenItems, highlightsNameOneThing, blanksCanBeFilled]),
    ...run([
      locksAreFair,
      keysAreNotLockedAway,
      essentialsAreAlwaysPlaced,
      eggsCanBeFound,
      everythingStartsSomewhere,
    ]),
    ...(broken.length > 0 ? [] : run([everyRoomCanBeReached, ...ofFeatures])),
  ];
}

function* listReferences({ house, rooms, items }: Content): Problems {
  yield* missing(rooms, house.startRoom, 'startRoom');
  for (const id of house.list) {
    if (items.get(id)?.size === undefined) {
      yield { path: ['list'], message: `there is no treasure "${id}"` };
    }
  }
}

function* roomReferences({ rooms, items, containers }: Content): Problems {
  for (const { id, room } of containers.values()) {
    yield* missing(rooms, room, 'containers', id, 'room');
  }
  for (const room of rooms.values()) {
    for (const { direction, to } of room.exits) {
      if (!rooms.get(to)?.exits.some((back) => back.to === room.id)) {
        const path = ['rooms', room.id, 'exits', direction];
        yield { path, message: `there is no room "${to}" with a way back` };
      }
    }
    for (const door of room.fixtures.filter((fixture) => fixture.kind === 'door')) {
      yield* missing(items, door.key, 'doors', door.id, 'key');
      if (!room.exits.some((exit) => exit.door === door)) {
        yield { path: ['doors', door.id, 'between'], message: 'no exit joins these' };
      }
    }
  }
}

function* itemReferences({ house, rooms, items, containers }: Content): Problems {
  const sizes = new Set(Object.keys(house.sizes));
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

function* cluesAreForHiddenItems({ rooms, items }: Content): Problems {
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
      yield* missing(hidden, id, 'doors', door.id, 'lockedMessage');
    }
  }
}

function* verbReferences({ house, grammar }: Content): Problems {
  const verbs = new Set(Object.keys(grammar.verbs));
  for (const verb of Object.keys(house.replies)) yield* missing(verbs, verb, 'replies', verb);
  for (const verb of house.searchingVerbs) yield* missing(verbs, verb, 'searchingVerbs');
}

function* everythingStartsSomewhere({ house, items, features }: Content): Problems {
  const placedLater = features.flatMap((feature) => feature.supplies?.(house) ?? []);
  for (const { id, start } of items.values()) {
    if (start === 'nowhere' && (!placedLater.includes(id) || house.list.includes(id))) {
      yield { path: ['items', id, 'start'], message: 'nothing is sure to bring it into play' };
    }
  }
}

function* highlightsNameOneThing({ rooms, everywhere, grammar }: Content): Problems {
  for (const room of rooms.values()) {
    for (const { text, command } of segmentsOf(room.description)) {
      if (command !== `examine ${text}`) continue;
      const found = nounsCalled(wordsOf(grammar, text), [...room.fixtures, ...everywhere]);
      if (found.length !== 1) {
        const path = ['rooms', room.id, 'description'];
        yield { path, message: `[${text}] fits ${found.length} things here` };
      }
    }
  }
}

/** Counts a key as found only once every place where a seed could hide it can be reached. */
function* everyRoomCanBeReached(content: Content): Problems {
  const reached = new Set([content.house.startRoom]);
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
      yield { path: ['rooms', id], message: 'some seeds leave no way in' };
    }
  }
}

function startingRooms({ containers }: Content, { start }: Item): string[] {
  const ids = Array.isArray(start) ? start : [start.slice(start.indexOf(':') + 1)];
  return ids.map((id) => containers.get(id)?.room ?? id);
}

function pieceCount({ containers }: Content, id: string): number {
  const lock = containers.get(id)?.lock;
  return lock && lock.kind !== 'key' ? drawSecret(seedRandom(0), lock).pieces.length : 0;
}

function* blanksIn(content: Content, text: string, path: string[]): Problems {
  for (const { lock, index } of piecesIn(text)) {
    if (index >= pieceCount(content, lock)) {
      yield { path, message: `there is no lock "${lock}" with a piece ${index}` };
    }
  }
  for (const id of cluesIn(text)) {
    if (!Array.isArray(content.items.get(id)?.start)) {
      yield { path, message: `there is no hidden item "${id}"` };
    }
  }
}

function pathTo(room: string, { kind, id, name }: Thing): string[] {
  if (kind === 'container') return ['containers', id];
  return kind === 'door' ? ['doors', id] : ['rooms', room, 'scenery', name];
}

function* blanksCanBeFilled(content: Content): Problems {
  for (const room of content.rooms.values()) {
    for (const fixture of room.fixtures) {
      yield* blanksIn(content, fixture.description, [...pathTo(room.id, fixture), 'description']);
    }
  }
  for (const { id, lock } of content.containers.values()) {
    if (lock) yield* blanksIn(content, lock.prompt, ['containers', id, 'lock', 'prompt']);
  }
}

function* locksAreFair(content: Content): Problems {
  const rooms = [...content.rooms.values()];
  for (const { id, room, lid, lock } of content.containers.values()) {
    const path = ['containers', id, 'lock'];
    if (lock && !lid) yield { path, message: 'only a container with a lid can have one' };
    if (lock?.kind === 'key' && !content.items.has(lock.key)) {
      yield { path: [...path, 'key'], message: `there is no "${lock.key}"` };
    }
    if (!lock || lock.kind === 'key') continue;
    const piecesAmong = (list: Room[]): number[] =>
      piecesIn(list.flatMap(({ fixtures }) => fixtures.map(readableText)).join())
        .filter((piece) => piece.lock === id)
        .map(({ index }) => index);
    const shown = piecesAmong(rooms);
    for (let index = 0; index < pieceCount(content, id); index++) {
      if (!shown.includes(index)) yield { path, message: `piece ${index} is shown nowhere` };
    }
    if (piecesAmong(rooms.filter((other) => other.id !== room)).length === 0) {
      yield { path, message: 'no other room has a clue to it' };
    }
  }
}

function readableText(thing: Thing): string {
  return `${thing.description} ${thing.kind === 'container' ? (thing.lock?.prompt ?? '') : ''}`;
}

/** With no key behind a lock, being able to reach every room means being able to open everything. */
function* keysAreNotLockedAway({ rooms, items, containers }: Content): Problems {
  const keys = [
    ...[...rooms.values()].flatMap(({ exits }) => exits.flatMap(({ door }) => door?.key ?? [])),
    ...[...containers.values()].flatMap(({ lock }) => (lock?.kind === 'key' ? lock.key : [])),
  ];
  for (const key of keys) {
    const spots = [items.get(key)?.start ?? []].flat();
    if (spots.some((spot) => containers.get(spot.replace('container:', ''))?.lock)) {
      yield { path: ['items', key, 'start'], message: 'a key cannot start behind a lock' };
    }
  }
}

function* essentialsAreAlwaysPlaced({ house, items }: Content): Problems {
  for (const { id, size, byChance } of items.values()) {
    if (byChance && (size === undefined || house.list.includes(id))) {
      const message = 'only treasure that is off the list can be left to chance';
      yield { path: ['items', id, 'byChance'], message };
    }
  }
}

function* eggsCanBeFound({ house, rooms, grammar }: Content): Problems {
  for (const [index, { room, fixture, verbs }] of house.eggs.entries()) {
    const path = ['eggs', index];
    if (!rooms.get(room)?.fixtures.some(({ name }) => name === fixture)) {
      yield { path: [...path, 'fixture'], message: `there is no "${fixture}" in "${room}"` };
    }
    for (const verb of verbs.filter((verb) => !(verb in grammar.verbs))) {
      yield { path: [...path, 'verbs'], message: `there is no "${verb}"` };
    }
  }
}
