/** Looks for the reading of a step that changes its words least. */

import { ANSWER_VERB, type Grammar, isNumeral, textFrom } from './grammar.ts';
import { mishearingsIn } from './homophones.ts';
import { digitsIn } from './numbers.ts';
import { PHRASE_WORDS } from './phrases.ts';
import { read, type Sentence } from './read.ts';
import { gravest, isUnderstood, objection, type Reading } from './reading.ts';
import { candidatesFor, isKnownWord, ornamentsIn, type Repair, repaired } from './typos.ts';
import { answersTo, type Noun, nounsCalled, stem, withoutArticles } from './words.ts';

/** With more strange words than this, a step is not a command with slips in it. */
const MAX_REPAIRS = 3;
/** What it takes from the allowance to compare one word with the whole vocabulary. */
const REPAIR_COST = 20;

type Context<Thing extends Noun> = Omit<Sentence<Thing>, 'words' | 'spoken'>;

export interface Interpretation<Thing> {
  /** The words as they were finally read. */
  words: string[];
  reading: Reading<Thing>;
  repairs: Repair[];
}

/** Reads the words as a command if it can, and as an answer if a lock here wants one. */
export function interpret<Thing extends Noun>(
  context: Context<Thing>,
  spoken: string[],
): Interpretation<Thing> {
  const { listener, things } = context.scope;
  const text = textFrom(spoken);
  const asAnswer: Interpretation<Thing> = {
    words: spoken,
    reading: { kind: 'command', verb: ANSWER_VERB, objects: [], text },
    repairs: [],
  };
  const isNumber = isNumeral(text) || (spoken.length > 1 && digitsIn(spoken) !== undefined);
  if (listener?.accepts(text) || isNumber) return asAnswer;

  const best = asCommand(context, spoken);
  const { words, reading, repairs } = best;
  const hasVerb = words.length > 1 && context.grammar.openers.has(words[0] ?? '');
  const isDoubtful =
    repairs.length > 0 || (reading.kind === 'objection' && reading.reply.outcome === 'unknown');
  if (!listener?.awaitsWords || !isDoubtful || hasVerb) return best;
  if (reading.kind === 'command' && reading.verb === ANSWER_VERB) return best;
  if (isUnderstood(reading)) return slipOrGuess(spoken, words);
  // "wiggle the lid" is an attempt on the lid, in a verb that the game lacks.
  const actsOnThing = words.length > 1 && nounsCalled(words.slice(-1), things).length > 0;
  return actsOnThing ? best : asAnswer;
}

/** "hnit" is a slip and "book" a guess. Nothing tells them apart, so neither may cost anything. */
function slipOrGuess<Thing>(spoken: string[], repairedWords: string[]): Interpretation<Thing> {
  const meant = repairedWords.join(' ');
  const text = `That is not the answer. Did you mean [${meant}|${meant}]?`;
  return { words: spoken, reading: objection('unknown', text), repairs: [] };
}

/** The wording is changed first, and the spelling only if that is not enough. */
function asCommand<Thing extends Noun>(
  context: Context<Thing>,
  spoken: string[],
): Interpretation<Thing> {
  const { grammar } = context;
  const wordings = wordingsOf(grammar, spoken);
  const plainest = wordings.at(-1) ?? spoken;
  const asSaid = withoutPreamble(grammar, spoken).length;
  const tries: Interpretation<Thing>[] = [];
  for (const words of [...wordings, ...rearrangements(grammar, plainest)]) {
    const tried = attempt(context, words, []);
    const { reading } = tried;
    // Free text fits anything, so a slip in a name may be hiding behind it.
    const isQuoted = reading.kind === 'command' && reading.text !== undefined;
    if (isUnderstood(reading)) {
      const isReworded = words.slice(-asSaid).join() !== spoken.slice(-asSaid).join();
      if (isReworded && reading.kind === 'command')
        reading.doubt = gravest(reading.doubt, 'guessed');
      const isCustomary = isQuoted && Object.hasOwn(grammar.customary, reading.verb);
      if (!isCustomary) return tried;
      return withHomophones(context, [words]) ?? withRepairs(context, [words], true) ?? tried;
    }
    tries.push(tried);
  }
  const reheard = withHomophones(context, wordings);
  if (reheard) return reheard;
  const ornaments = ornamentsIn(grammar, plainest);
  const unadorned = ornaments.length > 0 ? attempt(context, plainest, ornaments) : undefined;
  const best = withRepairs(context, wordings);
  if (best && isUnderstood(best.reading)) return best;
  if (unadorned && isUnderstood(unadorned.reading)) return unadorned;
  return best ?? tries[wordings.length - 1] ?? attempt(context, spoken, []);
}

/** Tries each misheard word alone, and then all together. Free text is left as it was said. */
function withHomophones<Thing extends Noun>(
  context: Context<Thing>,
  wordings: string[][],
): Interpretation<Thing> | undefined {
  for (const spoken of wordings) {
    const all = mishearingsIn(context.grammar, spoken);
    if (all.length > MAX_REPAIRS) continue;
    for (const repairs of [...all.map((one) => [one]), ...(all.length > 1 ? [all] : [])]) {
      const tried = attempt(context, spoken, repairs);
      const quoted = tried.reading.kind === 'command' ? tried.reading.text?.split(' ') : undefined;
      const isMisquoted = repairs.some(({ meant }) => quoted?.includes(meant));
      if (isUnderstood(tried.reading) && !isMisquoted) return tried;
    }
  }
  return undefined;
}

/**
 * A name is repaired only where that makes sense of the command, and free text never is. Failing
 * that, a repaired verb at least lets the reply say what else is wrong.
 */
function withRepairs<Thing extends Noun>(
  context: Context<Thing>,
  wordings: string[][],
  mustMakeSense = false,
): Interpretation<Thing> | undefined {
  let fallback: Interpretation<Thing> | undefined;
  for (const spoken of wordings) {
    const words = withoutArticles(spoken);
    const options = repairOptions(context, words);
    for (const repairs of combinationsOf(options)) {
      const tried = attempt(context, spoken, repairs);
      const isQuoted = tried.reading.kind === 'command' && tried.reading.text !== undefined;
      if (isUnderstood(tried.reading) && !isQuoted) return tried;
    }
    const ofVerb = options[0]?.filter(({ typed }) => typed === words[0]) ?? [];
    const tries = ofVerb.map((repair) => attempt(context, spoken, [repair]));
    const understood = tries.find(({ reading }) => isUnderstood(reading));
    if (understood) return understood;
    // A lone word whose repair leads nowhere was probably meant as typed.
    const withVerb = tries.find((tried) => context.grammar.openers.has(tried.words[0] ?? ''));
    fallback = words.length > 1 ? withVerb : undefined;
  }
  return mustMakeSense ? undefined : fallback;
}

/** For each strange word that is near any known one, the ways to repair it. */
function repairOptions({ grammar, scope, allowance }: Context<Noun>, words: string[]): Repair[][] {
  const strangers = [...new Set(words.filter((word) => !isKnownWord(grammar, word)))];
  const nouns = [...scope.things, ...scope.rooms()];
  return strangers
    .slice(0, strangers.length > MAX_REPAIRS ? 1 : undefined)
    .map((typed) => {
      if (allowance.isUsedUp) return [];
      allowance.spend(REPAIR_COST);
      return candidatesFor(grammar, nouns, typed, typed === words[0]).map((meant) => ({
        typed,
        meant,
      }));
    })
    .filter((repairs) => repairs.length > 0);
}

/** The likeliest repair of every word, and then the others, for one word at a time. */
function combinationsOf(options: Repair[][]): Repair[][] {
  const likeliest = options.flatMap((repairs) => repairs.slice(0, 1));
  const others = options.flatMap((repairs, at) =>
    repairs.slice(1).map((repair) => likeliest.with(at, repair)),
  );
  return options.length > 0 ? [likeliest, ...others] : [];
}

function attempt<Thing extends Noun>(
  context: Context<Thing>,
  typed: string[],
  repairs: Repair[],
): Interpretation<Thing> {
  const spoken = repaired(typed, repairs);
  const words = withoutArticles(spoken);
  const reading = read({ spoken, words, ...context });
  return { words: reading.kind === 'command' && reading.text ? spoken : words, reading, repairs };
}

const AFTERTHOUGHTS = ['again', 'first', 'too', 'instead', 'here', 'there'];
const ASIDES = ['still', 'else', 'even', 'ever', 'anyway', 'already', 'yet', 'further', 'farther'];
const ADVERB_ENDING = /(?:ly|wise|wards?)$/;
/** Verbs that can lead up to another, as in "go get it". */
const LEAD_VERBS = ['go', 'come', 'keep', 'start', 'continue', 'run'];

/** "i think i should open it" is "open it". */
export function withoutPreamble({ preamble }: Grammar, words: string[]): string[] {
  const start = words.findIndex((word) => !preamble.includes(word));
  return start > 0 ? words.slice(start) : words;
}

const SIMPLIFICATIONS = [
  withoutPreamble,
  withoutAdverbs,
  withoutLeadVerb,
  withPlainVerb,
  withCompoundsJoined,
];

/** The words as typed, then ever plainer forms of them. */
function wordingsOf(grammar: Grammar, typed: string[]): string[][] {
  const wordings = [typed];
  for (const simplify of SIMPLIFICATIONS) {
    const last = wordings.at(-1) ?? typed;
    const plainer = simplify(grammar, last);
    if (plainer.length > 0 && plainer.join() !== last.join()) wordings.push(plainer);
  }
  return wordings;
}

/** For a last try: "mailbox open" is "open mailbox", and "safe 742" is "safe with 742". */
function rearrangements({ openers, nounStems }: Grammar, words: string[]): string[][] {
  const [first = ''] = withoutArticles(words);
  const last = words.at(-1) ?? '';
  if (isNumeral(last)) return [words.toSpliced(words.findIndex(isNumeral), 0, 'with')];
  return openers.has(last) && nounStems.has(stem(first)) ? [[last, ...words.slice(0, -1)]] : [];
}

function withoutAdverbs(grammar: Grammar, words: string[]): string[] {
  const isAdverb = (word: string): boolean =>
    ASIDES.includes(word) || (ADVERB_ENDING.test(word) && !isKnownWord(grammar, word));
  const kept = words.filter((word) => !isAdverb(word));
  return kept.slice(0, kept.findLastIndex((word) => !AFTERTHOUGHTS.includes(word)) + 1);
}

function withoutLeadVerb(grammar: Grammar, words: string[]): string[] {
  const rest = withPlainVerb(grammar, words.slice(1));
  const [verb = ''] = rest;
  const isVerb =
    grammar.openers.has(verb) &&
    !Object.hasOwn(grammar.directions, verb) &&
    !PHRASE_WORDS.includes(verb);
  return LEAD_VERBS.includes(words[0] ?? '') && isVerb ? rest : words;
}

/** "opening", "takes" and "grabbed" are "open", "take" and "grab". */
export function withPlainVerb(grammar: Grammar, words: string[]): string[] {
  const [first = '', ...rest] = words;
  const root = /^(.{2,}?)(?:ing|ed|e?s)$/.exec(first)?.[1];
  if (!root || grammar.openers.has(first) || grammar.nounStems.has(stem(first))) return words;
  const verb = [root, `${root}e`, root.replace(/(.)\1$/, '$1')].find((form) =>
    grammar.openers.has(form),
  );
  return verb ? [verb, ...rest] : words;
}

/** "arm chair" is "armchair". */
function withCompoundsJoined(grammar: Grammar, words: string[]): string[] {
  const [first, second, ...rest] = words;
  if (first === undefined || second === undefined) return words;
  const isName = (word: string): boolean => grammar.nounStems.has(stem(word));
  const isTwoWordName = (): boolean =>
    grammar.vocabularies.some((known) => answersTo(known, [first, second]));
  return isName(first + second) && !isTwoWordName()
    ? [first + second, ...withCompoundsJoined(grammar, rest)]
    : [first, ...withCompoundsJoined(grammar, [second, ...rest])];
}
