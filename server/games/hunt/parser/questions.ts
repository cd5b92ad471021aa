import type { Choice } from '../hunt-view.ts';
import type { Grammar } from './grammar.ts';
import { fill, type Memory, type Question } from './memory.ts';
import { ALL, ORDINALS } from './names.ts';
import { answersTo } from './nouns.ts';
import { withoutPreamble } from './rewording.ts';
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
  typed: string[],
): string[] | undefined {
  const words = withoutPreamble(grammar, typed);
  const [first] = words;
  if (first === undefined) return undefined;
  const { options, gap } = question;
  if (gap && options.length > 0 && ALL.includes(first) && words.every(isAllOfThem)) {
    return fill(gap, wordsOf(grammar, options.map(({ label }) => label).join(' and ')));
  }
  const isCommand = grammar.openers.has(first) && !grammar.nounStems.has(stem(first));
  const vocabulary = options.flatMap((option) => option.vocabulary);
  // Asked "which?", a player may well say the verb again.
  const name = first === gap?.before[0] && words.length > 1 ? words.slice(1) : words;
  const meant = isCommand ? name : name.map((word) => nearest(word, vocabulary) ?? word);
  const fitting = options.filter(
    (option, index) =>
      shorthandFor(option, index, options.length).includes(words.join(' ')) ||
      answersTo(option.vocabulary, meant),
  );
  if (fitting.length === 1 && fitting[0]) return wordsOf(grammar, fitting[0].command);
  // A number that is not on offer gets the question again.
  if (gap && options.length > 0 && /^\d$/.test(words.join(' '))) return fill(gap, []);
  return gap && !isCommand ? fill(gap, words) : undefined;
}

function isAllOfThem(word: string): boolean {
  return ALL.includes(word) || word === 'them';
}

function shorthandFor({ label }: Choice, index: number, count: number): string[] {
  return [
    `${index + 1}`,
    `number ${index + 1}`,
    ...ORDINALS.slice(index, index + 1),
    ...(index === 0 ? ['either', 'any', 'former'] : []),
    ...(index === count - 1 ? ['last', 'latter'] : []),
    // Here it is not north.
    ...(label === 'No' ? ['n'] : []),
  ];
}
