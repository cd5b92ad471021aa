import { sentencesOf } from './parser/chain.ts';

const MAX_CHARACTERS = 200;
const MAX_STEPS = 20;

/** Why the text is too much to accept, if it is. */
export function limitBrokenBy(text: string): string | undefined {
  if ([...text].length > MAX_CHARACTERS) {
    return `That is too long. A command can have at most ${MAX_CHARACTERS} characters.`;
  }
  return stepLimitBrokenBy(sentencesOf(text).length);
}

export function stepLimitBrokenBy(steps: number): string | undefined {
  if (steps <= MAX_STEPS) return undefined;
  return `That is too much at once. A chain can have at most ${MAX_STEPS} steps.`;
}
