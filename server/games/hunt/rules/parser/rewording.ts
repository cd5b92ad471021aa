import type { Grammar } from './grammar.ts';
import { isNumeral } from './match.ts';
import { PHRASE_WORDS } from './phrases.ts';
import { isKnownWord } from './typos.ts';
import { stem, withoutArticles } from './words.ts';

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
export function wordingsOf(grammar: Grammar, typed: string[]): string[][] {
  const wordings = [typed];
  for (const simplify of SIMPLIFICATIONS) {
    const last = wordings.at(-1) ?? typed;
    const plainer = simplify(grammar, last);
    if (plainer.length > 0 && plainer.join() !== last.join()) wordings.push(plainer);
  }
  return wordings;
}

/** For a last try: "mailbox open" is "open mailbox", and "safe 742" is "safe with 742". */
export function rearrangements({ openers, nounStems }: Grammar, words: string[]): string[][] {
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
  return grammar.nounStems.has(stem(first + second))
    ? [first + second, ...withCompoundsJoined(grammar, rest)]
    : [first, ...withCompoundsJoined(grammar, [second, ...rest])];
}
