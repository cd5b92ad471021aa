import { z } from 'zod';
import { MAX_SEED } from '../games/kit/random.ts';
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

/** An input's `pattern` for what `wholeNumber` takes from 0 to `max`, or a blank. */
function patternUpTo(max: number): string {
  // Phones with East Asian keyboards type full-width digits.
  const wide = (digit: number): string => String.fromCodePoint(0xff10 + digit);
  const within = (low: number, high: number): string =>
    `[${low}-${high}${wide(low)}-${wide(high)}]`;
  const any = within(0, 9);
  const digits = [...String(max)].map(Number);
  // Each digit is below the maximum's, and any may follow; or equal to it, and the next is judged.
  const asLong = digits.reduceRight((rest, digit, place) => {
    const below = digit > 0 ? `${within(0, digit - 1)}${any}{${digits.length - place - 1}}|` : '';
    return `(?:${below}${within(digit, digit)}${rest})`;
  }, '');
  return `\\s*${within(0, 0)}*(?:${any}{0,${digits.length - 1}}|${asLong})\\s*`;
}

export const seedInput = { max: MAX_SEED, pattern: patternUpTo(MAX_SEED) };
export const seedField = optional(wholeNumber('A seed', 0, MAX_SEED));
