/** Turns text into words, and finds the nouns that words name. */
import { shown } from '../escapes.ts';

interface Respellings {
  /** Phrases and what to read them as, with a space on each side. */
  pairs: readonly (readonly [phrase: string, reading: string, altersSense: boolean])[];
  /** A line with none of these needs no respelling, and most have none. */
  firstWords: ReadonlySet<string | undefined>;
}

export interface Spelling {
  spellings: Respellings;
  padding: readonly string[];
}

const ARTICLES = ['the', 'a', 'an', 'some', 'my', 'your', 'of', 'one'];

/** Every command that ends a run, makes it practice or touches a save has one of these. */
export const GRAVE_WORDS: ReadonlySet<string> = new Set(
  'home quit q finish finished done game hunt undo rewind restart reset again easy easier save overwrite load restore delete erase really yes no oops'.split(
    ' ',
  ),
);

/** One respelling can feed the next, so a line could otherwise double at each. */
const MAX_RESPELT_LENGTH = 500;

/** Accents, and the vowel points that Arabic and Hebrew usually leave out. Other marks are letters. */
const OPTIONAL_MARKS =
  /(?<!и)\u0306|[\u0300-\u0305]|[\u0307-\u036f]|[\u0591-\u05bd]|[\u05c1-\u05c2]|[\u064b-\u065f]|\u0670|\u0640|\p{VS}/gu;

/** Arabic, Persian and Devanagari digits. */
const OTHER_DIGITS = /[٠-٩۰-۹०-९]/g;

/** `isCommonWord` knows the words that mean something to the parser in any house. */
export function respellingsFrom(
  houses: Record<string, string>,
  parsers: Record<string, string>,
  isCommonWord: (word: string) => boolean,
): Respellings {
  const table = { ...houses, ...parsers };
  const isOnlyAName = (reading: string): boolean =>
    reading !== '' &&
    !reading
      .split(' ')
      .some((word) => isConjunction(word) || isArticle(word) || isCommonWord(word));
  return {
    pairs: Object.entries(table).map(([phrase, reading]) => [
      ` ${phrase} `,
      reading ? ` ${reading} ` : ' ',
      !Object.hasOwn(parsers, phrase) && !isOnlyAName(reading),
    ]),
    firstWords: new Set(Object.keys(table).map((phrase) => phrase.split(' ')[0])),
  };
}

/** The words that matter to a command or a name. */
export function wordsOf(spelling: Spelling, text: string): string[] {
  return withoutArticles(spokenWordsOf(spelling, text));
}

export function withoutArticles(words: readonly string[]): string[] {
  return words.filter((word) => !isArticle(word));
}

export function isArticle(word: string): boolean {
  return ARTICLES.includes(word);
}

export function spokenWordsOf(spelling: Spelling, text: string): string[] {
  return withoutPadding(spelling, tokensOf(spelling, text));
}

export function withoutPadding({ padding }: Spelling, words: readonly string[]): string[] {
  return words.filter((word) => !padding.includes(word));
}

/** Lower-case words of letters and digits, and commas. Nothing else survives. */
export function foldedWordsOf(text: string): string[] {
  if (/^[a-z ]*$/.test(text)) return text.split(' ').filter((word) => word !== '');
  return shown(text)
    .normalize('NFKD')
    .toLowerCase()
    .replace(OPTIONAL_MARKS, '')
    .replace(/[\p{Cf}'‘’ʼ`]/gu, '')
    .replace(OTHER_DIGITS, (digit) => String((digit.charCodeAt(0) - (digit < '०' ? 0 : 6)) % 16))
    .replaceAll('ς', 'σ')
    .replaceAll('ß', 'ss')
    .replaceAll('&', ' and ')
    .replaceAll(',', ' , ')
    .normalize()
    .split(/[^\p{L}\p{M}\p{N},]+/u)
    .filter((word) => word !== '');
}

/** Folded and respelt. In a sentence that could end the run, a house may respell only names. */
export function tokensOf({ spellings }: Spelling, text: string): string[] {
  const words = foldedWordsOf(text);
  if (!words.some((word) => spellings.firstWords.has(word))) return words;
  const mayBeGrave = words.some((word) => GRAVE_WORDS.has(word));
  let line = ` ${words.join(' ')} `;
  for (const [phrase, reading, altersSense] of spellings.pairs) {
    if ((altersSense && mayBeGrave) || !line.includes(phrase)) continue;
    const respelt = line.replaceAll(phrase, reading);
    if (respelt.length <= MAX_RESPELT_LENGTH) line = respelt;
  }
  return line.split(' ').filter((word) => word !== '');
}

/** Text kept as it was typed, as one word. The space in front is what no other word has. */
export function verbatim(text: string): string {
  return ` ${text}`;
}

export function verbatimIn(words: readonly string[]): string | undefined {
  return words.find((word) => word.startsWith(' '))?.slice(1);
}

/** Makes a singular and its plural alike. */
export function stem(word: string): string {
  return word.length > 3 && word.endsWith('s') ? word.slice(0, -1) : word;
}

/** Cuts at each separator, and leaves out empty pieces. */
export function splitAt(
  words: readonly string[],
  isSeparator: (word: string, index: number) => boolean,
): string[][] {
  const pieces: string[][] = [[]];
  for (const [index, word] of words.entries()) {
    if (isSeparator(word, index)) pieces.push([]);
    else pieces.at(-1)?.push(word);
  }
  return pieces.filter((piece) => piece.length > 0);
}

export function isConjunction(word: string): boolean {
  return word === 'and' || word === ',';
}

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
  /** The room that the player is in. */
  here: Noun;
  /** Few commands name one, and finding them walks the whole house. */
  rooms(): readonly Noun[];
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
  // A player cannot type "then" without starting another command.
  const nameWords = wordsOf(spelling, name).filter((word) => word !== 'then');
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
