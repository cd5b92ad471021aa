import { z } from 'zod';
import { stem } from './words.ts';

const SLOTS = ['object', 'other', 'room', 'text'] as const;
export type Slot = (typeof SLOTS)[number];

const TERM = `(?:[a-z|]+|<(?:direction|${SLOTS.join('|')})>)`;

const CUSTOMARY_ENDINGS = ['', ' down|up|off', ' <object>', ' on|in|at|to|with|under <object>'];

const verbSchema = z.strictObject({
  /** Such as "put|place <object> in|into <other>". On a tie, the earlier pattern wins. */
  patterns: z.array(z.string().regex(new RegExp(`^(?:${TERM}(?: ${TERM})*)?$`))).min(1),
  /** What "all" means and which thing a vague name means. Only such a verb takes several. */
  among: z.enum(['loose', 'carried']).optional(),
  /** The stock answer of a verb with no action. `{object}` is the thing's name. */
  reply: z.string().optional(),
  /** Whether the stock answer is a refusal, because nothing can come of the verb. */
  futile: z.boolean().optional(),
  /** The same, when the verb is given nothing to act on. */
  replyAlone: z.string().optional(),
});

/** A verb of the genre that needs no patterns: it is understood however its sentence goes on. */
const customarySchema = verbSchema
  .pick({ replyAlone: true, futile: true })
  .extend({ words: z.string().regex(/^[a-z|]+$/), reply: z.string() });

export const grammarSchema = z.strictObject({
  spellings: z.record(z.string(), z.string()),
  /** Each word for a direction, and the direction. */
  directions: z.record(z.string(), z.string()),
  verbs: z.record(z.string(), verbSchema),
  customary: z.record(z.string(), customarySchema),
});

type Verb = z.infer<typeof verbSchema>;

export type Term = { words: readonly string[]; isDirection: boolean } | { slot: Slot };

export interface Pattern {
  verb: string;
  among: Verb['among'];
  terms: readonly Term[];
}

export interface Grammar extends z.infer<typeof grammarSchema> {
  patterns: readonly Pattern[];
  /** Words that can begin a command. */
  openers: ReadonlySet<string>;
  /** Every word in a pattern. */
  keywords: ReadonlySet<string>;
  /** The stems of every name in the game, in sight or not. */
  nounStems: ReadonlySet<string>;
}

export function compileGrammar(
  table: z.infer<typeof grammarSchema>,
  nouns: readonly { vocabulary: readonly string[] }[],
): Grammar {
  const termFrom = (source: string): Term => {
    const slot = SLOTS.find((name) => source === `<${name}>`);
    if (slot) return { slot };
    const isDirection = source === '<direction>';
    return { isDirection, words: isDirection ? Object.keys(table.directions) : source.split('|') };
  };
  const verbs = { ...table.verbs };
  for (const [id, { words, ...replies }] of Object.entries(table.customary)) {
    verbs[id] ??= { ...replies, patterns: CUSTOMARY_ENDINGS.map((ending) => words + ending) };
  }
  const patterns = Object.entries(verbs).flatMap(([verb, { patterns, among }]) =>
    patterns.map((source) => ({
      verb,
      among,
      terms: source.split(' ').filter(Boolean).map(termFrom),
    })),
  );
  const wordsIn = (terms: Term[]): string[] =>
    terms.flatMap((term) => ('words' in term ? term.words : []));
  return {
    ...table,
    verbs,
    patterns,
    openers: new Set(patterns.flatMap(({ terms }) => wordsIn(terms.slice(0, 1)))),
    keywords: new Set(patterns.flatMap(({ terms }) => wordsIn(terms))),
    nounStems: new Set(nouns.flatMap(({ vocabulary }) => vocabulary.map(stem))),
  };
}
