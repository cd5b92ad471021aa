import { bind, type Sentence } from './bind.ts';
import { isQuotation, textFrom } from './free-text.ts';
import type { Grammar } from './grammar.ts';
import { gapsIn, keywordCount, matchesFor } from './match.ts';
import { fill, type Memory } from './memory.ts';
import type { Noun, Scope } from './nouns.ts';
import { notUnderstood } from './objections.ts';
import { answer } from './questions.ts';
import { type Objection, objection, type Reading } from './reading.ts';
import { type Repair, repairsFor } from './typos.ts';
import { withoutArticles } from './words.ts';

const ANSWER_VERB = 'answer';
const MAX_REMEMBERED_WORDS = 100;

/** Reads one step of a chain, and updates the memory. It knows the grammar but no verb in it. */
export function parse<Thing extends Noun>(
  grammar: Grammar,
  scope: Scope<Thing>,
  memory: Memory,
  typed: string[],
): { reading: Reading<Thing>; repairs: Repair[] } {
  const whole = inFull(grammar, memory, typed);
  delete memory.question;
  delete memory.slip;
  if (!Array.isArray(whole)) return { reading: whole, repairs: [] };

  const sentence = { grammar, scope, spoken: whole, words: withoutArticles(whole), it: memory.it };
  const { words, reading, repairs } = interpret(sentence);
  remember(memory, reading.kind === 'command' && reading.text ? whole : words, reading);
  return { reading, repairs };
}

function interpret<Thing extends Noun>(
  sentence: Sentence<Thing>,
): { words: string[]; reading: Reading<Thing>; repairs: Repair[] } {
  const { grammar, scope, spoken } = sentence;
  const text = textFrom(spoken);
  const asAnswer = {
    words: spoken,
    reading: { kind: 'command' as const, verb: ANSWER_VERB, objects: [], text },
    repairs: [],
  };
  if (scope.listener?.accepts(text) || /^\d[\d ]*$/.test(text)) return asAnswer;

  const repairs = isQuotation(grammar, spoken)
    ? []
    : repairsFor(grammar, [...scope.things, ...scope.rooms], sentence.words);
  const words = sentence.words.map(
    (word) => repairs.find(({ typed }) => typed === word)?.meant ?? word,
  );
  const reading = read({ ...sentence, words });
  if (reading.kind === 'command' && reading.text) return { words, reading, repairs: [] };
  const hasVerb = words.length > 1 && grammar.openers.has(words[0] ?? '');
  const isDoubtful =
    repairs.length > 0 || (reading.kind === 'objection' && reading.reply.outcome === 'unknown');
  return scope.listener?.awaitsWords && isDoubtful && !hasVerb
    ? asAnswer
    : { words, reading, repairs };
}

/** Expands "again", "oops" and answers into the commands that they stand for. */
function inFull(grammar: Grammar, memory: Memory, words: string[]): string[] | Objection {
  const [first, ...rest] = words;
  if ((first === 'again' || first === 'g') && rest.length === 0) {
    return memory.last ?? objection('refused', 'You have not done anything yet.');
  }
  if (first === 'oops') {
    if (!memory.slip) return objection('refused', 'There is no word to correct.');
    return fill(memory.slip, rest);
  }
  return (memory.question && answer(grammar, memory.question, withoutArticles(words))) ?? words;
}

function read<Thing extends Noun>(sentence: Sentence<Thing>): Reading<Thing> {
  const { grammar, scope, words } = sentence;
  let firstObjection: Objection | undefined;
  for (const match of matchesFor(grammar, words)) {
    // A left-out slot is worth asking about only if no fuller reading has failed.
    if (firstObjection && gapsIn(match).length > 0) continue;
    // Free text fits anything, so it must not hide a real thing that is merely out of sight.
    if (match.slots.text && firstObjection?.reply.outcome === 'refused' && !scope.listener)
      continue;
    const reading = bind(sentence, match);
    if (reading.kind === 'command' || reading.question) return reading;
    if (keywordCount(match) > 0) firstObjection ??= reading;
  }
  return firstObjection ?? notUnderstood(grammar, scope, words);
}

function remember(memory: Memory, words: string[], reading: Reading<Noun>): void {
  if (reading.kind === 'command') {
    memory.last = words;
    if (reading.objects.length > 0) memory.it = reading.objects.map(({ id }) => id);
    return;
  }
  // Each answer or correction can lengthen the command, so there has to be an end to them.
  if (words.length > MAX_REMEMBERED_WORDS) return;
  if (reading.question) memory.question = reading.question;
  if (reading.slip) memory.slip = reading.slip;
}
