import distance from 'damerau-levenshtein';
import type { Grammar } from './grammar.ts';
import { ALL } from './names.ts';
import type { Noun } from './nouns.ts';
import { PHRASE_WORDS } from './phrases.ts';
import { stem } from './words.ts';

const KEY_ROWS = 'qwertyuiop asdfghjkl zxcvbnm';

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
    const meant =
      nearest(
        typed,
        index === 0
          ? [...grammar.openers, ...names]
          : [...names, ...PHRASE_WORDS, ...grammar.keywords],
      ) ?? (index === 0 ? pulledApart(grammar, names, typed) : undefined);
    return meant ? [{ typed, meant }] : [];
  });
}

export function repaired(words: readonly string[], repairs: readonly Repair[]): string[] {
  return words.flatMap(
    (word) => repairs.find(({ typed }) => typed === word)?.meant.split(' ') ?? word,
  );
}

/** On a tie, the earlier candidate wins. */
export function nearest(typed: string, candidates: readonly string[]): string | undefined {
  if (/\d/.test(typed)) return undefined;
  const editsAllowed = typed.length >= 7 ? 2 : 1;
  return candidates
    .filter((word) => Math.abs(word.length - typed.length) <= editsAllowed)
    .filter((word) => couldBeSlip(typed, word))
    .map((word) => ({ word, edits: distance(typed, word).steps }))
    .filter(({ edits }) => edits <= editsAllowed)
    .sort((a, b) => a.edits - b.edits)[0]?.word;
}

/** Keeps one real word from being taken for another: "bake" is not a slip for "take". */
function couldBeSlip(typed: string, word: string): boolean {
  if (isAnagram(typed, word)) return true;
  if (typed.length < 3 || word.length < 4) return false;
  const [a = '', b = ''] = [typed[0], word[0]];
  return (
    a === b || typed.length !== word.length || KEY_ROWS.includes(a + b) || KEY_ROWS.includes(b + a)
  );
}

function isAnagram(a: string, b: string): boolean {
  if (a.length !== b.length || !a.includes(b.charAt(0))) return false;
  return [...a].sort().join() === [...b].sort().join();
}

/** "takeall" is "take all". */
function pulledApart(grammar: Grammar, names: string[], typed: string): string | undefined {
  const rests = [...names, ...ALL, ...Object.keys(grammar.directions)];
  const verb = [...grammar.openers].find(
    (verb) =>
      typed.startsWith(verb) &&
      typed.length > verb.length + 2 &&
      rests.includes(typed.slice(verb.length)),
  );
  return verb && `${verb} ${typed.slice(verb.length)}`;
}
