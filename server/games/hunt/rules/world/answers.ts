/** Judges an answer to a lock, however it was worded. */

import { shown } from '../escapes.ts';
import type { CodedLock, Secret } from '../house/locks.ts';
import { takesAnyWords } from '../house/locks.ts';
import { digitsIn, withNumerals } from '../parser/numbers.ts';
import type { Run } from '../run.ts';
import {
  gistOf,
  keyOf,
  misspellsAnswer,
  type Riddle,
  statesAnswer,
  statesSignedNumber,
} from './answer-words.ts';

/** An answer of the wrong form is `unfit`: it is not a guess, and tells the player nothing. */
export type Verdict = 'right' | 'wrong' | 'begun' | 'unfit';

function isAmong(answers: readonly string[], words: readonly string[]): boolean {
  return answers.some((answer) => keyOf(gistOf(answer)) === keyOf(words));
}

function riddleOf({ kind }: CodedLock, { pieces: [question = ''], answers }: Secret): Riddle {
  return { question: kind === 'riddle' ? shown(question) : '', answers: answers.map(shown) };
}

/** Whether a whole line is surely meant for a lock that takes any words. */
export function isMeantAsAnswer(lock: CodedLock, secret: Secret, text: string): boolean {
  const riddle = riddleOf(lock, secret);
  return statesAnswer(riddle, text) || statesSignedNumber(riddle, text);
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
  if (takesAnyWords(lock)) {
    const riddle = riddleOf(lock, secret);
    if (statesAnswer(riddle, text) || misspellsAnswer(riddle, text)) return 'right';
    return words.length > 0 ? 'wrong' : 'unfit';
  }
  if (isAmong(answers, words)) return 'right';
  if (lock.kind === 'sequence') {
    const fits =
      words.length > 0 &&
      words.every((word) => lock.words.some((known) => isAmong([known], [word])));
    if (!fits || words.length > lock.length) return 'unfit';
    return words.length < lock.length ? 'begun' : 'wrong';
  }
  const digits = digitsIn(words) ?? digitsIn(withNumerals(words));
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
