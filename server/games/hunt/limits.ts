import { stepsOf } from './parser/chain.ts';
import type { Grammar } from './parser/grammar.ts';

const MAX_CHARACTERS = 200;
const MAX_STEPS = 20;

/** Why the text is too much to accept, if it is. */
export function limitBrokenBy(grammar: Grammar, text: string): string | undefined {
  if ([...text].length > MAX_CHARACTERS) {
    return `That is too long. A command can have at most ${MAX_CHARACTERS} characters.`;
  }
  if (stepsOf(grammar, text).length <= MAX_STEPS) return undefined;
  return `That is too much at once. A chain can have at most ${MAX_STEPS} steps.`;
}
