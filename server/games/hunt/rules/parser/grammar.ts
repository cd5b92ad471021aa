/** The verbs and their patterns, and the ways in which a list of words can fit them. */
import { z } from 'zod';
import { hasStandIns, sent, shown } from '../escapes.ts';
import vocabulary from './vocabulary.json' with { type: 'json' };
import {
  type Noun,
  respellingsFrom,
  type Spelling,
  stem,
  tokensOf,
  withoutArticles,
} from './words.ts';

const SLOTS = ['object', 'other', 'room', 'text'] as const;
export type Slot = (typeof SLOTS)[number];

/** A word in braces is one of the house's own, such as `{treasure}`. */
const TERM = `(?:[a-z|{}]+|<(?:direction|${SLOTS.join('|')})>)`;

const patternsSchema = z.array(z.string().regex(new RegExp(`^(?:${TERM}(?: ${TERM})*)?$`))).min(1);
const wordList = z.string().transform((words) => words.split(' '));

/** A verb of the genre that only ever answers, and is understood however its sentence goes on. */
const customarySchema = z.strictObject({
  words: z.string().regex(/^[a-z|]+$/),
  /** `{object}` is the thing's name. */
  reply: z.string(),
  /** The same, when the verb is given nothing to act on. */
  replyAlone: z.string().optional(),
  /** Whether the answer is a refusal, because nothing can come of the verb. */
  futile: z.boolean().optional(),
});

/** One whose only reply names a thing cannot do without it, and so asks which. */
function patternsFor({
  words,
  reply,
  replyAlone = reply,
}: z.infer<typeof customarySchema>): string[] {
  const endings = replyAlone.includes('{object}') ? [] : ['', ' <text>'];
  return [' <object>', ...endings].map((ending) => words + ending);
}

const verbSchema = z.strictObject({
  /** Such as "put|place <object> in|into <other>". On a tie, the earlier pattern wins. */
  patterns: patternsSchema,
  /** What "all" means and which thing a vague name means. */
  among: z.enum(['loose', 'carried', 'keys', 'shut']).optional(),
  /** Whether "it", said of an open container, means what is inside. */
  onFinds: z.boolean().optional(),
  /** Whether what follows the verb is a name, to be kept as it was typed. */
  verbatim: z.boolean().optional(),
  /** The stock answer of a verb with no action. */
  ...customarySchema.omit({ words: true }).partial().shape,
});

const vocabularySchema = z.strictObject({
  /** Phrases, and what to read them as. */
  spellings: z.record(z.string(), z.string()),
  /** Politeness and adverbs, which are dropped wherever they stand. */
  padding: wordList,
  /** Words that may lead up to a verb, as in "i think i should". */
  preamble: wordList,
  /** Those that may also stand as a sentence of their own before a command, as in "wow! go north". */
  exclamations: wordList,
  /** Words that leave it open whether the player means what they say. */
  hedges: wordList,
  /** Each word for a direction, and the direction. */
  directions: z.record(z.string(), z.string()),
  verbs: z.record(z.string(), verbSchema),
  customary: z.record(
    z.string(),
    customarySchema
      .extend({ also: patternsSchema.default([]) })
      .transform((verb): Verb => ({ ...verb, patterns: [...patternsFor(verb), ...verb.also] })),
  ),
});

export type Verb = z.infer<typeof verbSchema>;

/** What the parser understands in every house. */
export const VOCABULARY = vocabularySchema.parse(vocabulary);

/** That of one house, whose `verbs` include the customary ones. */
export type Vocabulary = Omit<typeof VOCABULARY, 'spellings'> & Pick<Spelling, 'spellings'>;

type Term = { words: readonly string[]; isDirection: boolean } | { slot: Slot };

interface Pattern {
  verb: string;
  among: Verb['among'];
  terms: readonly Term[];
}

export interface Grammar extends Vocabulary {
  patterns: readonly Pattern[];
  /** By a command's first word, the patterns that could fit it, in order. Under '', for any other. */
  patternsByOpener: ReadonlyMap<string, readonly Pattern[]>;
  /** Words that can begin a command. */
  openers: ReadonlySet<string>;
  /** By its first word, each verb that takes a name as it was typed. */
  verbatimVerbs: ReadonlyMap<string, string>;
  /** Every word in a pattern or a preamble. */
  keywords: ReadonlySet<string>;
  /** The stems of every name in the game, in sight or not. */
  nounStems: ReadonlySet<string>;
  /** The words of each of those names. */
  vocabularies: readonly (readonly string[])[];
  /** Each two words that follow one another in a name, between which no command ends. */
  namePairs: ReadonlySet<string>;
  /** Names with a full stop or the like in them, in lower case, and each without it. */
  punctuatedNames: readonly (readonly [typed: string, plain: string])[];
}

function termsOf(pattern: string, directions: Vocabulary['directions']): Term[] {
  return pattern
    .split(' ')
    .filter(Boolean)
    .map((source) => {
      const slot = SLOTS.find((name) => source === `<${name}>`);
      if (slot) return { slot };
      const isDirection = source === '<direction>';
      return { isDirection, words: isDirection ? Object.keys(directions) : source.split('|') };
    });
}

/** Most patterns are the same in every house, which so share them. A house may add directions. */
const USUAL_TERMS = new Map(
  [...Object.values(VOCABULARY.verbs), ...Object.values(VOCABULARY.customary)]
    .flatMap(({ patterns }) => patterns)
    .filter((pattern) => !pattern.includes('<direction>'))
    .map((pattern) => [pattern, termsOf(pattern, {})]),
);

/** The words that mean something in every house. */
const COMMON_WORDS: ReadonlySet<string> = new Set([
  ...[...USUAL_TERMS.values()].flatMap(wordsIn),
  ...(['padding', 'preamble', 'exclamations', 'hedges'] as const).flatMap(
    (list) => VOCABULARY[list],
  ),
]);

function wordsIn(terms: readonly Term[]): string[] {
  return terms.flatMap((term) => ('words' in term ? term.words : []));
}

/** How a house with these spellings of its own is read. */
export function spellingWith(houses: Record<string, string>): Spelling {
  const spellings = respellingsFrom(houses, VOCABULARY.spellings, (word) => COMMON_WORDS.has(word));
  return { spellings, padding: VOCABULARY.padding };
}

export function compileGrammar(table: Vocabulary, nouns: readonly Noun[]): Grammar {
  const { verbs } = table;
  const patterns = Object.entries(verbs).flatMap(([verb, { patterns, among }]) =>
    patterns.map((source) => ({
      verb,
      among,
      terms: USUAL_TERMS.get(source) ?? termsOf(source, table.directions),
    })),
  );
  const openers = new Set(patterns.flatMap(({ terms }) => wordsIn(terms.slice(0, 1))));
  const patternsByOpener = new Map(['', ...openers].map((word): [string, Pattern[]] => [word, []]));
  for (const pattern of patterns) {
    const [first] = pattern.terms;
    const words = first && 'words' in first ? new Set(first.words) : patternsByOpener.keys();
    for (const word of words) patternsByOpener.get(word)?.push(pattern);
  }
  const preamble = [...table.preamble, ...table.exclamations];
  const verbatimVerbs = patterns
    .filter(({ verb }) => verbs[verb]?.verbatim)
    .flatMap(({ verb, terms }) => wordsIn(terms.slice(0, 1)).map((word) => [word, verb] as const));
  return {
    ...table,
    preamble,
    verbatimVerbs: new Map(verbatimVerbs),
    patterns,
    patternsByOpener,
    openers,
    keywords: new Set([...patterns.flatMap(({ terms }) => wordsIn(terms)), ...preamble]),
    vocabularies: nouns.map(({ vocabulary }) => vocabulary),
    namePairs: new Set(
      nouns.flatMap(({ name }) =>
        tokensOf(table, name).flatMap((word, at, all) => (at > 0 ? `${all[at - 1]} ${word}` : [])),
      ),
    ),
    punctuatedNames: nouns
      .filter(({ name }) => hasStandIns(name) && /\p{L}.*[^\p{L}].*\p{L}/u.test(shown(name)))
      .map(({ name }) => [shown(name).toLowerCase().replaceAll('’', "'"), sent(name)] as const),
    nounStems: new Set(nouns.flatMap(({ vocabulary }) => vocabulary.map(stem))),
  };
}

/** The words from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

export interface Match {
  pattern: Pattern;
  /** A span is empty where the player left the slot out. */
  slots: Partial<Record<Slot, Span>>;
  direction?: string;
}

/** Every way to read the words: most keywords first, then fewest slots left out. */
export function matchesFor(grammar: Grammar, words: readonly string[]): Match[] {
  const matches: Match[] = [];
  function extend(match: Match, termAt: number, start: number): void {
    const { pattern, slots, direction } = match;
    const term = pattern.terms[termAt];
    const word = words[start] ?? '';
    if (!term) {
      if (start === words.length) matches.push(match);
    } else if ('slot' in term) {
      const isLast = termAt === pattern.terms.length - 1;
      for (let end = isLast ? words.length : start; end <= words.length; end++) {
        const filled = { ...slots, [term.slot]: { start, end } };
        extend({ pattern, slots: filled, direction }, termAt + 1, end);
      }
    } else if (term.words.includes(word)) {
      const next = term.isDirection
        ? { pattern, slots, direction: grammar.directions[word] }
        : match;
      extend(next, termAt + 1, start + 1);
    }
  }
  const [first = ''] = words;
  for (const pattern of grammar.patternsByOpener.get(grammar.openers.has(first) ? first : '') ??
    []) {
    extend({ pattern, slots: {}, direction: undefined }, 0, 0);
  }
  return matches.sort(
    (a, b) => keywordCount(b) - keywordCount(a) || gapsIn(a).length - gapsIn(b).length,
  );
}

export function keywordCount({ pattern }: Match): number {
  return pattern.terms.filter((term) => 'words' in term).length;
}

export function gapsIn({ slots }: Match): Span[] {
  return Object.values(slots).filter(({ start, end }) => start === end);
}

export const ANSWER_VERB = 'answer';

/** The word before an answer that is kept as it was typed. */
export const SAY = 'say';

export function isNumeral(text: string): boolean {
  return /^\d[\d ]*$/.test(text);
}

/** Whether the likeliest reading of the words quotes some of them, as "say hello" does. */
export function isQuotation(grammar: Grammar, spoken: readonly string[]): boolean {
  return matchesFor(grammar, withoutArticles(spoken))[0]?.slots.text !== undefined;
}

export function textFrom(spoken: readonly string[]): string {
  return spoken.filter((word) => word !== ',').join(' ');
}

/** What was said in a slot, with its articles: "a" can be a note and "one" a digit. */
export function textIn(spoken: readonly string[], { start, end }: Span): string {
  const kept = spoken.flatMap((word, at) => (withoutArticles([word]).length > 0 ? [at] : []));
  return textFrom(spoken.slice((kept[start - 1] ?? -1) + 1, kept[end]));
}
