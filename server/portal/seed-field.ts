import { optional, wholeNumber } from '../http/fields.ts';
import { MAX_SEED } from '../platform/seed.ts';

/** The attributes of the input in which a player may choose a game's seed. */
export const seedInput = { max: MAX_SEED, pattern: patternUpTo(MAX_SEED) };
export const seedField = optional(wholeNumber('A seed', 0, MAX_SEED));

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
