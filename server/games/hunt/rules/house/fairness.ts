/** Whether each lock can be opened from its clues and the list carried home, whatever the seed. */
import { sent } from '../escapes.ts';
import { stepsOf } from '../parser/chain.ts';
import { matchesFor } from '../parser/grammar.ts';
import { resolvePhrase } from '../parser/phrases.ts';
import { foldedWordsOf, withoutArticles } from '../parser/words.ts';
import { type Container, type Content, type Door, missing, type Problems } from './content.ts';
import { isCoded, type Lock, piecesNeededBy } from './locks.ts';
import { piecesShownIn } from './reach.ts';
import { sentence, the } from './wording.ts';

type Steps = Extract<Lock, { kind: 'steps' }>['steps'];

export function* locksAreFair(content: Content): Problems {
  const rooms = [...content.rooms.values()];
  const shown = rooms.flatMap((room) =>
    piecesShownIn(room).map((piece) => ({ piece, room: room.id })),
  );
  for (const container of content.containers.values()) {
    const { id, room, lid, lock } = container;
    if (!lock) continue;
    const path = ['containers', id, 'lock'];
    if (!lid && !('verbs' in lock)) {
      yield { path, message: sentence(`${the(container)} has a lock, so it needs a lid`) };
    }
    yield* partsExist(content, container, lock);
    if (!isCoded(lock)) continue;
    const own = shown.filter(({ piece }) => piece.startsWith(`${id}:`));
    for (const index of piecesNeededBy(lock)) {
      if (own.some(({ piece }) => piece === `${id}:${index}`)) continue;
      const message = `nothing shows {piece:${id}:${index}}, which a player needs to open ${the(container)}`;
      yield { path, message: sentence(message) };
    }
    if (lock.kind !== 'riddle' && own.every((each) => each.room === room)) {
      yield { path, message: sentence(`no other room has a clue to ${the(container)}`) };
    }
    const choices = choicesOf(lock).map((text) => foldedWordsOf(text).join(' '));
    if (new Set(choices).size < choices.length || choices.includes('')) {
      yield { path, message: 'each choice needs words of its own' };
    }
  }
  for (const room of rooms) {
    if (
      room.fixtures.some(({ glow }) => glow) &&
      (room.wayIn || !content.house.features.switches)
    ) {
      const message = `something in ${the(room)} glows, which needs a room indoors and light switches`;
      yield { path: ['rooms', room.id], message: sentence(message) };
    }
  }
}

/** What the seed picks among. */
function choicesOf(lock: Lock): string[] {
  if (lock.kind === 'sequence') return lock.words;
  if (lock.kind === 'change') return lock.things;
  if (lock.kind === 'steps') return lock.steps.map(({ command }) => command);
  return lock.kind === 'date' ? lock.events : [];
}

function* partsExist(content: Content, container: Container, lock: Lock): Problems {
  const { items, rooms, grammar } = content;
  const path = ['containers', container.id, 'lock'];
  const steps = lock.kind === 'steps' ? lock.steps : [];
  const fixtures = new Set(rooms.get(container.room)?.fixtures.map(({ name }) => name));
  const verbs = new Set(Object.keys(grammar.verbs));
  if ('key' in lock && !items.has(lock.key)) {
    yield {
      path: [...path, 'key'],
      message: sentence(`the key to ${the(container)} is not in the house`),
    };
  }
  for (const verb of 'verbs' in lock ? lock.verbs : [])
    yield* missing(verbs, verb, ...path, 'verbs');
  for (const [index, step] of steps.entries()) {
    const at = [...path, 'steps', index];
    yield* missing(fixtures, step.fixture, ...at, 'fixture');
    for (const verb of step.verbs) yield* missing(verbs, verb, ...at, 'verbs');
    if (
      fixtures.has(step.fixture) &&
      stepDoneBy(content, container, steps, step.command) !== step
    ) {
      yield {
        path: [...at, 'command'],
        message: `typing “${step.command}” would not do that step`,
      };
    }
  }
}

function stepDoneBy(
  { grammar, rooms }: Content,
  { room }: Container,
  steps: Steps,
  command: string,
): Steps[number] | undefined {
  const [only, second] = stepsOf(grammar, sent(command));
  const words = withoutArticles(only && !second ? only.words : []);
  for (const { pattern, slots } of matchesFor(grammar, words)) {
    const name = slots.object ? words.slice(slots.object.start, slots.object.end) : [];
    const inSight = rooms.get(room)?.fixtures ?? [];
    const named = resolvePhrase(name, { inSight, likely: [], it: [], sizeOf: () => undefined });
    const [thing] = named.kind === 'found' ? named.things : [];
    if (!thing) continue;
    return steps.find(
      ({ fixture, verbs }) => fixture === thing.name && verbs.includes(pattern.verb),
    );
  }
  return undefined;
}

/** A key stays in its lock, so it opens only one and never comes home. */
export function* keysAreNotShared({ house, rooms, items, containers }: Content): Problems {
  const doors = new Set(
    [...rooms.values()].flatMap(({ exits }) => exits.flatMap(({ door }) => door ?? [])),
  );
  const opened = new Map<string, Door | Container>();
  for (const thing of [...doors, ...containers.values()]) {
    const lock = thing.kind === 'door' ? thing : thing.lock;
    const key = lock && 'key' in lock ? items.get(lock.key) : undefined;
    if (!key) continue;
    const path =
      thing.kind === 'door' ? ['doors', thing.id, 'key'] : ['containers', thing.id, 'lock', 'key'];
    const other = opened.get(key.id);
    const reasons = [
      other && `is used up by ${the(other)}`,
      house.list.includes(key.id) && 'would be used up, and is on the list',
      (key.byChance || key.spareKey) && 'is left out of some hunts',
    ];
    const reason = reasons.find(Boolean);
    if (reason) yield { path, message: sentence(`${the(key)} opens ${the(thing)}, but ${reason}`) };
    opened.set(key.id, thing);
  }
}

export function* listCanBeCarried({ house, items }: Content): Problems {
  const { list, tuning } = house;
  const most = Math.min(...Object.values(tuning.carryLimit));
  const hasBag = [...items.values()].some((item) => item.liftsCarryLimit && !item.spareKey);
  if (list.length > most && !hasBag) {
    yield {
      path: ['list'],
      message: `The list has ${list.length} things, but a player can carry only ${most}.`,
    };
  }
  for (const [index, id] of list.entries()) {
    const item = items.get(id);
    if (item && list.indexOf(id) < index) {
      yield { path: ['list'], message: sentence(`${the(item)} is on the list twice`) };
    }
    if (item?.spareKey) {
      yield {
        path: ['items', id, 'spareKey'],
        message: sentence(`${the(item)} is on the list, so it cannot be a spare key`),
      };
    }
  }
}
