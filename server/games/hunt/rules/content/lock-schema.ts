import { z } from 'zod';

const text = z.string().min(1);
const range = z
  .tuple([z.int().positive(), z.int().positive()])
  .refine(([low, high]) => low <= high, 'the lower number comes first');

const lock = z.strictObject({
  /** Said to anyone who examines it or tries to open it. */
  prompt: text,
});

/** The seed gives each of these its pieces, which any description shows as `{piece:LOCK:N}`. */
const coded = lock.extend({
  opens: text,
  wrong: text,
  /** Completes "It wants …", for an answer of the wrong form. */
  wants: text,
  /** The first hint. */
  nudge: text,
});

const riddle = z.strictObject({ question: text, clue: text, answers: z.array(text).min(1) });

export const lockSchema = z.discriminatedUnion('kind', [
  lock.extend({ kind: z.literal('key'), key: text }),
  /** Piece 0 is the number. */
  coded.extend({ kind: z.literal('fixed'), digits: z.string().regex(/^\d+$/) }),
  /** Each piece is a term. */
  coded.extend({ kind: z.literal('sum'), terms: z.array(range).min(2) }),
  /** Piece 0 is the event asked about. Each event's year follows, in order. */
  coded.extend({ kind: z.literal('date'), events: z.array(text).min(1), years: range }),
  /** Each piece is a word: colours to press, or a password. */
  coded
    .extend({ kind: z.literal('sequence'), words: z.array(text), length: z.int().positive() })
    .refine(({ words, length }) => length <= words.length, {
      path: ['length'],
      message: 'there are not that many words',
    }),
  /** Piece 0 is the question and piece 1 its clue. */
  coded.extend({ kind: z.literal('riddle'), riddles: z.array(riddle).min(1) }),
]);

export type Lock = z.infer<typeof lockSchema>;
export type CodedLock = Exclude<Lock, { kind: 'key' }>;
