import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { Refusal } from './refusal.ts';

/** Slurs and abbreviations that obscenity's list lacks. */
export const ALSO_RUDE = `bdsm biatch coon crap damn dago dumbass fml gook gtfo jackass jap kys
  lmfao milf molest nonce nsfw paki pedo perv phuck rapist spaz spic stfu
  thot wog wop wtf`.split(/\s+/);

const LISTED = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
const UNLISTED = new RegExp(`(?<!\\p{L})(${ALSO_RUDE.join('|')})s?(?!\\p{L})`, 'iu');

/** Fit for a history lesson, but not for anyone to go by. */
const NOT_AS_A_NAME = /h[i1]tler|\b(nazis?|kkk)\b/i;

/** Names that are a listed word, or one with a usual ending. Their capitals are a part of them. */
const REAL_NAMES =
  /\b(Cummings?|Cummins|Dick(?= Van Dyke)|[Vv]an Dyke|Moby.Dick|Dick(y|ie)|Cocker|Hooker|[Cc]umin|Fu)\b/g;

/** These are rude wherever they stand. Other short words are parts of too many names. */
const NEVER_INNOCENT = /f[^aeio]ck|bitch|nigg|whore/i;
const SHORT_WORD_LENGTH = 5;
/** What a short word may be joined to and still be itself, as in "dumbshit" and "dickheads". */
const BEGINNINGS =
  /^(x|big|bull|dip|dog|dumb|fat|holy|horse|huge|jack|mother|i?love|mr|my|ur|your){0,3}$/i;
const ENDINGS =
  /^(x|s|z|y|e?d|e?r|es|ies|ing?|bag|boy|face|hat|head|hole|hub|lick|lord|man|show|stain|star|s?uck|wipe){0,3}$/i;

/** A word may be in pieces by chance, as in "my pen is" and "Ana L", but not one of these. */
const NEVER_BY_CHANCE = /^(fuck|shit|cunt|bitch|nigger|nigga|faggot|wank)(s|er|ing)?$/i;
const MAX_PIECES = 4;

const GAP = /[^\p{L}\p{N}@$]+/gu;
const SPELT_OUT =
  /(?<![\p{L}\p{N}'’])[\p{L}\p{N}@$](?:[^\p{L}\p{N}@$]+[\p{L}\p{N}@$](?![\p{L}\p{N}])){2,}/gu;
const UNSEEN = /[\p{M}\p{Default_Ignorable_Code_Point}]/gu;

/** The first rude word in a name or a line of writing, much as it is written there. */
export function rudeWordIn(typed: string): string | undefined {
  const plain = typed.normalize('NFKD').replace(UNSEEN, '');
  const text = plain.replace(REAL_NAMES, ' ');
  const readings = [
    text,
    // A closing "!" would be read as an i.
    text.replace(/_|!+(?!\p{L})/gu, ' ').replace(/(?<=\p{Ll}{2})(?=\p{Lu})/gu, ' '),
    text.replace(SPELT_OUT, (letters) => letters.replace(GAP, '')),
  ];
  return [...new Set(readings)].map(wholeWordIn).find(Boolean) ?? brokenWordIn(plain);
}

export function requirePolite(text: string, what: 'name' | 'message'): void {
  if (!rudeWordIn(text) && !(what === 'name' && NOT_AS_A_NAME.test(text))) return;
  const reason = `Sorry, that ${what} may read as rude, so it was not used. Please try another.`;
  throw new Refusal('invalid', reason);
}

function wholeWordIn(text: string): string | undefined {
  for (const { startIndex, endIndex } of LISTED.getAllMatches(text, true)) {
    const word = text.slice(startIndex, endIndex + 1);
    // A number such as 455 is only a number.
    if (!/\p{L}/u.test(word)) continue;
    if (word.length > SHORT_WORD_LENGTH || NEVER_INNOCENT.test(word)) return word;
    const before = /\p{L}*$/u.exec(text.slice(0, startIndex))?.[0] ?? '';
    const after = /^\p{L}*/u.exec(text.slice(endIndex + 1))?.[0] ?? '';
    // An ending may double the last letter, as in "shitty".
    const ending = (word.slice(-1) + after).replace(/^(.)\1*/iu, '');
    if (BEGINNINGS.test(before) && ENDINGS.test(ending)) return word;
  }
  return UNLISTED.exec(text)?.[0];
}

function brokenWordIn(text: string): string | undefined {
  // The s of "it's hit" belongs to the word before it.
  const pieces = text.replace(/(?<=\p{L}{2})['’](?=s\b)/giu, '').split(GAP);
  return pieces
    .flatMap((_, start) =>
      Array.from({ length: MAX_PIECES }, (_, more) => pieces.slice(start, start + more + 1)),
    )
    .map((run) => run.join(''))
    .find((word) => NEVER_BY_CHANCE.test(word));
}
