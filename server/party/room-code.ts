import { randomInt } from 'node:crypto';
import { englishDataset } from 'obscenity';
import { Refusal } from '../platform/refusal.ts';
import { ALSO_RUDE } from '../platform/word-filter.ts';

/** No vowels, not even Y, which rules out nearly every word. `isRude` sees to the rest. */
const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const LENGTH = 4;

const CODE = new RegExp(`^[${LETTERS}]+$`);
const INVITE_LINK = /\/ROOMS\/(\w+)/;
const SPACES_AND_PUNCTUATION = /[\s\p{P}\p{Default_Ignorable_Code_Point}]/gu;

/** These have honest uses in a sentence, but nobody should be handed one as a code. */
const RUDE_ALONE = ['gypsy', 'hitler', 'homo', 'jew', 'nazi', 'poof', 'queer', 'sperm'];
/** These lose their meaning when a letter is not repeated. */
const RUDE_RUNS = /KKK|XXX|^SS|SS$/;
/** Outlines that are recognised anywhere, short as they are. */
const RUDE_PAIRS = /FK|FG|NG/;

const RUDE_OUTLINES = [
  ...englishDataset.build().blacklistedTerms.flatMap(
    ({ id }) =>
      englishDataset.getPayloadWithPhraseMetadata({
        termId: id,
        startIndex: 0,
        endIndex: 0,
        matchLength: 0,
      }).phraseMetadata?.originalWord ?? [],
  ),
  ...ALSO_RUDE,
  ...RUDE_ALONE,
].map(outlineOf);

export function randomCode(): string {
  const code = Array.from({ length: LENGTH }, () => LETTERS[randomInt(LETTERS.length)]).join('');
  return isRude(code) ? randomCode() : code;
}

/** Most pairs of consonants are read as a word only when they are all that there is, or nearly. */
export function isRude(code: string): boolean {
  const outline = outlineOf(code);
  return (
    RUDE_RUNS.test(code) ||
    RUDE_PAIRS.test(outline) ||
    RUDE_OUTLINES.some((rude) =>
      rude.length > 2 ? outline.includes(rude) : outline === rude || outline === `${rude}S`,
    )
  );
}

/** A word's consonants as they sound, so that FCKS, PHKZ and FQQS come out alike. */
function outlineOf(word: string): string {
  return word
    .toUpperCase()
    .replace(/[AEIOUY ]/g, '')
    .replaceAll('PH', 'F')
    .replace(/[CQ]/g, 'K')
    .replaceAll('Z', 'S')
    .replace(/(.)\1+/g, '$1');
}

/** The code in whatever was typed or pasted, an invite link included. */
export function codeIn(
  typed: string,
  { length, link } = { length: LENGTH, link: INVITE_LINK },
): string | undefined {
  const text = typed.normalize('NFKC').toUpperCase();
  const code = (link.exec(text)?.[1] ?? text).replace(SPACES_AND_PUNCTUATION, '');
  return code.length === length && CODE.test(code) ? code : undefined;
}

export function readCode(typed: string): string {
  const code = codeIn(typed);
  if (code) return code;
  throw new Refusal('invalid', 'A room code is four letters with no vowels, such as BNKZ.');
}
