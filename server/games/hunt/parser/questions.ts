import type { Choice } from '../hunt-view.ts';
import type { Grammar } from './grammar.ts';
import { fill, type Memory, type Question } from './memory.ts';
import { answersTo } from './nouns.ts';
import { ALL, ORDINALS } from './phrases.ts';
import { nearest } from './typos.ts';
import { stem, withoutArticles, wordsOf } from './words.ts';

/** Lets the next command be an answer to a question that the game has put. */
export function ask(grammar: Grammar, memory: Memory, choices: readonly Choice[]): void {
  const options = choices.map((choice) => ({
    ...choice,
    vocabulary: wordsOf(grammar, choice.label),
  }));
  memory.question = { options };
}

/** The rest of an interrupted chain, if the words answer its question. */
export function stepsWaitingOn(
  grammar: Grammar,
  { question }: Memory,
  spoken: string[],
): string[][] {
  return question?.rest && answer(grammar, question, withoutArticles(spoken)) ? question.rest : [];
}

/** The command that the words complete, or nothing if they are a new command. */
export function answer(
  grammar: Grammar,
  question: Question,
  words: string[],
): string[] | undefined {
  const [first] = words;
  if (first === undefined) return undefined;
  const { options, gap } = question;
  if (gap && options.length > 0 && words.length === 1 && ALL.includes(first)) {
    return fill(gap, wordsOf(grammar, options.map(({ label }) => label).join(' and ')));
  }
  const isCommand = grammar.openers.has(first) && !grammar.nounStems.has(stem(first));
  const vocabulary = options.flatMap((option) => option.vocabulary);
  const meant = isCommand ? words : words.map((word) => nearest(word, vocabulary) ?? word);
  const fitting = options.filter(
    (option, index) =>
      [String(index + 1), ORDINALS[index]].includes(words.join(' ')) ||
      answersTo(option.vocabulary, meant),
  );
  if (fitting.length === 1 && fitting[0]) return wordsOf(grammar, fitting[0].command);
  return gap && !isCommand ? fill(gap, words) : undefined;
}
