/** Adding things to rooms. Each starts with words that will do, so the house stays playable. */
import { Refusal } from '../../../../platform/refusal.ts';
import type { HouseDocument } from '../../rules/index.ts';
import { cluesIn, literal } from '../../rules/prose.ts';
import { doorBetween } from './floors.ts';
import {
  type Container,
  containersOf,
  doorsOf,
  entry,
  existing,
  fixturesIn,
  type Item,
  type Lock,
  newId,
  newName,
  type Part,
  roomOf,
} from './parts.ts';

export const LOCK_KINDS = ['riddle', 'fixed', 'key', 'gift', 'tool'] as const;
export type LockKind = (typeof LOCK_KINDS)[number];

const KEY_METALS = ['brass', 'iron', 'silver', 'copper', 'pearl', 'rusty'];

function fixtureName(house: HouseDocument, rooms: string[], names: string[]): string {
  const fixtures = rooms.flatMap((room) => fixturesIn(house, room));
  return newName(
    fixtures.map(({ thing }) => thing),
    names,
  );
}

export function addScenery(house: HouseDocument, id: string): Part {
  const room = roomOf(house, id);
  const name = fixtureName(house, [id], ['statue', 'painting', 'window', 'mirror']);
  room.scenery = [...(room.scenery ?? []), { name, description: 'It has been here a long time.' }];
  return { kind: 'scenery', id: name, room: id };
}

export function addHidingPlace(house: HouseDocument, room: string): Part {
  const id = newId(house.containers, 'place');
  const name = fixtureName(house, [room], ['chest', 'cupboard', 'basket', 'jar']);
  const description = 'Something could be hidden here.';
  const container = { name, room, description, lid: true, otherwise: 'dust' };
  const clue = plainClue(house, container);
  house.containers = { ...house.containers, [id]: { ...container, clue } };
  return { kind: 'container', id };
}

/** The clue that a hiding place has until its author writes one. */
function plainClue(house: HouseDocument, { name, room, preposition = 'in' }: Container): string {
  return literal(`${preposition} the ${name} in the ${roomOf(house, room).name}`);
}

/** Clues that nobody has written follow the names in them. */
export function renewPlainClues(before: HouseDocument, house: HouseDocument): void {
  for (const [id, container] of containersOf(house)) {
    const old = entry(before.containers, id);
    if (!old || !entry(before.rooms, old.room) || old.clue !== container.clue) continue;
    if (old.clue === plainClue(before, old)) container.clue = plainClue(house, container);
  }
}

export function addItem(
  house: HouseDocument,
  names: string[],
  item: Partial<Item> & Pick<Item, 'start'>,
): string {
  const id = newId(house.items, 'item');
  const name = newName(Object.values(house.items), names);
  house.items[id] = { name, description: 'It may come in useful.', ...item };
  return id;
}

export function usualSize(house: HouseDocument): string {
  return Object.keys(house.sizes ?? {})[0] ?? 'plain';
}

export function addTreasure(house: HouseDocument, start: Item['start']): string {
  const names = ['jewel', 'goblet', 'medal', 'crown'];
  return addItem(house, names, { start, size: usualSize(house), description: 'It gleams.' });
}

/** It lies where the player starts, so that it cannot be behind its own lock. */
export function addKey(house: HouseDocument, room = house.startRoom): string {
  const names = KEY_METALS.map((metal) => `${metal} key`);
  const id = addItem(house, names, {
    start: `room:${room}`,
    description: 'It must fit something.',
  });
  const key = existing(house.items[id]);
  key.picture = `radley-${key.name.split(' ')[0]}-key`;
  return id;
}

export function addDoor(house: HouseDocument, from: string, to: string): Part {
  const present = doorBetween(house, from, to);
  if (present !== undefined) return { kind: 'door', id: present };
  if (!Object.values(roomOf(house, from).exits).includes(to)) {
    throw new Refusal('conflict', 'Join those rooms first.');
  }
  const id = newId(house.doors, 'door');
  house.doors = {
    ...house.doors,
    [id]: {
      name: fixtureName(house, [from, to], ['oak door', 'stone door', 'low door', 'tall door']),
      description: 'It has a keyhole.',
      between: [from, to],
      key: addKey(house),
      lockedMessage: 'It is locked, and needs a key.',
    },
  };
  return { kind: 'door', id };
}

export function addLock(house: HouseDocument, id: string, kind: LockKind): Part {
  const container = existing(entry(house.containers, id));
  if (container.lock) throw new Refusal('conflict', `The ${container.name} already has a lock.`);
  container.lock = newLock(house, id, kind);
  container.lid = kind !== 'gift';
  return { kind: 'container', id };
}

function newLock(house: HouseDocument, id: string, kind: LockKind): Lock {
  const replies = { opens: 'It opens with a click.', wrong: 'Nothing happens.' };
  const start = `room:${house.startRoom}` as const;
  switch (kind) {
    case 'riddle': {
      const riddles = [
        { question: 'What has hands but cannot clap?', clue: '', answers: ['clock'] },
      ];
      const prompt = `It is locked, and asks: {piece:${id}:0}`;
      return { kind, prompt, riddles, ...replies, wants: 'an answer', nudge: 'Read it again.' };
    }
    case 'fixed': {
      const hints = { wants: 'a number', nudge: 'The number is written in another room.' };
      return { kind, prompt: 'It is locked with a number.', digits: '1234', ...replies, ...hints };
    }
    case 'key':
      return { kind, prompt: 'It is locked, and needs a key.', key: addKey(house) };
    case 'gift': {
      const key = addItem(house, ['present'], { start });
      const thanks = { opens: '“Just what I wanted!”', wrong: '“No, thank you.”' };
      return {
        kind,
        prompt: '“Bring me a present, and you can have what I have.”',
        key,
        ...thanks,
      };
    }
    case 'tool': {
      const key = addItem(house, ['crowbar'], { start });
      return { kind, prompt: 'It is stuck. The right tool would open it.', key, ...replies };
    }
  }
}

/** A key that is hidden is only fair if its lock says where, and that is only true while it is. */
export function moveItem(house: HouseDocument, id: string, start: Item['start']): void {
  const item = existing(entry(house.items, id));
  const wasHidden = Array.isArray(item.start);
  item.start = start;
  for (const spot of Array.isArray(start) ? start : []) {
    const container = existing(entry(house.containers, spot));
    container.clue ??= plainClue(house, container);
  }
  if (wasHidden === Array.isArray(start)) return;

  const pointer = ` What it needs is {clue:${id}}.`;
  const pointed = (text: string): string => {
    if (wasHidden) return text.replace(pointer, '');
    return cluesIn(text).includes(id) ? text : text + pointer;
  };
  for (const [, door] of doorsOf(house)) {
    if (door.key === id) door.lockedMessage = pointed(door.lockedMessage);
  }
  for (const [, { lock }] of containersOf(house)) {
    if (lock && 'key' in lock && lock.key === id) lock.prompt = pointed(lock.prompt);
  }
}
