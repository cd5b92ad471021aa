/** The parts of a draft that an author can open and delete, and how to find each. */
import { z } from 'zod';
import { Refusal } from '../../../../platform/refusal.ts';
import type { HouseDocument } from '../../rules/index.ts';

export type Room = HouseDocument['rooms'][string];
export type Item = HouseDocument['items'][string];
export type Container = NonNullable<HouseDocument['containers']>[string];
export type Door = NonNullable<HouseDocument['doors']>[string];
export type Scenery = NonNullable<Room['scenery']>[number];
export type Lock = NonNullable<Container['lock']>;

export const partSchema = z.object({
  kind: z.enum(['room', 'scenery', 'container', 'lock', 'door', 'item', 'feature']),
  /** Scenery goes by its name, since another tab can change its place in the list. */
  id: z.string(),
  /** Only scenery needs it. */
  room: z.string().optional(),
});

export type Part = z.infer<typeof partSchema>;

/** Something that stays in its room. */
export interface Fixture {
  part: Part;
  thing: Scenery | Container | Door;
}

/** An id comes from a form, so it must not find what every object inherits. */
export function entry<Value>(
  table: Record<string, Value> | undefined,
  id: string,
): Value | undefined {
  return table && Object.hasOwn(table, id) ? table[id] : undefined;
}

export function existing<Value>(value: Value | undefined): Value {
  if (value !== undefined) return value;
  throw new Refusal('conflict', 'That is no longer in the house. Another tab may have changed it.');
}

export function roomOf(house: HouseDocument, id: string): Room {
  return existing(entry(house.rooms, id));
}

export function sceneryOf(house: HouseDocument, { room = '', id }: Part): Scenery | undefined {
  return entry(house.rooms, room)?.scenery?.find(({ name }) => name === id);
}

export function thingOf(
  house: HouseDocument,
  part: Part,
): Room | Item | Fixture['thing'] | undefined {
  const { rooms, items, doors, containers } = house;
  if (part.kind === 'feature') return undefined;
  if (part.kind === 'scenery') return sceneryOf(house, part);
  const tables = { room: rooms, item: items, door: doors, container: containers, lock: containers };
  return entry<Room | Item | Container | Door>(tables[part.kind], part.id);
}

export function containersOf(house: HouseDocument): [string, Container][] {
  return Object.entries(house.containers ?? {});
}

export function doorsOf(house: HouseDocument): [string, Door][] {
  return Object.entries(house.doors ?? {});
}

export function fixturesIn(house: HouseDocument, room: string): Fixture[] {
  const scenery = entry(house.rooms, room)?.scenery ?? [];
  return [
    ...containersOf(house)
      .filter(([, container]) => container.room === room)
      .map(([id, thing]): Fixture => ({ part: { kind: 'container', id }, thing })),
    ...doorsOf(house)
      .filter(([, door]) => door.between.includes(room))
      .map(([id, thing]): Fixture => ({ part: { kind: 'door', id }, thing })),
    ...scenery.map(
      (thing): Fixture => ({ part: { kind: 'scenery', id: thing.name, room }, thing }),
    ),
  ];
}

/** The containers that an item may start in. */
export function spotsOf({ start }: Item): string[] {
  if (Array.isArray(start)) return start;
  return start.startsWith('container:') ? [start.slice('container:'.length)] : [];
}

/** The rooms on whose pages a part is shown. An item that starts nowhere has none. */
export function roomsWith(house: HouseDocument, { kind, id, room }: Part): string[] {
  const roomOfSpot = (spot: string): string | undefined => entry(house.containers, spot)?.room;
  const item = entry(house.items, id);
  const rooms = {
    room: [id],
    scenery: [room],
    container: [roomOfSpot(id)],
    lock: [roomOfSpot(id)],
    door: entry(house.doors, id)?.between ?? [],
    item: item ? [/^room:(.*)/s.exec(`${item.start}`)?.[1], ...spotsOf(item).map(roomOfSpot)] : [],
    feature: [],
  }[kind];
  return rooms.flatMap((id) => (id !== undefined && entry(house.rooms, id) ? id : []));
}

export function newId(table: object | undefined, prefix: string): string {
  let number = 1;
  while (Object.hasOwn(table ?? {}, `${prefix}_${number}`)) number++;
  return `${prefix}_${number}`;
}

/** The first of these names that is free, or else the first with a number. */
export function newName(taken: readonly { name: string }[], names: readonly string[]): string {
  const used = new Set(taken.map(({ name }) => name.toLowerCase()));
  for (let number = 1; ; number++) {
    const name = names[number - 1] ?? `${names[0]} ${number - names.length + 1}`;
    if (!used.has(name.toLowerCase())) return name;
  }
}

export function isSamePart(one: Part | undefined, other: Part): boolean {
  return one?.kind === other.kind && one.id === other.id && one.room === other.room;
}

export type Path = readonly (string | number)[];

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((node, key) => entry(node as Record<string, unknown>, `${key}`), root);
}

/** Makes any object that is missing on the way. `undefined` removes the field. */
export function setAt(root: object, [key = '', ...rest]: Path, value: unknown): void {
  const node = root as Record<string | number, unknown>;
  if (rest.length > 0) {
    node[key] ??= {};
    setAt(node[key] as object, rest, value);
  } else if (value === undefined) delete node[key];
  else node[key] = value;
}
