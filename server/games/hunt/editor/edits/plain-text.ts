/**
 * The author never sees markup. A button is shown as its words, and a blank that the game fills in
 * as a phrase in guillemets, such as «where the brass key is». Both are put back when she saves.
 */
import { wordsSchema } from '../../rules/house/lines.ts';
import type { HouseDocument } from '../../rules/index.ts';
import { spellingWith } from '../../rules/parser/grammar.ts';
import { nounFrom, nounsCalled, wordsOf } from '../../rules/parser/words.ts';
import { asPattern, literal } from '../../rules/prose.ts';
import { containersOf, entry, fixturesIn, type Lock } from './parts.ts';

/** An escaped character, a blank, or a button. */
const MARKUP = /\\(.)|\{([^{}\\]+)\}|\[((?:\\.|[^\]\\])+)\]/gs;

/** By a blank's name, such as `clue:brass_key`, the phrase that stands for it. */
export type Phrases = ReadonlyMap<string, string>;

export function phrasesOf(house: HouseDocument): Phrases {
  const phrases = new Map<string, string>();
  const used = new Set<string>();
  const add = (blank: string, words: string): void => {
    let phrase = `«${words}»`;
    for (let number = 2; used.has(phrase); number++) phrase = `«${words} (${number})»`;
    used.add(phrase);
    phrases.set(blank, phrase);
  };
  for (const [id, { name }] of Object.entries(house.items))
    add(`clue:${id}`, `where the ${name} is`);
  for (const [id, { name, lock }] of containersOf(house)) {
    for (const [index, piece] of piecesOf(lock).entries()) {
      add(`piece:${id}:${index}`, `${piece} for the ${name}`);
    }
  }
  return phrases;
}

function piecesOf(lock: Lock | undefined): string[] {
  if (!lock || 'key' in lock) return [];
  if (lock.kind === 'riddle') return ['the question', 'the clue'];
  if (lock.kind === 'fixed') return ['the number'];
  const count =
    lock.kind === 'sum'
      ? lock.terms.length
      : lock.kind === 'date'
        ? lock.events.length + 1
        : lock.kind === 'change'
          ? 2
          : lock.length;
  return Array.from({ length: count }, (_, index) => `clue ${index + 1}`);
}

function phraseFor(blank: string, phrases: Phrases): string {
  return phrases.get(blank) ?? `«${blank.includes(':') ? 'a lost clue' : blank}»`;
}

function labelOf(button: string): string {
  return /^(?:\\.|[^|\\])*/s.exec(button)?.[0] ?? '';
}

export function toPlain(markup: string, phrases: Phrases): string {
  return markup.replace(MARKUP, (_, escaped?: string, blank?: string, button = '') => {
    return escaped ?? (blank ? phraseFor(blank, phrases) : toPlain(labelOf(button), phrases));
  });
}

/** For a checker's message, which names a blank as a house's file would, but is not markup. */
export function withPhrases(message: string, phrases: Phrases): string {
  return message.replace(/\{((?:clue|piece):[^{}]+)\}/g, (_, blank) => phraseFor(blank, phrases));
}

/** Keeps each blank and button of the old markup whose words are still there. */
export function toMarkup(typed: string, old: string, phrases: Phrases): string {
  const blanks = new Map([...phrases].map(([blank, phrase]) => [phrase, `{${blank}}`]));
  const buttons: string[] = [];
  for (const [whole, , blank, button] of old.matchAll(MARKUP)) {
    if (blank) blanks.set(phraseFor(blank, phrases), whole);
    if (button) buttons.push(button);
  }
  let markup = literal(typed);
  // The longest first, in case one thing's name holds another's phrase.
  for (const [phrase, blank] of [...blanks].sort(([a], [b]) => b.length - a.length)) {
    markup = markup.replaceAll(literal(phrase), () => blank);
  }
  return buttons.reduce((text, button) => withButton(text, labelOf(button), button), markup);
}

/** Makes a button of the first whole mention of `label` that is not already in one. */
function withButton(markup: string, label: string, button?: string): string {
  if (!label) return markup;
  const words = asPattern(label);
  // Scripts that are written without spaces have no word edges to look for.
  const letter = '[\\p{sc=Latin}\\p{sc=Greek}\\p{sc=Cyrillic}\\p{sc=Arabic}\\p{sc=Hebrew}\\d]';
  const isLetter = new RegExp(letter, 'u');
  let isDone = false;
  const mentions = new RegExp(`(${words})|${MARKUP.source}`, button ? 'gs' : 'gis');
  return markup.replace(mentions, (whole, mention: string | undefined, _1, _2, _3, at: number) => {
    const edges = markup.charAt(at - 1) + markup.charAt(at + whole.length);
    if (isDone || !mention || isLetter.test(edges)) return whole;
    isDone = true;
    return `[${button ?? mention}]`;
  });
}

export function withoutBlanks(markup: string, isGone: (blank: string) => boolean): string {
  return markup.replace(MARKUP, (whole, _, blank?: string) =>
    blank && isGone(blank) ? '…' : whole,
  );
}

/** The house's own words, as blanks for its endings. */
export const WORD_PHRASES: Phrases = new Map(
  Object.keys(wordsSchema.in.shape).map((word) => [word, `«${word}»`]),
);

/**
 * After any edit: in each room that it touched, the names of new things become buttons, as do all
 * names in a new description, and a button that no longer means one thing becomes text.
 */
export function renewButtons(before: HouseDocument, house: HouseDocument): void {
  const namesIn = (house: HouseDocument, room: string): string[] =>
    fixturesIn(house, room).map(({ thing }) => thing.name);
  const outline = (house: HouseDocument, room: string): string =>
    fixturesIn(house, room)
      .map(({ thing }) => `${thing.name}/${thing.words}`)
      .join();

  for (const [id, room] of Object.entries(house.rooms)) {
    const isRewritten = entry(before.rooms, id)?.description !== room.description;
    if (!isRewritten && outline(before, id) === outline(house, id)) continue;
    const thingsCalled = thingFinder(house, id);
    const marked = new Set<string>();
    room.description = room.description.replace(MARKUP, (whole, _1, _2, button?: string) => {
      if (!button || labelOf(button) !== button) return whole;
      const found = thingsCalled(toPlain(button, WORD_PHRASES));
      if (found.length !== 1) return button;
      marked.add(`${found[0]}`);
      return whole;
    });
    const old = isRewritten ? [] : namesIn(before, id);
    const names = namesIn(house, id).filter((name) => !old.includes(name) && !marked.has(name));
    for (const name of names.sort((a, b) => b.length - a.length)) {
      const linked = withButton(room.description, literal(name));
      if (linked !== room.description && thingsCalled(name).length === 1) room.description = linked;
    }
  }
}

/** The names of whatever the game's parser would take some words to mean in a room. */
function thingFinder(house: HouseDocument, room: string): (text: string) => string[] {
  const spelling = spellingWith(house.spellings ?? {});
  const fixtures = fixturesIn(house, room).map(({ thing }) => thing);
  const details = fixtures
    .flatMap(({ details = {} }) => Object.keys(details))
    .map((words) => ({ name: words.split(' ')[0] ?? words, words }));
  const nouns = [...fixtures, ...details, ...(house.everywhere ?? [])].map(({ name, words }) =>
    nounFrom(spelling, name, name, words ?? ''),
  );
  return (text) => nounsCalled(wordsOf(spelling, text), nouns).map(({ name }) => name);
}
