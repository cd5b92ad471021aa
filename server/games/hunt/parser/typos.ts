import distance from 'damerau-levenshtein';
import type { Grammar } from './grammar.ts';
import type { Noun } from './nouns.ts';
import { PHRASE_WORDS } from './phrases.ts';
import { stem } from './words.ts';

export interface Repair {
  typed: string;
  meant: string;
}

export function isKnownWord({ keywords, nounStems }: Grammar, word: string): boolean {
  return keywords.has(word) || PHRASE_WORDS.includes(word) || nounStems.has(stem(word));
}

/** Offers only the grammar's words and those of the nouns given, so it reveals nothing unseen. */
export function repairsFor(
  grammar: Grammar,
  nouns: readonly Noun[],
  words: readonly string[],
): Repair[] {
  return words.flatMap((typed, index) => {
    if (isKnownWord(grammar, typed)) return [];
    const names = nouns.flatMap((noun) => noun.vocabulary);
    const meant = nearest(
      typed,
      index === 0
        ? [...grammar.openers, ...names]
        : [...names, ...PHRASE_WORDS, ...grammar.keywords],
    );
    return meant ? [{ typed, meant }] : [];
  });
}

/** On a tie, the earlier candidate wins. */
export function nearest(typed: string, candidates: readonly string[]): string | undefined {
  if (typed.length < 3 || /\d/.test(typed)) return undefined;
  const editsAllowed = typed.length >= 7 ? 2 : 1;
  return candidates
    .filter((word) => word.length >= 4 && Math.abs(word.length - typed.length) <= editsAllowed)
    .map((word) => ({ word, edits: distance(typed, word).steps }))
    .filter(({ edits }) => edits <= editsAllowed)
    .sort((a, b) => a.edits - b.edits)[0]?.word;
}
