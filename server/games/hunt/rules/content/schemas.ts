import { z } from 'zod';
import { DIFFICULTIES } from '../difficulty.ts';
import { grammarSchema } from '../parser/grammar.ts';
import { placeSchema } from '../run.ts';
import { DIRECTIONS } from './directions.ts';
import { eggSchema } from './egg-schema.ts';
import { eventsSchema, lightSchema, noiseSchema, npcsSchema } from './living-schema.ts';
import { lockSchema } from './lock-schema.ts';
import { achievementsSchema, bonusesSchema } from './scoring-schema.ts';
import { thingSchema } from './thing-schema.ts';

/** Each is NAME.json in this folder. */
export const CONTENT_FILES = [
  'gameData',
  'rooms',
  'items',
  'containers',
  'npcs',
  'commands',
] as const;
export type ContentFileName = (typeof CONTENT_FILES)[number];

const text = z.string().min(1);
const count = z.int().nonnegative();

const fixture = thingSchema.extend({
  /** The replies of small things that its text mentions, each under its name and then synonyms. */
  details: z.record(text, text).default({}),
});

const room = z.strictObject({
  name: text,
  words: z.string().default(''),
  floor: z.int(),
  x: count,
  y: count,
  description: text,
  exits: z.partialRecord(z.enum(DIRECTIONS), text),
  /** Where "go in" leads. Only a room that is outdoors has one. */
  wayIn: z.enum(DIRECTIONS).optional(),
  scenery: z.array(fixture),
  /** By verb: what it says here when it is given nothing to act on. */
  replies: z.record(z.string(), text).default({}),
});

const door = fixture.extend({ between: z.tuple([text, text]), key: text, lockedMessage: text });

const item = thingSchema.extend({
  /** Only candy has one. It goes in front of the name. */
  size: text.optional(),
  /** One place, or the containers from which the seed picks one. */
  start: z.union([placeSchema, z.array(text).min(1)]),
  /** In place of what its size is worth. */
  points: count.optional(),
  inedible: z.boolean().default(false),
  /** The seed decides whether it is in the house at all. */
  byChance: z.boolean().default(false),
  /** Opens any one lock that takes a key. A difficulty places the first so many. */
  spareKey: z.boolean().default(false),
  liftsCarryLimit: z.boolean().default(false),
});

const container = fixture.extend({
  room: text,
  /** One with a lid has to be opened. One without shows its contents to anyone who examines it. */
  lid: z.boolean().default(false),
  preposition: z.enum(['in', 'on', 'under', 'behind']).default('in'),
  /** Completes "It is …" for whatever the seed hides here. */
  clue: text.optional(),
  /** Completes "there is nothing but …" when it holds nothing to take. */
  otherwise: text,
  lock: lockSchema.optional(),
  /** One with a tell has to be searched. Examining it gives the tell, if it is hiding anything. */
  tell: text.optional(),
});

const gameData = z.strictObject({
  startRoom: text,
  opening: text,
  targetItems: z.array(text).min(1),
  carryLimit: count,
  emptyHandedBelow: count,
  difficulties: z.record(
    z.enum(DIFFICULTIES),
    z.strictObject({
      clockSeconds: z.int().positive(),
      scoreFactor: z.number().positive(),
      spareKeys: count,
      hints: z.strictObject({ stepsAtOnce: z.int().positive(), costSeconds: count }),
    }),
  ),
  warnings: z.array(z.strictObject({ secondsLeft: count, text })),
  effortSeconds: z.strictObject({ walk: count, sneak: count, run: count }),
  sizes: z.record(
    z.string(),
    z.strictObject({ label: text, words: z.string(), points: count, eatSeconds: count }),
  ),
  bonuses: bonusesSchema,
  achievements: achievementsSchema,
  puzzles: z.strictObject({
    searchSeconds: count,
    /** Doing one of these to a hiding place searches it. */
    searchingVerbs: z.array(text),
    wrongAnswerSeconds: count,
    wrongAnswerMaxSeconds: count,
    candyChance: z.number().min(0).max(1),
  }),
  light: lightSchema,
  noise: noiseSchema,
  events: eventsSchema,
  eggs: z.array(eggSchema),
  /** Scenery that is in sight in every room. */
  everywhere: z.array(thingSchema),
});

export const filesSchema = z.object({
  gameData,
  rooms: z.strictObject({ rooms: z.record(z.string(), room), doors: z.record(z.string(), door) }),
  items: z.record(z.string(), item),
  containers: z.record(z.string(), container),
  npcs: npcsSchema,
  commands: grammarSchema,
});

export type Files = z.infer<typeof filesSchema>;
export type ThingData = z.infer<typeof thingSchema>;

/** A whole house as plain JSON. */
export type HouseDocument = z.input<typeof filesSchema>;
