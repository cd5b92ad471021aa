/** Splits a line into steps, and notes how firmly each was said. */
import { type Grammar, isQuotation, keywordCount, matchesFor, SAY } from './grammar.ts';
import { withoutPreamble, withPlainVerb } from './interpret.ts';
import { ALL, PHRASE_WORDS, PRONOUNS } from './phrases.ts';
import { type Doubt, gravest } from './reading.ts';
import {
  isArticle,
  isConjunction,
  stem,
  tokensOf,
  verbatim,
  withoutPadding,
  wordsOf,
} from './words.ts';

export interface Step {
  words: string[];
  doubt?: Doubt;
}

/** Whether the player has a save of just this name. */
type IsName = (text: string) => boolean;

/** The full stop in "Mr. Radley" ends nothing. */
const SENTENCE = /^(.*?)((?:(?<!\b(?:mrs?|ms|dr))[.。]|[;!?\n])[\s.;!?]*|$)/is;
/** Nor does the one in a name such as "v1.2", or anything between quotes. */
const NAME =
  /^((?:"(?:[^"]|"")*"|“[^”]*”|.)*?)([.;!?]+(?:\s[\s.;!?]*|$)|\n|,?\s+(?:and\s+)?then\b|$)/is;

/** An answer in quotes is taken whole, whatever is in it. */
const QUOTED_ANSWER = /^\s*(?:say|answer) +(?:“([^”]+)”|"([^"]+)")[\s.]*/i;

/** Both padding and a hedge, so it changes nothing in a step but its certainty. */
const HEDGE = 'maybe';

/** Each command in a line. A line with no words is one empty command. */
export function stepsOf(grammar: Grammar, text: string, isName: IsName = () => false): Step[] {
  const steps: Step[] = [];
  for (let rest = text; rest !== ''; ) {
    const quoted = QUOTED_ANSWER.exec(rest);
    if (quoted) {
      steps.push(saying(quoted[1] ?? quoted[2] ?? ''));
      rest = rest.slice(quoted[0].length);
      continue;
    }
    rest = withFirstNamePlain(grammar, rest);
    const [whole = rest, sentence = '', ending = ''] = SENTENCE.exec(plainStops(rest)) ?? [];
    const naming = namingIn(grammar, rest, sentence, isName);
    steps.push(...(naming?.steps ?? stepsIn(grammar, sentence, ending)));
    rest = rest.slice(naming?.length ?? whole.length);
  }
  const meant = withSecondThoughts(grammar, withoutExclamations(grammar, steps));
  return meant.length > 0 ? meant : [{ words: [] }];
}

export function saying(answer: string): Step {
  return { words: [SAY, verbatim(answer)] };
}

/** The full stop in "take St. Anne's key" ends nothing, if that is what a thing is called. */
function withFirstNamePlain({ punctuatedNames }: Grammar, text: string): string {
  if (punctuatedNames.length === 0) return text;
  const lower = text.replace(/./gsu, (letter) => letter.toLowerCase().slice(0, letter.length));
  const line = lower.replaceAll('’', "'");
  const end = SENTENCE.exec(plainStops(text))?.[1]?.length ?? 0;
  for (const [typed, plain] of punctuatedNames) {
    const at = line.indexOf(typed);
    const isWhole = at >= 0 && at <= end && !/\p{L}/u.test(line.charAt(at - 1));
    if (isWhole) return text.slice(0, at) + plain + text.slice(at + typed.length);
  }
  return text;
}

/** Other keyboards' question marks and stops, one for one. */
function plainStops(text: string): string {
  return text.replace(/[？؟‽⁇⁈⁉❓❔]/g, '?').replace(/[…．！]/g, '.');
}

/** A sentence whose verb takes a name as it was typed, and how much of the text it covers. */
function namingIn(
  grammar: Grammar,
  text: string,
  sentence: string,
  isName: IsName,
): { steps: Step[]; length: number } | undefined {
  const verb = [...sentence.matchAll(/\p{L}+(?=\s)/gu)].find(([word]) =>
    grammar.verbatimVerbs.has(word.toLowerCase()),
  );
  if (!verb) return undefined;
  const word = verb[0].toLowerCase();
  const before = stepsIn(grammar, `${sentence.slice(0, verb.index)}${word}`, '');
  const last = before.pop();
  if (!last || withoutPreamble(grammar, last.words).length > 1) return undefined;

  const start = verb.index + word.length;
  const rest = text.slice(start);
  const [whole = '', name = '', ending = ''] = isName(rest)
    ? [rest, rest]
    : (NAME.exec(plainStops(rest)) ?? []);
  // "Load batteries" is another verb's, unless a save is called that.
  const [best] = /["“]/.test(name) ? [] : matchesFor(grammar, [word, ...wordsOf(grammar, name)]);
  if (best && keywordCount(best) > 1 && !isName(name)) return undefined;
  const words = [...last.words, verbatim(rest.slice(0, name.length).trim())];
  const doubt = gravest(last.doubt, ending.includes('?') ? 'unsure' : undefined);
  return { steps: [...before, { words, doubt }], length: start + whole.length };
}

/** A question or a "maybe" colours the rest of its sentence, and a question mark all of it. */
function stepsIn(grammar: Grammar, sentence: string, ending: string): Step[] {
  let doubt: Doubt | undefined = ending.includes('?') ? 'unsure' : undefined;
  const clauses = sentence
    .split(/\bthen\b/i)
    .flatMap((part) => clausesOf(grammar, tokensOf(grammar, part)));
  const steps: Step[] = [];
  for (const clause of clauses) {
    const mood = moodOf(grammar, clause);
    doubt = gravest(doubt, mood);
    const words = trimConjunctions(withoutPadding(grammar, clause));
    const previous = steps.at(-1);
    if (words.length === 0 && previous) previous.doubt = gravest(previous.doubt, mood);
    // "n n e" is three commands.
    const isRoute = words.every((word) => Object.hasOwn(grammar.directions, word));
    steps.push(
      ...(isRoute ? words.map((word) => [word]) : [words]).map((words) => ({ words, doubt })),
    );
  }
  // "Eat it. Maybe."
  return steps.length === 0 && doubt && clauses.flat().length > 0 ? [{ words: [], doubt }] : steps;
}

/** "open box and take key" is two commands, but "take key and note" and "say up and down" are one. */
function clausesOf(grammar: Grammar, tokens: string[]): string[][] {
  const cut = tokens.findIndex((_, at) => at > 0 && endsClause(grammar, tokens, at));
  const head = tokens.slice(0, cut);
  if (cut < 0 || isQuotation(grammar, withoutPadding(grammar, head))) return [tokens];
  const link = tokens[cut] ?? '';
  const isLink = isConjunction(link) || link === 'before' || link === 'after';
  const [next = [], ...others] = clausesOf(grammar, tokens.slice(isLink ? cut + 1 : cut));
  // The start of "well, go north" is no command, but that of "i, n" is.
  const lead = withoutPadding(grammar, head);
  if (lead.every((word) => grammar.preamble.includes(word)) && lead.join() !== 'i') {
    return [[...head, ...next], ...others];
  }
  if (link === 'after') return [next, head, ...others];
  // "Before going home" only half says to go, and "no eat it" could mean either.
  const isHalfSaid = link === 'before' || (!isLink && head.at(-1) === 'no');
  return [head, isHalfSaid ? [HEDGE, ...next] : next, ...others];
}

function endsClause(grammar: Grammar, tokens: string[], at: number): boolean {
  const [previous = '', word = '', next = ''] = tokens.slice(at - 1, at + 2);
  if (grammar.namePairs.has(`${previous} ${word}`)) return false;
  const isName = (word: string): boolean => grammar.nounStems.has(stem(word));
  const isVerb = (word = ''): boolean =>
    (grammar.openers.has(word) || word === 'again') && !isName(word);
  const isAfterName =
    isName(previous) ||
    [...PRONOUNS, ...ALL].includes(previous) ||
    Object.hasOwn(grammar.directions, previous);
  if (isConjunction(word) || word === 'before' || word === 'after') {
    const rest = withoutPadding(grammar, tokens.slice(at + 1));
    const plain = withoutPreamble(grammar, rest);
    const isInflected = !isConjunction(word) && isVerb(withPlainVerb(grammar, rest)[0]);
    return isVerb(rest[0]) || isVerb(plain[0]) || isInflected;
  }
  if (word === 'no')
    return isAfterName || previous === 'wait' || grammar.padding.includes(previous);
  if (previous === 'no')
    return (
      isVerb(word) &&
      matchesFor(grammar, [previous, word]).every((match) => keywordCount(match) < 2)
    );
  // Dictation has no punctuation: "open the box take the key".
  const isBeforeName =
    isArticle(next) ||
    isName(next) ||
    PHRASE_WORDS.includes(next) ||
    Object.hasOwn(grammar.directions, next);
  const isPlainVerb =
    isVerb(word) &&
    !PHRASE_WORDS.includes(word) &&
    !grammar.preamble.includes(word) &&
    !Object.hasOwn(grammar.directions, word);
  return (
    at > 1 &&
    isAfterName &&
    isPlainVerb &&
    isBeforeName &&
    !isConjunction(next) &&
    !opensQuestion(tokens[0])
  );
}

function withoutExclamations({ exclamations }: Grammar, steps: Step[]): Step[] {
  const commands = steps.filter(
    ({ words }) => words.length === 0 || !words.every((word) => exclamations.includes(word)),
  );
  return commands.length > 0 ? commands : steps;
}

/** A "no" takes back the step before it, and anything but a plain command unsettles all before it. */
function withSecondThoughts(grammar: Grammar, steps: Step[]): Step[] {
  const kept: Step[] = [];
  for (const [index, step] of steps.entries()) {
    const words = withoutPreamble(grammar, step.words);
    const [first = ''] = words;
    const isRetraction = words.length === 1 && (first === 'no' || first === 'dont');
    // "No, wait" and "wait, no" take back the same step.
    const isFiller =
      first === 'wait' &&
      [steps[index - 1], steps[index + 1]].some((near) => near?.words.join() === 'no');
    if (isFiller) continue;
    if (isRetraction) kept.pop();
    const isPlain =
      (grammar.openers.has(first) || first === 'again' || first === 'g') &&
      !grammar.hedges.includes(first);
    for (const earlier of kept) {
      const isUnsettled = !isPlain || isRetraction || step.doubt || earlier.words.at(-1) === 'yes';
      if (isUnsettled) earlier.doubt = gravest(earlier.doubt, 'unsure');
    }
    if (words.length > 0) kept.push(step);
  }
  return kept;
}

function trimConjunctions(words: string[]): string[] {
  const isContent = (word: string): boolean => !isConjunction(word);
  return words.slice(words.findIndex(isContent), words.findLastIndex(isContent) + 1);
}

const QUESTION_WORDS = ['what', 'why', 'how', 'when', 'where', 'who', 'which'];
const AUXILIARIES =
  'am is are was were do does did have has can could may might must shall should will would dont cant shouldnt'.split(
    ' ',
  );
const SUBJECTS = ['i', 'we', 'you'];
/** "Can I have it" and "would you open it" want something done, not an answer. */
const REQUEST = /^(?:(?:can|could|may) (?:i|we|you)|(?:will|would) you)$/;

/** Whether a command that begins with this word is itself a question, which its verb answers. */
export function opensQuestion(word = ''): boolean {
  return QUESTION_WORDS.includes(word) || AUXILIARIES.includes(word);
}

/** Tells an order from a question or a request. The words keep their padding, since "maybe" matters. */
function moodOf(grammar: Grammar, words: readonly string[]): Doubt | undefined {
  const inverted = words.findIndex(
    (word, at) => AUXILIARIES.includes(word) && SUBJECTS.includes(words[at + 1] ?? ''),
  );
  const first = words.find(
    (word) => !grammar.preamble.includes(word) && !grammar.padding.includes(word),
  );
  if (QUESTION_WORDS.includes(first ?? '')) return 'question';
  if (inverted >= 0) {
    return REQUEST.test(words.slice(inverted, inverted + 2).join(' ')) ? 'unsure' : 'question';
  }
  const isHedged = first === 'is' || words.some((word) => grammar.hedges.includes(word));
  return isHedged ? 'unsure' : undefined;
}
