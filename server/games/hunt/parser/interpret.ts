import type { Sentence } from './bind.ts';
import { ANSWER_VERB, isNumeral, textFrom } from './free-text.ts';
import { type Noun, nounsCalled } from './nouns.ts';
import { read } from './read.ts';
import { isUnderstood, objection, type Reading } from './reading.ts';
import { rearrangements, wordingsOf } from './rewording.ts';
import { type Repair, repaired, repairsFor } from './typos.ts';
import { withoutArticles } from './words.ts';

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
  if (listener?.accepts(text) || isNumeral(text)) return asAnswer;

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

/** Changes as little as it must: the wording first, and the spelling only if that is not enough. */
function asCommand<Thing extends Noun>(
  context: Context<Thing>,
  spoken: string[],
): Interpretation<Thing> {
  const wordings = wordingsOf(context.grammar, spoken);
  const plainest = wordings.at(-1) ?? spoken;
  const tries: Interpretation<Thing>[] = [];
  for (const words of [...wordings, ...rearrangements(context.grammar, plainest)]) {
    const tried = withRepairs(context, words);
    if (isUnderstood(tried.reading) && tried.repairs.length === 0) return tried;
    tries.push(tried);
  }
  return (
    tries.find(({ reading }) => isUnderstood(reading)) ??
    tries[wordings.length - 1] ??
    withRepairs(context, spoken)
  );
}

/** A name is repaired only where that makes sense of the command, and free text never is. */
function withRepairs<Thing extends Noun>(
  context: Context<Thing>,
  spoken: string[],
): Interpretation<Thing> {
  const { grammar, scope } = context;
  const words = withoutArticles(spoken);
  const repairs = repairsFor(grammar, [...scope.things, ...scope.rooms], words);
  const whole = attempt(context, spoken, repairs);
  const isQuoted = whole.reading.kind === 'command' && whole.reading.text !== undefined;
  if (repairs.length === 0 || (isUnderstood(whole.reading) && !isQuoted)) return whole;
  const ofVerb = repairs.filter(({ typed }) => typed === words[0]);
  const verbRepaired = attempt(context, spoken, ofVerb);
  // A lone word whose repair leads nowhere was probably meant as typed.
  const isNoBetter = words.length === 1 && !isUnderstood(verbRepaired.reading);
  return isNoBetter ? attempt(context, spoken, []) : verbRepaired;
}

function attempt<Thing extends Noun>(
  context: Context<Thing>,
  typed: string[],
  repairs: Repair[],
): Interpretation<Thing> {
  const spoken = repaired(typed, repairs);
  const words = withoutArticles(spoken);
  const reading = read({ ...context, spoken, words });
  return { words: reading.kind === 'command' && reading.text ? spoken : words, reading, repairs };
}
