/** The parts of a house's document that stand for something in the house. */
import { z } from 'zod';
import { lockSchema } from './locks.ts';

export const DIRECTIONS = ['north', 'east', 'south', 'west', 'up', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

const text = z.string().min(1);
/** The name of a drawing, or of a layer in one. It cannot be a path. */
const picture = z
  .string()
  .regex(/^[\w-]+$/)
  .optional();
const count = z.int().nonnegative();

/** By verb: what is said in place of that verb's stock reply. */
const replies = z.record(z.string(), text).default({});

export const thingSchema = z.strictObject({
  name: text,
  /** What else a player might call it, separated by spaces. */
  words: z.string().default(''),
  description: text,
  /** Opening it reads it, as with a book. */
  readable: z.boolean().optional(),
  /** What can be read on it only in the dark. */
  glow: text.optional(),
  /** Where it takes whoever climbs it. */
  leads: z.enum(DIRECTIONS).optional(),
  replies,
});

export type ThingData = z.infer<typeof thingSchema>;

/** Somebody who comes and goes. `picture` names a drawing that is laid over the room's. */
export const characterSchema = thingSchema.extend({ picture });

export const fixtureSchema = thingSchema.extend({
  /** The replies of small things that its text mentions, each under its name and then synonyms. */
  details: z.record(text, text).default({}),
});

export const roomSchema = z.strictObject({
  name: text,
  words: z.string().default(''),
  floor: z.int(),
  x: count,
  y: count,
  description: text,
  picture,
  exits: z.partialRecord(z.enum(DIRECTIONS), text),
  /** Where "go in" leads. Only a room that is outdoors has one. */
  wayIn: z.enum(DIRECTIONS).optional(),
  scenery: z.array(fixtureSchema).default([]),
  /** For a verb that is given nothing to act on. */
  replies,
});

export const doorSchema = fixtureSchema.extend({
  between: z.tuple([text, text]),
  key: text,
  lockedMessage: text,
});

export const itemSchema = thingSchema.extend({
  picture,
  /** Having one makes it treasure. Its label goes in front of the name. */
  size: text.optional(),
  /** One place, or the containers from which the seed picks one. */
  start: z.union([
    z.templateLiteral([z.enum(['room:', 'container:']), z.string()]),
    z.literal('nowhere'),
    z.array(text).min(1),
  ]),
  /** In place of what its size is worth. It makes the item a prize. */
  points: count.optional(),
  inedible: z.boolean().default(false),
  /** The seed decides whether it is in the house at all. */
  byChance: z.boolean().default(false),
  /** Opens any one lock that takes a key. A difficulty places the first so many. */
  spareKey: z.boolean().default(false),
  liftsCarryLimit: z.boolean().default(false),
});

/** An item as it is written, before its defaults are filled in. */
export type ItemSource = z.input<typeof itemSchema>;

export const containerSchema = fixtureSchema.extend({
  room: text,
  /** One with a lid has to be opened. One without shows its contents to anyone who examines it. */
  lid: z.boolean().default(false),
  preposition: z.enum(['in', 'on', 'under', 'behind', 'beside']).default('in'),
  /** The layer of the room's picture that shows it open or searched. */
  picture,
  /** Completes "It is …" for whatever the seed hides here. */
  clue: text.optional(),
  /** Completes "there is nothing but …" when it holds nothing to take. */
  otherwise: text,
  lock: lockSchema.optional(),
  /** One with a tell has to be searched. Examining it gives the tell, if it is hiding anything. */
  tell: text.optional(),
});

export const eggSchema = z.strictObject({
  id: text,
  title: text,
  room: text,
  /** Any of these verbs finds it, when done to the fixture of that name. */
  verbs: z.array(text).min(1),
  fixture: text,
  /** Said in place of the verb's usual reply. */
  text,
  hint: text,
});
