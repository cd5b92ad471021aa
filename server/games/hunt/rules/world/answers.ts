/** Judges an answer to a lock, however it was worded. */

import type { CodedLock, Secret } from '../house/locks.ts';
import { takesAnyWords } from '../house/locks.ts';
import { digitsIn } from '../parser/numbers.ts';
import { nearest } from '../parser/typos.ts';
import { stem } from '../parser/words.ts';

/** What people wrap an answer in: "I think it's a clock", "the code is 742". */
const PADDING = new Set(
  'a an the my your some and then is it its i you am are youre im think maybe perhaps must be what answer code combination password number year press push button buttons'.split(
    ' ',
  ),
);

/** A shorter word that is one letter off is more likely another word than a slip. */
const MIN_MISSPELT_LETTERS = 5;

/** An answer of the wrong form is `unfit`: it is not a guess, and tells the player nothing. */
export type Verdict = 'right' | 'wrong' | 'begun' | 'unfit';

function gistOf(text: string): string[] {
  return text.split(' ').filter((word) => word !== '' && !PADDING.has(word));
}

/** Words carry on a sequence where there is room for them, and otherwise start it afresh. */
export function wordsSoFar(lock: CodedLock, { entered }: Secret, text: string): string[] {
  const words = gistOf(text);
  const carriesOn =
    lock.kind === 'sequence' && words.length > 0 && entered.length + words.length <= lock.length;
  return carriesOn ? [...entered, ...words] : words;
}

/** The text is in the parser's form: lower-case words with single spaces between them. */
export function judge(lock: CodedLock, secret: Secret, text: string): Verdict {
  if (lock.kind === 'steps') return 'unfit';
  const { answers } = secret;
  const words = wordsSoFar(lock, secret, text);
  const said = words.map(stem).join('');
  const wanted = answers.map((answer) => gistOf(answer).map(stem).join(''));
  if (wanted.includes(said)) return 'right';
  if (takesAnyWords(lock)) {
    if (said.length >= MIN_MISSPELT_LETTERS && nearest(said, wanted)) return 'right';
    return words.length > 0 ? 'wrong' : 'unfit';
  }
  if (lock.kind === 'sequence') {
    const fits = words.length > 0 && words.every((word) => lock.words.includes(word));
    if (!fits || words.length > lock.length) return 'unfit';
    return words.length < lock.length ? 'begun' : 'wrong';
  }
  const digits = digitsIn(words);
  if (digits === answers[0]) return 'right';
  return digits?.length === answers[0]?.length ? 'wrong' : 'unfit';
}
