/** A player's saves: how what they type names one, and how loading one makes a run practice. */
import type { Seed } from '../../kit/random.ts';
import type { Content } from './house/content.ts';
import { digitsIn } from './parser/numbers.ts';
import { isConjunction, spokenWordsOf, withoutArticles } from './parser/words.ts';
import type { Game, Run } from './run.ts';
import { announce, type Draft, record } from './transcript.ts';
import { describeRoom } from './world/describe.ts';

export const SLOT_COUNT = 3;
export const MAX_SLOT_NAME_LENGTH = 24;

/** What comes before the name in "save my game as attic", but not the start of "Game 1" or "to do". */
const LEAD_IN =
  /^(?:(?:(?:my|the|this) )?(?:game|progress)(?: (?:as|to|in|into|from) |$)|(?:my|the) save (?:called )?|as |called |(?:to|in|into|from) (?=slot ))/i;
const FILLER = /^(?:(?:this|save|game|progress|as|to|in|into|from|slot)(?: |$))+/;

export interface Save {
  name: string;
  detail: string;
  /** It belongs to another house, or another revision of this one, so this run cannot load it. */
  isInOtherHouse?: boolean;
}

/** A player's saved games, by their names as typed. */
export interface Slots {
  list(): Save[];
  /** Replaces any save of that name. */
  write(name: string, run: Run): void;
  /** Nothing, if the save is damaged. */
  read(name: string): Run | undefined;
  erase(name: string): void;
}

/** What lies outside any one run, and so is supplied by whoever runs the rules. */
export interface Host {
  slots: Slots;
  /** One that the player cannot know. */
  freshSeed(): Seed;
  /** Whether `help` ends by offering Easy, which suits only somebody who plays alone. */
  offersEasy?: boolean;
}

/** The command that saves under a name from a form, whatever is in the name. */
export function commandToSave(name: string): string {
  return name.trim() === '' ? 'save' : `save ${quoted(name.trim())}`;
}

/** No part of a quoted name can be read as a command. */
export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** The name in what follows the verb: all of it if it is quoted, and otherwise less any "please". */
export function nameIn({ grammar }: Content, text = ''): string {
  const isPadding = (word: string): boolean => grammar.padding.includes(word.toLowerCase());
  const name = tidied(text)
    .replace(/(?:,| (?=please$)) ?(\p{L}+)$/iu, (ending, word: string) =>
      isPadding(word) ? '' : ending,
    )
    .replace(/^please$/i, '')
    .replace(LEAD_IN, '');
  const straight = /^"(.*)"$/.exec(name)?.[1]?.replaceAll('""', '"');
  return (straight ?? name.replace(/^['“‘](.+)['”’]$/, '$1')).trim();
}

/** The save of this very name, or of one that differs only in case. */
export function saveCalled(slots: Slots, text: string): Save | undefined {
  const [saves, name] = [slots.list(), tidied(text)];
  return (
    saves.find((save) => save.name === name) ??
    saves.find((save) => folded(save.name) === folded(name))
  );
}

/** Also finds "The Attic!" by "attic" and "1" by "slot one", so long as only one save fits. */
export function saveMeantBy(content: Content, slots: Slots, text: string): Save | undefined {
  const name = nameIn(content, text);
  const exact =
    saveCalled(slots, text.startsWith('"') ? name : text) ??
    saveCalled(slots, name) ??
    saveCalled(slots, text);
  const gist = gistOf(content, name);
  if (exact || gist === '') return exact;
  const [only, rival] = slots.list().filter((save) => gistOf(content, save.name) === gist);
  return rival ? undefined : only;
}

function gistOf({ grammar }: Content, name: string): string {
  const words = spokenWordsOf(grammar, name).map((word) => digitsIn([word]) ?? word);
  return withoutArticles(words)
    .filter((word) => !isConjunction(word))
    .join(' ')
    .replace(FILLER, '');
}

/** Through capitals, so that "ß" and "SS" agree. */
function folded(name: string): string {
  return name.toUpperCase().replaceAll('’', "'");
}

/** Brackets would be read as the markup of prose.ts. */
function tidied(name: string): string {
  return name
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[[{]/g, '(')
    .replace(/[\]}]/g, ')')
    .trim();
}

const NOW_PRACTICE = 'This hunt is practice now, and stays off the leaderboard.';

/** The news, and then the room in which it leaves the player. */
export function arrival(game: Game, news: string): Draft {
  return { outcome: 'done', text: `${news} ${NOW_PRACTICE}\n${describeRoom(game)}` };
}

/** Makes a saved game a run of its own. */
export function reopen(content: Content, saved: Run, name: string): Run {
  const game = { content, run: { ...saved, practice: true } };
  if (saved.challenge) game.run.challenge = 'practice';
  record(game, { ...arrival(game, `Loaded “${name}”.`), outcome: 'event' });
  return game.run;
}

/** For a run whose answers the player could have learned elsewhere. */
export function forfeitRanking(content: Content, run: Run, reason: string): void {
  if (run.practice) return;
  run.practice = true;
  announce({ content, run }, `${reason} ${NOW_PRACTICE}`);
}

/** The same for a try at a friend's challenge, which is off the boards already. */
export function forfeitChallenge(content: Content, run: Run, reason: string): void {
  if (run.challenge !== 'first-try') return;
  run.challenge = 'practice';
  announce({ content, run }, `${reason} It no longer counts in your friend’s challenge.`);
}

/** What going back in time would cost, to follow the question whether to. */
export function costOfRewinding({ challenge, practice }: Run): string {
  if (challenge === 'first-try') return ' Then your try at this challenge will not count.';
  return practice ? '' : ' That makes this hunt practice, off the leaderboard.';
}
