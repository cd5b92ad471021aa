import { z } from 'zod';
import { DIRECTIONS } from './directions.ts';

const text = z.string().min(1);

export const thingSchema = z.strictObject({
  name: text,
  /** What else a player might call it, separated by spaces. */
  words: z.string().default(''),
  description: text,
  /** Opening it reads it, as with a book. */
  readable: z.boolean().optional(),
  /** Where it takes whoever climbs it. */
  leads: z.enum(DIRECTIONS).optional(),
  /** By verb: what it says in place of that verb's stock reply. */
  replies: z.record(z.string(), text).default({}),
});
