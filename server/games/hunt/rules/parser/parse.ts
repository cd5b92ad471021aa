/** The parser's side of the conversation: answers, "again", "oops" and what it must remember. */

import { sent, shown } from '../escapes.ts';
import type { Choice } from '../hunt-view.ts';
import { opensQuestion, type Step, stepsOf } from './chain.ts';
import { ANSWER_VERB, type Grammar, SAY } from './grammar.ts';
import { type Interpretation, interpret, withoutPreamble } from './interpret.ts';
import { digitHeardIn } from './numbers.ts';
import { ALL, ORDINALS, PRONOUNS, SIZES } from './phrases.ts';
import {
  type Allowance,
  type Doubt,
  fill,
  type Gap,
  gravest,
  type Memory,
  type Objection,
  objection,
  type Question,
  type Reading,
} from './reading.ts';
import { nearest } from './typos.ts';
import {
  answersTo,
  type Noun,
  type Scope,
  stem,
  verbatimIn,
  withoutArticles,
  wordsOf,
} from './words.ts';

const MAX_REMEMBERED_WORDS = 100;

/** Put before a command, it says that the player needs no asking. */
export const CONFIRMATION = 'really';

/** Reads one step of a chain, and updates the memory. It knows the grammar but no verb in it. */
export function parse<Thing extends Noun>(
  grammar: Grammar,
  scope: Scope<Thing>,
  memory: Memory,
  typed: Step,
  allowance: Allowance,
): Interpretation<Thing> {
  const step = inFull(grammar, memory, typed);
  delete memory.question;
  delete memory.slip;
  if ('reply' in step) return { words: typed.words, reading: step, repairs: [] };

  const isConfirmed = step.words[0] === CONFIRMATION && step.words.length > 1;
  const spoken = isConfirmed ? step.words.slice(1) : step.words;
  const interpretation =
    naming<Thing>(grammar, spoken) ??
    interpret({ grammar, scope, it: memory.it, allowance }, spoken);
  const { words, reading, repairs } = interpretation;
  // "What is in the box?" and "is it 742?" are answered by doing what they say.
  const isAnswered =
    opensQuestion(words[0]) || (reading.kind === 'command' && reading.verb === ANSWER_VERB);
  const mood = step.doubt === 'question' && isAnswered ? 'unsure' : step.doubt;
  const doubt = gravest(mood, repairs.length > 0 ? 'repaired' : undefined);
  if (reading.kind === 'command') {
    reading.doubt = gravest(doubt, isConfirmed ? undefined : reading.doubt);
    reading.isConfirmed = isConfirmed && !reading.doubt;
  }
  remember(memory, words, reading, doubt);
  return interpretation;
}

/** Lets the next command be an answer to a question that the game has put. */
export function ask(grammar: Grammar, memory: Memory, choices: readonly Choice[]): void {
  const options = choices.map((choice) => ({
    ...choice,
    vocabulary: wordsOf(grammar, choice.label),
  }));
  memory.question = { options };
}

/** The command of the choice whose label the line repeats, which may have no word in it. */
export function choiceNamed({ question }: Memory, line: string): string | undefined {
  const label = line.trim().toLowerCase();
  if (question?.gap) return undefined;
  const choice = question?.options.find((option) => shown(option.label).toLowerCase() === label);
  return choice && sent(choice.command);
}

/** The rest of an interrupted chain, if the step answers its question. */
export function stepsWaitingOn(grammar: Grammar, { question }: Memory, step: Step): Step[] {
  const reply = question?.rest && answer(grammar, question, step.words);
  const doubt = gravest(step.doubt, reply?.doubt);
  return reply ? (question?.rest ?? []).map((words) => ({ words, doubt })) : [];
}

export function isAgain({ words }: Step): boolean {
  return words.length === 1 && (words[0] === 'again' || words[0] === 'g');
}

/** A verb and the name that was kept as typed need no interpreting. */
function naming<Thing>(grammar: Grammar, spoken: string[]): Interpretation<Thing> | undefined {
  const text = verbatimIn(spoken);
  const word = spoken.at(-2) ?? '';
  const verb = word === SAY ? ANSWER_VERB : grammar.verbatimVerbs.get(word);
  if (text === undefined || !verb) return undefined;
  return {
    words: spoken.slice(-2),
    reading: { kind: 'command', verb, objects: [], text },
    repairs: [],
  };
}

/** Expands "again", "oops" and answers into the commands that they stand for, doubts and all. */
function inFull(grammar: Grammar, memory: Memory, step: Step): Step | Objection {
  const plain = withoutPreamble(grammar, step.words);
  const [first, ...rest] = plain;
  let meant: Step | undefined;
  if (isAgain({ words: plain })) {
    if (!memory.last) return objection('refused', 'You have not done anything yet.');
    meant = { words: memory.last, doubt: memory.lastDoubt };
  } else if (
    (first === 'oops' || first === 'o') &&
    (memory.slip || !grammar.openers.has(rest.find((word) => word !== ',') ?? ''))
  ) {
    if (!memory.slip) return objection('refused', 'There is no word to correct.');
    meant = filled(memory.slip, rest);
  } else if (first === 'oops') meant = { words: rest };
  else if (memory.question && verbatimIn(step.words) === undefined) {
    meant = answer(grammar, memory.question, step.words);
  }
  return meant ? { words: meant.words, doubt: gravest(step.doubt, meant.doubt) } : step;
}

function filled(gap: Gap, words: readonly string[], doubt?: Doubt): Step {
  return { words: fill(gap, words), doubt: gravest(gap.doubt, doubt) };
}

/** The command that the words complete, or nothing if they are a new command. */
function answer(grammar: Grammar, question: Question, spoken: string[]): Step | undefined {
  const numbered = optionNumbered(question, spoken);
  // "One" may mean any one.
  if (numbered) return choose(grammar, question, numbered, 'guessed');
  const typed = withoutArticles(spoken);
  const words = withoutPreamble(grammar, typed);
  const [first] = words;
  if (first === undefined) return undefined;
  const { options, gap } = question;
  const chosen = (choice: Choice, doubt?: Doubt): Step => choose(grammar, question, choice, doubt);
  const [yes] = options;
  if (yes?.label === 'Yes' && isAssent(grammar, typed, yes)) return chosen(yes);
  if (gap && options.length > 0 && ALL.includes(first) && words.every(isAllOfThem)) {
    return filled(gap, wordsOf(grammar, options.map(({ label }) => label).join(' and ')));
  }
  const isCommand = grammar.openers.has(first) && !grammar.nounStems.has(stem(first));
  const vocabulary = options.flatMap((option) => option.vocabulary);
  // Asked "which?", a player may well say the verb again.
  const name = first === gap?.before[0] && words.length > 1 ? words.slice(1) : words;
  const meant = isCommand ? name : name.map((word) => nearest(word, vocabulary) ?? word);
  const isPicked = (option: Choice, index: number): boolean =>
    shorthandFor(option, index, question).includes(words.join(' '));
  const picked = options.find(isPicked);
  if (picked) return chosen(picked, first === 'any' || first === 'either' ? 'guessed' : undefined);
  const [fitting, rival] = options.filter((option) => answersTo(option.vocabulary, meant));
  if (fitting && !rival)
    return chosen(fitting, meant.join() === name.join() ? undefined : 'repaired');
  if (!gap || isCommand) return undefined;
  // A number that is not on offer gets the question again.
  if (options.length > 0 && /^\d$/.test(words.join(' '))) return filled(gap, []);
  const isSize = words.every((word) => SIZES.includes(word));
  return filled(gap, isSize ? [...words, ...sharedWords(grammar, options)] : words);
}

function choose(grammar: Grammar, { gap }: Question, choice: Choice, doubt?: Doubt): Step {
  return {
    words: stepsOf(grammar, sent(choice.command))[0]?.words ?? [],
    doubt: gravest(gap?.doubt, doubt),
  };
}

/** Asked "which?", dictation gives "two" or "number too" where a player would type 2. */
function optionNumbered({ gap, options }: Question, spoken: string[]): Choice | undefined {
  const [word = '', ...rest] = spoken[0] === 'number' ? spoken.slice(1) : spoken;
  const digit = digitHeardIn(word);
  const isInWords = digit !== undefined && digit !== word && rest.length === 0;
  const isAName = options.some(({ vocabulary }) => vocabulary.includes(word));
  return gap && isInWords && !isAName ? options[Number(digit) - 1] : undefined;
}

/** "Yes", with nothing after it but words of the command that it agrees to. */
function isAssent(grammar: Grammar, words: string[], { command }: Choice): boolean {
  const echoes = [...wordsOf(grammar, command), ...PRONOUNS, 'yes', 'do', 'i', 'im', 'want', 'to'];
  const said = words.filter((word) => !['well', 'so', 'oh', ','].includes(word));
  const agrees = said[0] === 'yes' || said.join(' ') === 'do it';
  return agrees && said.every((word) => echoes.includes(word));
}

function isAllOfThem(word: string): boolean {
  return ALL.includes(word) || word === 'them';
}

/** What "the big one" is one of. */
function sharedWords(grammar: Grammar, options: Question['options']): string[] {
  const words = wordsOf(grammar, options[0]?.label ?? '');
  return words.filter((word) => options.every(({ vocabulary }) => vocabulary.includes(word)));
}

function shorthandFor({ label }: Choice, index: number, { options, gap }: Question): string[] {
  return [
    `${index + 1}`,
    `number ${index + 1}`,
    ...ORDINALS.slice(index, index + 1),
    ...(index === 0 && gap ? ['either', 'any', 'former'] : []),
    ...(index === options.length - 1 ? ['last', 'latter'] : []),
    // Here it is not north.
    ...(label === 'No' ? ['n'] : []),
  ];
}

function remember(memory: Memory, words: string[], reading: Reading<Noun>, doubt?: Doubt): void {
  if (reading.kind === 'command') {
    memory.last = words;
    if (reading.doubt) memory.lastDoubt = reading.doubt;
    else delete memory.lastDoubt;
    if (reading.objects.length > 0 && !reading.isPrelude)
      memory.it = reading.objects.map(({ id }) => id);
    return;
  }
  // Each answer or correction can lengthen the command, so there has to be an end to them.
  if (words.length > MAX_REMEMBERED_WORDS) return;
  const { question, slip } = reading;
  if (question) memory.question = { ...question, gap: question.gap && { ...question.gap, doubt } };
  if (slip) memory.slip = { ...slip, doubt };
}
