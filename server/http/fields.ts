import { z } from 'zod';
import { Refusal } from '../platform/refusal.ts';

/** Checks a form, a query or a path. The refusal carries the first bad field's own message. */
export function readFields<Fields>(schema: z.ZodType<Fields>, input: unknown): Fields {
  const parsed = schema.safeParse(input ?? {}, {
    error: ({ path = [] }) => `The field "${path.join('.')}" is missing or not valid.`,
  });
  if (parsed.success) return parsed.data;
  throw new Refusal('invalid', parsed.error.issues[0]?.message ?? 'That form is not valid.');
}

/** One of a few words, in any letter case. `what` starts the refusal: "The difficulty". */
export function oneOf<const Word extends string>(
  what: string,
  words: readonly Word[],
): z.ZodType<Word> {
  const error = `${what} must be one of: ${words.join(', ')}.`;
  return z
    .string({ error })
    .trim()
    .overwrite((text) => words.find((word) => word.toLowerCase() === text.toLowerCase()) ?? text)
    .pipe(z.enum(words, { error }));
}

export function trueOrFalse(what: string): z.ZodType<boolean> {
  return oneOf(what, ['true', 'false']).transform((word) => word === 'true');
}

export function wholeNumber(what: string, min: number, max: number): z.ZodType<number> {
  const error = `${what} must be a whole number from ${min} to ${max}.`;
  return z
    .string({ error })
    .normalize('NFKC')
    .trim()
    .regex(/^\d+$/, { error })
    .transform(Number)
    .pipe(z.number({ error }).min(min, { error }).max(max, { error }));
}

/** A form sends an untouched field as blank; that counts as leaving it out. */
export function optional<Value>(field: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return z
    .preprocess(
      (text) => (typeof text === 'string' && !text.trim() ? undefined : text),
      field.optional(),
    )
    .optional();
}
