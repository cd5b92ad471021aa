import type { Grammar } from './grammar.ts';
import { type Interpretation, interpret } from './interpret.ts';
import { fill, type Memory } from './memory.ts';
import type { Noun, Scope } from './nouns.ts';
import { answer } from './questions.ts';
import { type Objection, objection, type Reading } from './reading.ts';
import { withoutArticles } from './words.ts';

const MAX_REMEMBERED_WORDS = 100;

/** Reads one step of a chain, and updates the memory. It knows the grammar but no verb in it. */
export function parse<Thing extends Noun>(
  grammar: Grammar,
  scope: Scope<Thing>,
  memory: Memory,
  typed: string[],
): Interpretation<Thing> {
  const whole = inFull(grammar, memory, typed);
  delete memory.question;
  delete memory.slip;
  if (!Array.isArray(whole)) return { words: typed, reading: whole, repairs: [] };

  const interpretation = interpret({ grammar, scope, it: memory.it }, whole);
  remember(memory, interpretation.words, interpretation.reading);
  return interpretation;
}

/** Expands "again", "oops" and answers into the commands that they stand for. */
function inFull(grammar: Grammar, memory: Memory, words: string[]): string[] | Objection {
  const [first, ...rest] = words;
  if ((first === 'again' || first === 'g') && rest.length === 0) {
    return memory.last ?? objection('refused', 'You have not done anything yet.');
  }
  if (first === 'oops' || first === 'o') {
    if (!memory.slip) return objection('refused', 'There is no word to correct.');
    return fill(memory.slip, rest);
  }
  return (memory.question && answer(grammar, memory.question, withoutArticles(words))) ?? words;
}

function remember(memory: Memory, words: string[], reading: Reading<Noun>): void {
  if (reading.kind === 'command') {
    memory.last = words;
    if (reading.objects.length > 0 && !reading.isPrelude)
      memory.it = reading.objects.map(({ id }) => id);
    return;
  }
  // Each answer or correction can lengthen the command, so there has to be an end to them.
  if (words.length > MAX_REMEMBERED_WORDS) return;
  if (reading.question) memory.question = reading.question;
  if (reading.slip) memory.slip = reading.slip;
}
