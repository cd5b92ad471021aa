/** Tells an order from a question, a request or a passing thought, by the form of the words alone. */
import type { Grammar } from './grammar.ts';
import type { Doubt } from './memory.ts';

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

/** Takes a clause's words with their padding, since "maybe" matters here. */
export function moodOf(grammar: Grammar, words: readonly string[]): Doubt | undefined {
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
