import type { Grammar } from './grammar.ts';
import { isConjunction, splitAt, stem, wordsOf } from './words.ts';

export function sentencesOf(text: string): string[] {
  return text.split(/[.;!?\n]|\bthen\b/i).filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}

/** The words of each command in a line. A line with no words is one empty command. */
export function stepsOf(grammar: Grammar, text: string): string[][] {
  const steps = sentencesOf(text)
    .flatMap((sentence) => splitBeforeVerbs(grammar, wordsOf(grammar, sentence)))
    .map(trimConjunctions)
    .filter((step) => step.length > 0);
  return steps.length > 0 ? steps : [[]];
}

/** "open box and take key" is two commands, but "take key and note" is one. */
function splitBeforeVerbs({ openers, nounStems }: Grammar, words: string[]): string[][] {
  return splitAt(words, (word, index) => {
    const next = words[index + 1] ?? '';
    return isConjunction(word) && openers.has(next) && !nounStems.has(stem(next));
  });
}

function trimConjunctions(words: string[]): string[] {
  const isContent = (word: string): boolean => !isConjunction(word);
  return words.slice(words.findIndex(isContent), words.findLastIndex(isContent) + 1);
}
