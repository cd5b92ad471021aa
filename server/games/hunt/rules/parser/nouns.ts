import { type Spelling, stem, wordsOf } from './words.ts';

/** Anything that a player can name. */
export interface Noun {
  id: string;
  name: string;
  nameWords: readonly string[];
  /** The words of its name, and its synonyms. */
  vocabulary: readonly string[];
}

/** All that the parser is told about the world. */
export interface Scope<Thing extends Noun> {
  things: readonly Thing[];
  loose: readonly Thing[];
  carried: readonly Thing[];
  /** The carried keys that would open something here. */
  keys: readonly Thing[];
  /** Whatever has a lid that is down. */
  shut: readonly Thing[];
  rooms: readonly Noun[];
  /** Nothing, if the player has yet to look. */
  contentsOf(thing: Thing): readonly Thing[] | undefined;
  /** What can be seen in the container with this id. */
  shownIn(id: string): readonly Thing[];
  /** Anything that ranks it against its namesakes, for "the big one". */
  sizeOf(id: string): number | undefined;
  /** Present while a lock here waits for a combination or an answer. */
  listener?: Listener;
}

export interface Listener {
  /** Whether the text is right. If so it is an answer, even if it could be read as a command. */
  accepts(text: string): boolean;
  /** Whether it has asked for words, so that an unknown one is likelier a guess than a typo. */
  awaitsWords: boolean;
}

export function nounFrom(spelling: Spelling, id: string, name: string, synonyms: string): Noun {
  const nameWords = wordsOf(spelling, name);
  const runTogether = nameWords.length === 2 ? [nameWords.join('')] : [];
  const vocabulary = [...nameWords, ...wordsOf(spelling, synonyms), ...runTogether];
  return { id, name, nameWords, vocabulary };
}

export function answersTo(vocabulary: readonly string[], words: readonly string[]): boolean {
  return words.every((word) => {
    const root = stem(word);
    return vocabulary.some((known) => known.startsWith(root) && stem(known) === root);
  });
}

/** A whole name beats part of a name, which beats a synonym. */
export function nounsCalled<Thing extends Noun>(
  words: readonly string[],
  nouns: readonly Thing[],
): Thing[] {
  const fitting = nouns.filter((noun) => answersTo(noun.vocabulary, words));
  const byName = fitting.filter((noun) => answersTo(noun.nameWords, words));
  const exact = byName.filter((noun) => answersTo(words, noun.nameWords));
  return [exact, byName].find((tier) => tier.length > 0) ?? fitting;
}
