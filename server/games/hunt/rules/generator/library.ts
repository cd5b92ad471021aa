/** The written parts from which houses are generated. Any text may use `{owner}` and `{house}`. */
import { z } from 'zod';
import { obstacleSchema } from '../features/chase.ts';
import { lockSchema } from '../house/locks.ts';
import {
  characterSchema,
  containerSchema,
  eggSchema,
  fixtureSchema,
  roomSchema,
  thingSchema,
} from '../house/things.ts';

export const LEVELS = ['cellar', 'ground', 'upper', 'attic'] as const;
export type Level = (typeof LEVELS)[number];

const text = z.string().min(1);
const itemSchema = thingSchema.extend({ picture: text });
const fields = z.record(z.string(), z.unknown());

/** Something that the generator adds to a room, and the sentence that mentions it. */
const additionSchema = z.strictObject({ sentence: text, fixture: fixtureSchema });

const puzzleSchema = z.strictObject({
  /** The hiding place that it locks. */
  box: text,
  /**
   * Its text may use `{piece:N}`, `{where:N}` for the place of the Nth note, and `{clue:item}`.
   * A lock that takes an item has "item" as its key.
   */
  lock: lockSchema,
  /** Each is left on the note holder of another room. */
  notes: z.array(text).default([]),
  /** Its notes can be read only with the lights off. */
  glows: z.boolean().default(false),
  item: itemSchema.optional(),
});

export const libraryRoomSchema = roomSchema
  .pick({ name: true, words: true, description: true, scenery: true, replies: true })
  .extend({
    /** Every house has one street, entrance and hall, and a landing if it has an upstairs. */
    role: z.enum(['street', 'entrance', 'hall', 'landing', 'garden', 'room']),
    levels: z.array(z.enum(LEVELS)).default(['ground']),
    /** The rooms that it would rather open off. */
    near: z.array(text).default([]),
    /** Nobody would walk through it to get somewhere else. */
    deadEnd: z.boolean().default(false),
    /** Each id is also a layer of the room's picture. */
    hidingPlaces: z.record(
      z.string(),
      containerSchema
        .omit({ room: true, clue: true, lock: true, tell: true, picture: true })
        .extend({ clues: z.array(text).min(2) }),
    ),
    /** Where another room's puzzle may leave a note. */
    noteHolder: fixtureSchema.extend({
      /** "on the slate in the kitchen" */
      where: text,
      /** Added to its description, with `{note}` filled in. */
      note: text.includes('{note}'),
      /** The same for a note that glows. Only a room indoors has one. */
      glow: text.includes('{note}').optional(),
    }),
    puzzle: puzzleSchema.optional(),
    egg: eggSchema.omit({ id: true, room: true }).optional(),
  });

const ownerSchema = z.strictObject({
  name: text,
  /** What their house might be called. */
  houses: z.array(text).min(1),
  opening: text,
  /** The house, as seen from anywhere. */
  outside: text,
  /** Left in the street. It must say where `{clue:prize}` is. */
  letter: itemSchema,
  prize: itemSchema,
  /** Signs of the owner, each put in a room indoors. */
  keepsakes: z.array(additionSchema),
  pursuer: characterSchema,
  obstacles: z.array(obstacleSchema).min(4),
  /** The lines of the chase feature. */
  chase: fields,
  /** The house's lines, its endings among them. */
  lines: fields,
});

export const librarySchema = z.strictObject({
  rooms: z.record(z.string(), libraryRoomSchema),
  owners: z.record(z.string(), ownerSchema),
  doors: z.array(
    z.strictObject({
      fits: z.enum(['outside', 'inside', 'stairs']),
      /** Its message must say where `{clue:key}` is. */
      door: fixtureSchema.extend({ lockedMessage: text }),
      key: itemSchema,
    }),
  ),
  /** By the level that they lead to from the ground or from upstairs. */
  stairs: z.record(
    z.enum(['cellar', 'upper', 'attic']),
    z.strictObject({ up: text, down: text, fixture: fixtureSchema }),
  ),
  passages: z.array(z.array(additionSchema.extend({ verbs: z.array(text), text })).length(2)),
  treasure: z.record(z.string(), itemSchema.extend({ size: text })),
  /** A daily challenge has one. Its numbers and settings replace the usual ones. */
  twists: z.array(
    z.strictObject({
      title: text,
      text,
      tuning: fields.default({}),
      features: z.record(z.string(), fields).default({}),
    }),
  ),
  /** The fields of a house's document that every generated house shares. */
  common: z.looseObject({
    items: fields,
    everywhere: z.array(fields),
    lines: fields,
    replies: fields.default({}),
    tuning: fields,
    features: z.record(z.string(), fields),
  }),
});

export type Library = z.infer<typeof librarySchema>;
export type LibraryRoom = z.infer<typeof libraryRoomSchema> & { id: string };
export type Addition = z.infer<typeof additionSchema>;
export type Twist = Library['twists'][number];
