import { seedRandom } from '../../../kit/random.ts';
import { cluesIn, piecesIn } from '../prose.ts';
import { drawSecret } from '../puzzles/secrets.ts';
import type { Mistake } from './checks.ts';
import type { Content, Room, Thing } from './content.ts';

function pieceCount({ containers }: Content, id: string): number {
  const lock = containers.get(id)?.lock;
  return lock && lock.kind !== 'key' ? drawSecret(seedRandom(0), lock).pieces.length : 0;
}

function* blanksIn(content: Content, text: string, path: string[]): Iterable<Mistake> {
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
  return kind === 'door' ? ['rooms', 'doors', id] : ['rooms', 'rooms', room, 'scenery', name];
}

function* blanksCanBeFilled(content: Content): Iterable<Mistake> {
  for (const room of content.rooms.values()) {
    for (const fixture of room.fixtures) {
      yield* blanksIn(content, fixture.description, [...pathTo(room.id, fixture), 'description']);
    }
  }
  for (const { id, lock } of content.containers.values()) {
    if (lock) yield* blanksIn(content, lock.prompt, ['containers', id, 'lock', 'prompt']);
  }
}

function* locksAreFair(content: Content): Iterable<Mistake> {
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
function* keysAreNotLockedAway({ rooms, items, containers }: Content): Iterable<Mistake> {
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

function* essentialsAreAlwaysPlaced({ gameData, items }: Content): Iterable<Mistake> {
  for (const { id, size, byChance } of items.values()) {
    if (byChance && (size === undefined || gameData.targetItems.includes(id))) {
      const message = 'only candy that is off the list can be left to chance';
      yield { path: ['items', id, 'byChance'], message };
    }
  }
}

function* eggsCanBeFound({ gameData, rooms, grammar }: Content): Iterable<Mistake> {
  for (const [index, { room, fixture, verbs }] of gameData.eggs.entries()) {
    const path = ['gameData', 'eggs', index];
    if (!rooms.get(room)?.fixtures.some(({ name }) => name === fixture)) {
      yield { path: [...path, 'fixture'], message: `there is no "${fixture}" in "${room}"` };
    }
    for (const verb of verbs.filter((verb) => !(verb in grammar.verbs))) {
      yield { path: [...path, 'verbs'], message: `there is no "${verb}"` };
    }
  }
}

function* searchingVerbsExist({ gameData, grammar }: Content): Iterable<Mistake> {
  for (const verb of gameData.puzzles.searchingVerbs.filter((verb) => !(verb in grammar.verbs))) {
    yield { path: ['gameData', 'puzzles', 'searchingVerbs'], message: `there is no "${verb}"` };
  }
}

export const PUZZLE_CHECKS = [
  blanksCanBeFilled,
  locksAreFair,
  keysAreNotLockedAway,
  essentialsAreAlwaysPlaced,
  eggsCanBeFound,
  searchingVerbsExist,
];
