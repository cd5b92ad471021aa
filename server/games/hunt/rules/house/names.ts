/** Whether a player can type each name, and tell it from the others in sight. */
import { matchesFor } from '../parser/grammar.ts';
import { resolvePhrase } from '../parser/phrases.ts';
import { type Noun, stem } from '../parser/words.ts';
import type { Content, Item, Problem, Problems, Room, Thing } from './content.ts';
import { sentence, the } from './wording.ts';

/** Each word of a command is looked up among all that is in sight, and tried on every lock. */
const MAX_FIXTURES_IN_ROOM = 320;
const MAX_FIXTURES = 3000;
const MAX_LOCKS_IN_ROOM = 12;

export function pathTo(
  { house }: Content,
  room: string,
  { kind, id, name }: Thing,
): Problem['path'] {
  if (kind !== 'scenery') return [`${kind}s`, id];
  const index = house.rooms[room]?.scenery.findIndex((each) => each.name === name) ?? -1;
  return index < 0 ? ['rooms', room] : ['rooms', room, 'scenery', index];
}

export function* roomsAreNotCrowded({ rooms }: Content): Problems {
  if ([...rooms.values()].flatMap(({ fixtures }) => fixtures).length > MAX_FIXTURES) {
    yield {
      path: ['rooms'],
      message: `A house can have at most ${MAX_FIXTURES} things and details.`,
    };
  }
  for (const room of rooms.values()) {
    const locks = room.fixtures.filter((thing) => thing.kind === 'container' && thing.lock);
    const limits = [
      [room.fixtures.length, MAX_FIXTURES_IN_ROOM, 'things and details'],
      [locks.length, MAX_LOCKS_IN_ROOM, 'locks'],
    ] as const;
    for (const [, most, what] of limits.filter(([count, most]) => count > most)) {
      yield {
        path: ['rooms', room.id],
        message: sentence(`${the(room)} can have at most ${most} ${what}`),
      };
    }
  }
}

export function* namesCanBeTyped(content: Content): Problems {
  const { rooms, items, grammar } = content;
  const untypable = ({ name }: Noun, path: Problem['path']): Problem => ({
    path: [...path, 'name'],
    message: `A player could not type “${name}” as a name. Add a word to it.`,
  });
  const roomNames = new Set<string>();
  for (const room of rooms.values()) {
    const [match] = matchesFor(grammar, ['go', 'to', ...room.nameWords]);
    const isTaken = match?.direction !== undefined;
    if (isTaken || !isTypable(room)) yield untypable(room, ['rooms', room.id]);
    else if (roomNames.has(soundOf(room))) {
      const message = `Two rooms are called “${room.name}”, and a player could not tell them apart.`;
      yield { path: ['rooms', room.id, 'name'], message };
    }
    roomNames.add(soundOf(room));

    const names = new Set<string>();
    const things = [
      ...room.fixtures,
      ...[...items.values()].filter((item) => mayStartIn(room, item)),
    ];
    for (const thing of things) {
      const path = pathTo(content, room.id, thing);
      // A detail only answers when nothing else does.
      if (path[0] === 'rooms' && path.length === 2) continue;
      if (!isTypable(thing)) yield untypable(thing, path);
      else if (names.has(soundOf(thing))) {
        const message = `Two things in ${the(room)} can be called “${thing.name}”, and a player could not tell them apart.`;
        yield { path: [...path, 'name'], message };
      }
      names.add(soundOf(thing));
    }
  }
}

function isTypable(noun: Noun): boolean {
  const alone = { inSight: [noun], likely: [], it: [], sizeOf: () => undefined };
  const resolution = resolvePhrase(noun.nameWords, alone);
  return resolution.kind === 'found' && !resolution.isGuess;
}

/** Neither the order of a name's words nor a plural tells it from another. */
export function soundOf({ nameWords }: Noun): string {
  return [...new Set(nameWords.map(stem))].sort().join(' ');
}

function mayStartIn({ id, fixtures }: Room, { start }: Item): boolean {
  const spots = Array.isArray(start) ? start : [start.replace(/^container:/, '')];
  return (
    start === `room:${id}` ||
    fixtures.some((thing) => thing.kind === 'container' && spots.includes(thing.id))
  );
}
