/** Judges an answer to a lock, however it was worded. */

import { shown } from '../escapes.ts';
import type { CodedLock, Secret } from '../house/locks.ts';
import { takesAnyWords } from '../house/locks.ts';
import { digitsIn } from '../parser/numbers.ts';
import { nearest } from '../parser/typos.ts';
import { foldedWordsOf, stem } from '../parser/words.ts';
import type { Run } from '../run.ts';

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

/** Signs that change what an answer means, as they are said. */
const SIGNS = [
  [/(?<=\d)\.(?=\d)|(?<=\d),(?=\d\d?(?!\d))(?<!,\d+,)(?!\d+,)/g, ' point '],
  [/(?<=\d)[/⁄](?=\d)/g, ' over '],
  [/(?<![\p{L}\d])[-−](?=\d)/gu, ' minus '],
  [/\+/g, ' plus '],
  [/(?<=\p{L})[#♯]/gu, ' sharp '],
] as const;

/** Without its padding, unless that is all there is: "A" and "?" can be answers. */
function gistOf(text: string): string[] {
  const typed = shown(text).normalize('NFKC');
  const spelt = SIGNS.reduce((line, [sign, word]) => line.replace(sign, word), typed);
  const words = foldedWordsOf(spelt).filter((word) => word !== ',');
  const gist = words.filter((word) => !PADDING.has(word));
  return [gist, words].find(({ length }) => length > 0) ?? typed.match(/[^\s\p{VS}]+/gu) ?? [];
}

function keyOf(words: readonly string[]): string {
  return words.map(stem).join('');
}

function isAmong(answers: readonly string[], words: readonly string[]): boolean {
  return answers.some((answer) => keyOf(gistOf(answer)) === keyOf(words));
}

/** One character tells "Henry VII" from "Henry VIII", and is a whole syllable in many scripts. */
function forgivesSlips(answer: string): boolean {
  const text = foldedWordsOf(answer).join(' ');
  return (
    /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}, ]+$/u.test(text) && !/ (?:[ivx]+|.)$/.test(text)
  );
}

/** Whether the text is one of the answers, with no slip in it. */
export function isExactly({ answers }: Secret, text: string): boolean {
  return isAmong(answers, gistOf(text));
}

/** Words carry on a sequence where there is room for them, and otherwise start it afresh. */
export function wordsSoFar(lock: CodedLock, { entered }: Secret, text: string): string[] {
  const words = gistOf(text);
  const carriesOn =
    lock.kind === 'sequence' && words.length > 0 && entered.length + words.length <= lock.length;
  return carriesOn ? [...entered, ...words] : words;
}

export function judge(lock: CodedLock, secret: Secret, text: string): Verdict {
  if (lock.kind === 'steps') return 'unfit';
  const { answers } = secret;
  const words = wordsSoFar(lock, secret, text);
  if (isAmong(answers, words)) return 'right';
  if (takesAnyWords(lock)) {
    const said = keyOf(words);
    const spelt = answers.filter(forgivesSlips).map((answer) => keyOf(gistOf(answer)));
    if (said.length >= MIN_MISSPELT_LETTERS && nearest(said, spelt)) return 'right';
    return words.length > 0 ? 'wrong' : 'unfit';
  }
  if (lock.kind === 'sequence') {
    const fits =
      words.length > 0 &&
      words.every((word) => lock.words.some((known) => isAmong([known], [word])));
    if (!fits || words.length > lock.length) return 'unfit';
    return words.length < lock.length ? 'begun' : 'wrong';
  }
  const digits = digitsIn(words);
  if (digits === answers[0]) return 'right';
  return digits?.length === answers[0]?.length ? 'wrong' : 'unfit';
}

/** Records how far the player has got with a container's lock. */
export function noteTry(
  run: Run,
  id: string,
  progress: Partial<Pick<Secret, 'entered' | 'wrongTries'>>,
): void {
  const secret = run.secrets[id];
  if (secret) run.secrets = { ...run.secrets, [id]: { ...secret, ...progress } };
}
