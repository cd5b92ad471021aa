/** Deletes a part of a house together with whatever cannot do without it. */
import { Refusal } from '../../../../platform/refusal.ts';
import type { HouseDocument } from '../../rules/index.ts';
import { featureTitle, suppliedBy } from './features.ts';
import { wallUp, waysOutOf } from './floors.ts';
import { moveItem } from './furnishing.ts';
import {
  containersOf,
  doorsOf,
  entry,
  existing,
  fixturesIn,
  type Part,
  roomOf,
  roomsWith,
  setAt,
  spotsOf,
  thingOf,
  valueAt,
} from './parts.ts';
import { withoutBlanks } from './plain-text.ts';
import { type Reference, referencesTo, referencesToFixture } from './references.ts';

/** Each step changes the house, and yields a sentence for everything else that it affects. */
type Effects = Generator<string>;

export function titleOf(house: HouseDocument, part: Part): string {
  if (part.kind === 'feature') return `“${featureTitle(part.id)}”`;
  const { name } = existing(thingOf(house, part));
  return part.kind === 'lock' ? `the lock on the ${name}` : `the ${name}`;
}

/** Returns what else changed. To ask first, call it on a copy. */
export function deletePart(house: HouseDocument, part: Part): string[] {
  existing(part.kind === 'feature' ? entry(house.features, part.id) : thingOf(house, part));
  return [...new Set(remove(house, part))];
}

function remove(house: HouseDocument, part: Part): Effects {
  if (part.kind === 'room') return removeRoom(house, part.id);
  if (part.kind === 'item') return removeItem(house, part.id);
  if (part.kind === 'lock') return removeLock(house, part.id);
  if (part.kind === 'feature') return removeFeature(house, part.id);
  return removeFixture(house, part);
}

function* removeToo(house: HouseDocument, part: Part): Effects {
  const isThere = part.kind === 'feature' ? entry(house.features, part.id) : thingOf(house, part);
  if (!isThere) return;
  yield `This also deletes ${titleOf(house, part)}.`;
  yield* remove(house, part);
}

function* removeRoom(house: HouseDocument, id: string): Effects {
  const room = roomOf(house, id);
  const others = Object.keys(house.rooms).filter((other) => other !== id);
  const refuge = Object.values(room.exits).find((to) => others.includes(to)) ?? others[0];
  if (refuge === undefined) throw new Refusal('invalid', 'A house needs at least one room.');
  const refugeName = roomOf(house, refuge).name;

  if (house.startRoom === id) {
    house.startRoom = refuge;
    yield `Players will start in the ${refugeName}.`;
  }
  const { darkness } = house.features ?? {};
  if (darkness?.flashlightRooms.every((room) => room === id)) darkness.flashlightRooms = [refuge];

  const stranded = Object.entries(house.items).filter(([item]) => {
    const rooms = roomsWith(house, { kind: 'item', id: item });
    return rooms.length > 0 && rooms.every((room) => room === id);
  });
  for (const [item, { name }] of stranded) {
    yield* putDown(house, item, refuge);
    yield `The ${name} will be left lying in the ${refugeName}.`;
  }
  for (const { part } of fixturesIn(house, id)) yield* removeToo(house, part);
  for (const [other, beyond] of Object.entries(house.rooms)) {
    if (!waysOutOf(beyond).some(([, to]) => to === id)) continue;
    wallUp(house, other, id);
    yield `The way from the ${beyond.name} will be walled up.`;
  }
  yield* dropAll(house, () => referencesTo(house, 'room', id));
  delete house.rooms[id];
}

function* removeFixture(house: HouseDocument, part: Part): Effects {
  const { kind, id } = part;
  const thing = existing(thingOf(house, part));
  const rooms = roomsWith(house, part);
  if (kind === 'container') {
    yield* removeLock(house, id);
    yield* emptyOut(house, id, rooms[0] ?? house.startRoom);
    yield* dropAll(house, () => referencesTo(house, 'container', id));
  }
  yield* dropAll(house, () => referencesToFixture(house, thing.name, rooms));
  if (kind === 'scenery') {
    const room = roomOf(house, part.room ?? '');
    room.scenery = room.scenery?.filter((other) => other !== thing);
  } else setAt(house, [`${kind}s`, id], undefined);

  const text = JSON.stringify(thing);
  for (const [lock, { name }] of containersOf(house)) {
    if (text.includes(`{piece:${lock}:`)) yield `A clue to the ${name} goes with it.`;
  }
  for (const [item, { name }] of Object.entries(house.items)) {
    if (text.includes(`{clue:${item}}`)) yield `A clue to the ${name} goes with it.`;
  }
}

function* emptyOut(house: HouseDocument, spot: string, room: string): Effects {
  for (const [id, item] of Object.entries(house.items)) {
    if (!spotsOf(item).includes(spot)) continue;
    const others = spotsOf(item).filter((other) => other !== spot);
    if (others.length > 0) {
      item.start = others;
      yield `The ${item.name} will have one hiding place fewer.`;
    } else {
      yield `The ${item.name} will be left lying in the ${roomOf(house, room).name}.`;
      yield* putDown(house, id, room);
    }
  }
}

function* putDown(house: HouseDocument, item: string, room: string): Effects {
  moveItem(house, item, `room:${room}`);
  yield* dropBlanks(house, (blank) => blank === `clue:${item}`);
}

function* removeLock(house: HouseDocument, id: string): Effects {
  setAt(house, ['containers', id, 'lock'], undefined);
  yield* dropAll(house, () => referencesTo(house, 'lock', id));
  yield* dropBlanks(house, (blank) => blank.startsWith(`piece:${id}:`));
}

function* removeItem(house: HouseDocument, id: string): Effects {
  delete house.items[id];
  if (house.list.includes(id)) {
    house.list = house.list.filter((other) => other !== id);
    yield 'It comes off the list.';
  }
  for (const [door, { key }] of doorsOf(house)) {
    if (key === id) yield* removeToo(house, { kind: 'door', id: door });
  }
  for (const [container, { lock }] of containersOf(house)) {
    if (lock && 'key' in lock && lock.key === id) {
      yield* removeToo(house, { kind: 'lock', id: container });
    }
  }
  yield* dropAll(house, () => referencesTo(house, 'item', id));
  yield* dropBlanks(house, (blank) => blank === `clue:${id}`);
}

function* removeFeature(house: HouseDocument, name: string): Effects {
  const supplied = suppliedBy(house, name);
  setAt(house, ['features', name], undefined);
  if (name === 'darkness') yield* removeToo(house, { kind: 'feature', id: 'powerCut' });
  for (const id of supplied.filter((id) => entry(house.items, id)?.start === 'nowhere')) {
    yield* removeToo(house, { kind: 'item', id });
  }
}

/** Looks again after each, since taking one out of a list moves the rest. */
function* dropAll(house: HouseDocument, find: () => Reference[]): Effects {
  for (let [found] = find(); found; [found] = find()) {
    const { owner } = found;
    const [field, id] = owner.map(String) as [string, string];
    if (field === 'containers') yield* removeToo(house, { kind: 'lock', id });
    else if (field === 'features' && owner.length === 2) {
      yield* removeToo(house, { kind: 'feature', id });
    } else {
      yield field === 'eggs'
        ? `This also deletes the secret “${valueAt(house, [...owner, 'title'])}”.`
        : `“${featureTitle(id)}” loses the part that uses it.`;
      const parent = valueAt(house, owner.slice(0, -1));
      if (Array.isArray(parent)) parent.splice(Number(owner.at(-1)), 1);
      else setAt(house, owner, undefined);
    }
  }
}

/** Takes clues out of every text in the house. */
function* dropBlanks(node: object, isGone: (blank: string) => boolean, owner = 'house'): Effects {
  const name = 'name' in node ? `${node.name}` : owner;
  for (const [key, value] of Object.entries(node)) {
    if (typeof value === 'object') yield* dropBlanks(value, isGone, name);
    if (typeof value !== 'string' || key === 'name') continue;
    const text = withoutBlanks(value, isGone);
    if (text === value) continue;
    setAt(node, [key], text);
    yield `The words about the ${name} lose a clue, and will need rewriting.`;
  }
}
