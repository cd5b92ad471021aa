import { isQuotation } from './free-text.ts';
import type { Grammar } from './grammar.ts';
import { isConjunction, spokenWordsOf, stem } from './words.ts';

export function sentencesOf(text: string): string[] {
  return text.split(/[.;!?\n]|\bthen\b/i).filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}

/** The words of each command in a line. A line with no words is one empty command. */
export function stepsOf(grammar: Grammar, text: string): string[][] {
  const steps = sentencesOf(text)
    .flatMap((sentence) => splitBeforeVerbs(grammar, spokenWordsOf(grammar, sentence)))
    .map(trimConjunctions)
    .filter((step) => step.length > 0);
  return steps.length > 0 ? steps : [[]];
}

/** "open box and take key" is two commands, but "take key and note" and "say up and down" are one. */
function splitBeforeVerbs(grammar: Grammar, words: string[]): string[][] {
  const cut = words.findIndex((word, index) => {
    const next = words[index + 1] ?? '';
    return isConjunction(word) && grammar.openers.has(next) && !grammar.nounStems.has(stem(next));
  });
  if (cut < 0 || isQuotation(grammar, words.slice(0, cut))) return [words];
  return [words.slice(0, cut), ...splitBeforeVerbs(grammar, words.slice(cut + 1))];
}

function trimConjunctions(words: string[]): string[] {
  const isContent = (word: string): boolean => !isConjunction(word);
  return words.slice(words.findIndex(isContent), words.findLastIndex(isContent) + 1);
}
