/** Whether a house can be won from its clues, whatever the seed. */

import { seedRandom } from '../../../kit/random.ts';
import { piecesIn } from '../prose.ts';
import type { Container, Content, Problems, Room, Thing } from './content.ts';
import { lookUp, missing } from './content.ts';
import type { Lock } from './locks.ts';
import { drawSecret, isCoded } from './locks.ts';

export function pieceCount({ containers }: Content, id: string): number {
  const lock = containers.get(id)?.lock;
  return isCoded(lock) ? drawSecret(seedRandom(0), lock).pieces.length : 0;
}

/** A riddle can be answered without its clue, and a lone one can be asked in the lock's own words. */
function piecesNeeded(content: Content, id: string): number[] {
  const lock = content.containers.get(id)?.lock;
  if (lock?.kind === 'riddle') return lock.riddles.length > 1 ? [0] : [];
  return [...Array(pieceCount(content, id)).keys()];
}

/** The pieces of a lock's answer that can be read in these rooms. */
function piecesShown(rooms: readonly Room[], id: string): Set<number> {
  const textOf = (thing: Thing): string =>
    [thing.description, thing.glow, thing.kind === 'container' && thing.lock?.prompt].join(' ');
  const pieces = piecesIn(rooms.flatMap(({ fixtures }) => fixtures.map(textOf)).join());
  return new Set(pieces.filter(({ lock }) => lock === id).map(({ index }) => index));
}

export function* locksAreFair(content: Content): Problems {
  const rooms = [...content.rooms.values()];
  for (const container of content.containers.values()) {
    const { id, room, lid, lock } = container;
    if (!lock) continue;
    const path = ['containers', id, 'lock'];
    if (!lid && !('verbs' in lock))
      yield { path, message: 'only a container with a lid can have one' };
    yield* partsExist(content, container, lock);
    if (!isCoded(lock)) continue;
    const shown = piecesShown(rooms, id);
    for (const index of piecesNeeded(content, id)) {
      if (!shown.has(index)) yield { path, message: `piece ${index} is shown nowhere` };
    }
    if (
      lock.kind !== 'riddle' &&
      piecesShown(
        rooms.filter((other) => other.id !== room),
        id,
      ).size === 0
    ) {
      yield { path, message: 'no other room has a clue to it' };
    }
  }
  for (const { id, wayIn, fixtures } of rooms) {
    if (fixtures.some(({ glow }) => glow) && (wayIn || !content.house.features.switches)) {
      yield {
        path: ['rooms', id],
        message: 'a glow needs a room indoors, and the switches feature',
      };
    }
  }
}

function* partsExist(
  { items, rooms, grammar }: Content,
  { id, room }: Container,
  lock: Lock,
): Problems {
  const path = ['containers', id, 'lock'];
  const steps = lock.kind === 'steps' ? lock.steps : [];
  const fixtures = new Set(rooms.get(room)?.fixtures.map(({ name }) => name));
  const verbs = { has: (verb: string) => Object.hasOwn(grammar.verbs, verb) };
  if ('key' in lock) yield* missing(items, lock.key, ...path, 'key');
  for (const verb of 'verbs' in lock ? lock.verbs : [])
    yield* missing(verbs, verb, ...path, 'verbs');
  for (const [index, step] of steps.entries()) {
    yield* missing(fixtures, step.fixture, ...path, 'steps', index, 'fixture');
    for (const verb of step.verbs) yield* missing(verbs, verb, ...path, 'steps', index, 'verbs');
  }
}

/** Counts an item as found only once every place where a seed could hide it is open. */
export function* everythingCanBeReached(content: Content): Problems {
  const { house, rooms, items, containers } = content;
  const reached = new Set([house.startRoom]);
  const opened = new Set<string>();
  const canFind = (id: string): boolean => {
    const start = items.get(id)?.start ?? 'nowhere';
    if (Array.isArray(start)) return start.every((spot) => opened.has(spot));
    const [kind, place = ''] = start.split(':');
    return (kind === 'room' ? reached : opened).has(place);
  };
  const canOpen = ({ id, room, lock }: Container): boolean => {
    if (!reached.has(room)) return false;
    if (!isCoded(lock)) return !lock || canFind(lock.key);
    const seen = [...reached].map((room) => lookUp(rooms, room));
    const shown = piecesShown(seen, id);
    return piecesNeeded(content, id).every((index) => shown.has(index));
  };

  for (let before = 0; before < reached.size + opened.size; ) {
    before = reached.size + opened.size;
    for (const room of reached) {
      for (const { to, door } of lookUp(rooms, room).exits) {
        if (!door || canFind(door.key)) reached.add(to);
      }
    }
    for (const box of containers.values()) {
      if (!opened.has(box.id) && canOpen(box)) opened.add(box.id);
    }
  }

  for (const id of rooms.keys()) {
    if (!reached.has(id)) yield { path: ['rooms', id], message: 'some seeds leave no way in' };
  }
  for (const { id, room } of containers.values()) {
    if (reached.has(room) && !opened.has(id)) {
      yield { path: ['containers', id, 'lock'], message: 'some seeds leave no way to open it' };
    }
  }
}
