import { Refusal } from './refusal.ts';

/** A family emoji takes 11 code units. Far beyond that, a "character" is a tower of accents. */
const MAX_UNITS_PER_CHARACTER = 16;

// Controls, broken surrogates and direction overrides. Joiners stay: emoji and many scripts need them.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
// Pictographs are named so that an emoji newer than Node's tables still counts.
const INKED = /[\p{L}\p{N}\p{P}\p{S}\p{Extended_Pictographic}]/u;
// Letters and symbols that fonts draw as nothing: fillers, blank Braille, hieroglyphs and notes.
const BLANKS = /[\p{Default_Ignorable_Code_Point}\u2800\u303f\ufffc\u{13441}\u{13442}\u{1d159}]/gu;

const segmenter = new Intl.Segmenter();

/**
 * Tidies a line that a player wrote for others to read, or refuses it. Its length is counted in
 * characters as people see them. `what` starts the refusal: "A name".
 */
export function printableText(typed: string, what: string, maxLength: number): string {
  const text = typed.normalize('NFC').replace(/\s+/g, ' ').trim();
  if (!INKED.test(text.replace(BLANKS, '')))
    throw new Refusal('invalid', `${what} needs at least one visible character.`);
  if (UNPRINTABLE.test(text))
    throw new Refusal('invalid', `${what} cannot hold control characters.`);
  if (text.length > maxLength * MAX_UNITS_PER_CHARACTER || !fits(text, maxLength)) {
    throw new Refusal('invalid', `${what} can be ${maxLength} characters at most.`);
  }
  return text;
}

function fits(text: string, maxLength: number): boolean {
  const characters = [...segmenter.segment(text)];
  return (
    characters.length <= maxLength &&
    characters.every(({ segment }) => segment.length <= MAX_UNITS_PER_CHARACTER)
  );
}
