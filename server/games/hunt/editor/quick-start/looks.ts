/** The looks of quick start. Each borrows rooms that are written and drawn, and leaves out their plot. */
import { join } from 'node:path';
import { z } from 'zod';
import type { Random } from '../../../kit/random.ts';
import type { HouseSet } from '../../houses/built-in.ts';
import { HOUSES_FOLDER, readFolder } from '../../houses/folder.ts';
import { type Difficulty, emptyHouse, type HouseDocument } from '../../rules/index.ts';

const text = z.string().min(1);
const lines = z.record(text, z.union([text, z.array(text)]));
const treasure = z.strictObject({ colour: text, description: text });

/** A piece of scenery on which a question can be left. `note` is added to its description. */
const holderSchema = z.strictObject({ room: text, fixture: text, where: text, note: text });

/** Any text may use `{treasure}`, `{treasures}` and `{count}`. */
const lookSchema = z.strictObject({
  title: text,
  picture: text,
  order: z.int(),
  opening: text,
  lines,
  everywhere: z.array(z.strictObject({ name: text, words: text, description: text })).optional(),
  /** The name of the library's door that bars the stairs. */
  gate: text,
  /** A borrowed reply, detail or secret that has one of these words is left out. */
  avoid: z.array(text).default([]),

  /** Either the library's rooms, and the name for their `{owner}`, */
  rooms: z.array(text).default([]),
  owner: z.string().default(''),
  /** or a written house, the features that it keeps, and new fields for its things by "room/name". */
  house: text.optional(),
  features: z.array(text).default([]),
  rewrites: z.record(text, z.looseObject({})).default({}),
  holders: z.array(holderSchema).default([]),
});

const wordingSchema = z.strictObject({
  looks: z.record(text, lookSchema),
  common: z.strictObject({
    avoid: z.array(text),
    rules: text,
    treasures: z.array(treasure),
    bonus: treasure,
    note: z.looseObject({ name: text, description: text }),
    padlock: z.strictObject({
      words: text,
      /** The prompt of a lock that has its question, and of one whose `copy` is in another room. */
      asks: text,
      points: text,
      copy: text,
      opens: z.array(text),
      wrong: z.array(text),
      wants: text,
      nudge: text,
    }),
    lines,
  }),
});

export type Look = z.infer<typeof lookSchema> & { id: string };
export type Holder = z.infer<typeof holderSchema>;
export type Common = z.infer<typeof wordingSchema>['common'];

/** A house with nothing hidden or locked in it. */
export interface Setting
  extends Required<Pick<HouseDocument, 'startRoom' | 'rooms' | 'containers'>>,
    Pick<HouseDocument, 'palette' | 'everywhere' | 'eggs' | 'replies' | 'features'> {
  holders: Holder[];
}

/** A look whose house the arcade does not have is left out. */
export function loadLooks({ written }: HouseSet): { looks: Look[]; common: Common } {
  const { looks, common } = wordingSchema.parse(readFolder(join(HOUSES_FOLDER, 'quick-start')));
  return {
    common,
    looks: Object.entries(looks)
      .map(([id, look]) => ({ ...look, id, avoid: [...look.avoid, ...common.avoid] }))
      .filter(({ house }) => !house || house in written)
      .sort((a, b) => a.order - b.order),
  };
}

/** A copy of its own. `size` applies to the library's rooms, which are laid out afresh. */
export function settingFor(set: HouseSet, look: Look, random: Random, size: Difficulty): Setting {
  const written = look.house && set.written[look.house];
  const setting = written
    ? fromWritten(structuredClone(written.document), look)
    : fromLibrary(set, look, random, size);
  const unsuitable = new RegExp(`\\b(?:${look.avoid.join('|')})\\b`, 'i');
  const suits = (value: unknown): boolean => !unsuitable.test(JSON.stringify(value));
  const withoutUnsuitable = (key: string, value: object): unknown =>
    value && ['replies', 'details', 'lines'].includes(key)
      ? Object.fromEntries(Object.entries(value).filter(suits))
      : value;
  const everywhere = look.everywhere ?? setting.everywhere;
  const eggs = setting.eggs?.filter(suits);
  return JSON.parse(JSON.stringify({ ...setting, everywhere, eggs }, withoutUnsuitable));
}

function fromLibrary({ library }: HouseSet, look: Look, random: Random, size: Difficulty): Setting {
  const sources = Object.entries(library.rooms)
    .map(([id, room]) => ({ ...room, id }))
    .filter(({ id }) => look.rooms.includes(id));
  const { rooms, containers } = emptyHouse(random, library, sources, size);
  const used = Object.entries(rooms).flatMap(([room, { picture }]) =>
    sources.filter(({ id }) => id === picture).map((source) => ({ ...source, room })),
  );
  return {
    startRoom: used[0]?.room ?? '',
    rooms,
    containers,
    eggs: used.flatMap(({ egg, room }) => (egg ? { ...egg, id: room, room } : [])),
    // The library's help tells of rats and a flashlight, so it is among what `avoid` leaves out.
    replies: library.common.replies as Setting['replies'],
    holders: used.map(({ room, noteHolder: { name, where, note } }) => ({
      room,
      fixture: name,
      where,
      note,
    })),
  };
}

function fromWritten(house: HouseDocument, look: Look): Setting {
  const { startRoom, rooms, containers = {}, palette, everywhere, eggs, replies } = house;
  for (const container of Object.values(containers)) {
    delete container.lock;
    Object.assign(container, look.rewrites[`${container.room}/${container.name}`]);
  }
  for (const [id, { scenery = [] }] of Object.entries(rooms)) {
    for (const fixture of scenery) {
      delete fixture.glow;
      Object.assign(fixture, look.rewrites[`${id}/${fixture.name}`]);
    }
  }
  const kept = Object.entries(house.features ?? {}).filter(([name]) =>
    look.features.includes(name),
  );
  const features = Object.fromEntries(kept);
  const { holders } = look;
  return { startRoom, rooms, containers, palette, everywhere, eggs, replies, features, holders };
}
