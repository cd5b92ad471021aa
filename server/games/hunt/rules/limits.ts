/** How much one line may ask of the server, which every other player is waiting for. */
import { type Step, stepsOf } from './parser/chain.ts';
import type { Grammar } from './parser/grammar.ts';
import { isAgain } from './parser/parse.ts';

const MAX_CHARACTERS = 200;
const MAX_STEPS = 20;
const MAX_WORDS = 100;

/** In the units of `Allowance`. Twenty ordinary steps fit well within it. */
export const MAX_WORK = 1000;

export const TOO_MUCH_WORK = 'That is too much at once. Try the rest as a line of its own.';

/** Why the text is too much to accept, if it is. */
export function limitBrokenBy(grammar: Grammar, text: string): string | undefined {
  return lengthLimitBrokenBy(text) ?? stepLimitBrokenBy(stepsOf(grammar, text));
}

export function lengthLimitBrokenBy(text: string): string | undefined {
  const isTooLong = (text: string): boolean => [...text].length > MAX_CHARACTERS;
  // One character can stand for as many as eighteen.
  if (!isTooLong(text) && !isTooLong(text.normalize('NFKC'))) return undefined;
  return `That is too long. A command can have at most ${MAX_CHARACTERS} characters.`;
}

/** `last` is what an "again" at the start of the line would repeat. */
export function stepLimitBrokenBy(steps: Step[], last: readonly string[] = []): string | undefined {
  if (steps.length > MAX_STEPS) {
    return `That is too much at once. A chain can have at most ${MAX_STEPS} steps.`;
  }
  let [repeated, words] = [last.length, 0];
  for (const step of steps) {
    if (!isAgain(step)) repeated = step.words.length;
    words += repeated;
  }
  if (words <= MAX_WORDS) return undefined;
  return `That is too much at once. A line can have at most ${MAX_WORDS} words, counting those that “again” repeats.`;
}
