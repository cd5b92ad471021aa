/** A house as one JSON document. All but its rooms, items and list have neutral defaults. */
import { z } from 'zod';
import { featureSettingsSchema } from '../all-features.ts';
import { LINES, linesSchema, wordsSchema } from './lines.ts';
import {
  containerSchema,
  doorSchema,
  eggSchema,
  itemSchema,
  roomSchema,
  thingSchema,
} from './things.ts';
import { bonusesSchema, count, tuningSchema } from './tuning.ts';

const text = z.string().min(1);

const sizeSchema = z.strictObject({
  label: z.string().default(''),
  /** What else a player might call any treasure of this size. */
  words: z.string().default(''),
  points: count,
  /** What eating one adds to the clock. Treasure without it is not food. */
  eatSeconds: count.optional(),
});

export const houseSchema = z.strictObject({
  version: z.literal(1),
  title: text,
  /** A sentence about it, for the shelf. */
  blurb: z.string().default(''),
  /** The page's colours, where they are not the usual ones. */
  palette: z
    .string()
    .regex(/^[a-z-]+$/)
    .optional(),
  /** It hides things in the same places whatever the seed, so a second try is practice. */
  isFixed: z.boolean().default(false),
  opening: text,
  startRoom: text,
  /** The items to find. */
  list: z.array(text).min(1),

  rooms: z.record(z.string(), roomSchema),
  doors: z.record(z.string(), doorSchema).default({}),
  containers: z.record(z.string(), containerSchema).default({}),
  items: z.record(z.string(), itemSchema),
  /** Scenery that is in sight in every room. */
  everywhere: z.array(thingSchema).default([]),
  eggs: z.array(eggSchema).default([]),
  sizes: z.record(z.string(), sizeSchema).prefault({ plain: { points: 100 } }),

  words: wordsSchema.prefault({}),
  lines: linesSchema(LINES),
  warnings: z.array(z.strictObject({ secondsLeft: count, text })).default([
    { secondsLeft: 60, text: 'One minute left.' },
    { secondsLeft: 30, text: 'Thirty seconds!' },
  ]),
  /** By verb, in place of its stock reply. `{object}` is the thing's name. */
  replies: z
    .record(z.string(), z.strictObject({ reply: text.optional(), replyAlone: text.optional() }))
    .default({}),
  /** Phrases, and what the parser should read them as. */
  spellings: z.record(text, z.string()).default({}),
  /** Doing one of these to a hiding place searches it. */
  searchingVerbs: z.array(text).default(['push', 'pull', 'dig', 'touch', 'turn']),

  tuning: tuningSchema.prefault({}),
  bonuses: bonusesSchema.prefault({}),
  features: featureSettingsSchema.prefault({}),
});

/** As it is written. */
export type HouseDocument = z.input<typeof houseSchema>;

/** With its defaults filled in. */
export type House = z.infer<typeof houseSchema>;
