import { isQuotation } from './free-text.ts';
import type { Grammar } from './grammar.ts';
import { isConjunction, spokenWordsOf, stem } from './words.ts';

/** The full stop in "Mr. Radley" ends nothing. */
const SENTENCE_END = /(?<!\b(?:mrs?|ms|dr))\.|[;!?\n]|\bthen\b/i;

export function sentencesOf(text: string): string[] {
  return text.split(SENTENCE_END).filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}

/** The words of each command in a line. A line with no words is one empty command. */
export function stepsOf(grammar: Grammar, text: string): string[][] {
  const steps = sentencesOf(text)
    .flatMap((sentence) => splitBeforeVerbs(grammar, spokenWordsOf(grammar, sentence)))
    .map(trimConjunctions)
    .filter((step) => step.length > 0)
    .flatMap((step) => splitDirections(grammar, step));
  return steps.length > 0 ? steps : [[]];
}

/** "open box and take key" is two commands, but "take key and note" and "say up and down" are one. */
function splitBeforeVerbs(grammar: Grammar, words: string[]): string[][] {
  const cut = words.findIndex((word, index) => {
    const next = words[index + 1] ?? '';
    return (
      isConjunction(word) &&
      (grammar.openers.has(next) || next === 'again') &&
      !grammar.nounStems.has(stem(next))
    );
  });
  if (cut < 0 || isQuotation(grammar, words.slice(0, cut))) return [words];
  const [head, rest] = [words.slice(0, cut), splitBeforeVerbs(grammar, words.slice(cut + 1))];
  return isMerePreamble(grammar, head) ? rest : [head, ...rest];
}

/** The start of "well, go north" is no command, but that of "i, n" is. */
function isMerePreamble({ preamble, openers }: Grammar, words: string[]): boolean {
  return words.every((word) => preamble.includes(word)) && !openers.has(words.join(' '));
}

/** "n n e" is three commands. */
function splitDirections({ directions }: Grammar, words: string[]): string[][] {
  const isRoute = words.every((word) => Object.hasOwn(directions, word));
  return isRoute ? words.map((word) => [word]) : [words];
}

function trimConjunctions(words: string[]): string[] {
  const isContent = (word: string): boolean => !isConjunction(word);
  return words.slice(words.findIndex(isContent), words.findLastIndex(isContent) + 1);
}
