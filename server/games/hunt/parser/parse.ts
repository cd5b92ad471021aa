import { bind, type Sentence } from './bind.ts';
import type { Grammar } from './grammar.ts';
import { gapsIn, keywordCount, matchesFor } from './match.ts';
import { fill, type Memory } from './memory.ts';
import type { Noun, Scope } from './nouns.ts';
import { notUnderstood } from './objections.ts';
import { answer } from './questions.ts';
import { type Objection, objection, type Reading } from './reading.ts';
import { type Repair, repairsFor } from './typos.ts';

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

  const isQuotation = matchesFor(grammar, whole)[0]?.slots.text !== undefined;
  const repairs = isQuotation ? [] : repairsFor(grammar, [...scope.things, ...scope.rooms], whole);
  const words = whole.map((word) => repairs.find((repair) => repair.typed === word)?.meant ?? word);
  const reading = read({ grammar, scope, words, it: memory.it });
  remember(memory, words, reading);
  return { reading, repairs };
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
  return (memory.question && answer(grammar, memory.question, words)) ?? words;
}

function read<Thing extends Noun>(sentence: Sentence<Thing>): Reading<Thing> {
  const { grammar, scope, words } = sentence;
  let firstObjection: Objection | undefined;
  for (const match of matchesFor(grammar, words)) {
    // A left-out slot is worth asking about only if no fuller reading has failed.
    if (firstObjection && gapsIn(match).length > 0) continue;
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
