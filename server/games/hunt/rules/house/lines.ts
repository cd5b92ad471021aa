/** A house's own words, and the sentences of the engine that a house may say in its own way. */
import { z } from 'zod';
import type { FeatureLine } from '../all-features.ts';
import { capitalised } from '../prose.ts';
import type { Game } from '../run.ts';

const text = z.string().min(1);

export const wordsSchema = z
  .strictObject({
    treasure: text.default('treasure'),
    treasures: text.default('treasures'),
    /** As in "a bag of …", where that is not the plural. */
    haul: text.optional(),
    pest: text.default('thief'),
    pests: text.default('thieves'),
    curfew: text.default('time is up'),
    /** What it calls an easter egg. */
    egg: text.default('secret'),
  })
  .transform((words) => ({ ...words, haul: words.haul ?? words.treasures }));

export type Words = z.infer<typeof wordsSchema>;

const WORD_NAMES: readonly string[] = Object.keys(wordsSchema.in.shape);
const BLANK = /\{(\w+)\}/g;

/** Fills `{treasure}`, and `{Treasure}` with a capital. Other blanks are left for later. */
export function withWords(words: Record<string, string>, line: string): string {
  return line.replace(BLANK, (blank, name: string) => {
    const key = name.toLowerCase();
    if (!WORD_NAMES.includes(key)) return blank;
    return key === name ? (words[key] ?? '') : capitalised(words[key] ?? '');
  });
}

/**
 * Each line is one wording or several, which are used in turn. A wording may use the house's
 * words, and the blanks that its default has.
 */
export function linesSchema<Name extends string>(defaults: Record<Name, string>) {
  const blanksIn = (line: string): string[] =>
    [...line.matchAll(BLANK)].map(([, name = '']) => name);
  const wordings = (fallback: string) => {
    const allowed = [...new Set([...blanksIn(withWords({}, fallback)), ...WORD_NAMES])];
    const wording = text.refine(
      (line) => blanksIn(line).every((name) => allowed.includes(name.toLowerCase())),
      `the blanks allowed here are: ${allowed.join(', ')}`,
    );
    const asList = (value: string | string[]): string[] => [value].flat();
    return z.preprocess(asList, z.array(wording).min(1)).prefault(fallback);
  };
  const shape = Object.entries<string>(defaults).map(([name, line]) => [name, wordings(line)]);
  const schema = z.strictObject(Object.fromEntries(shape)).prefault({});
  return schema as z.ZodType as z.ZodType<
    Record<Name, string[]>,
    Partial<Record<Name, string | string[]>> | undefined
  >;
}

export const LINES = {
  leaveIt: 'You leave the {thing} be. You came for {haul}.',
  noPoints: 'You have no points yet. Each {treasure} scores while it is in your bag.',
  blindSearch: 'That was noisy, and cost you {seconds} seconds.',
  sweep: 'You poke about at random, and learn only that a good hiding place needs a proper search.',
  timeBought: 'That buys you {seconds} seconds.',
  listIntro: 'Somebody has pencilled clues on your list.',
  anotherHint: 'Ask for another [hint|hint] to have it plainer.',
  noClock: 'There is no clock. Take as long as you like.',
  pause: 'Everything waits. Any command starts the clock again.',
  allEggs: 'Every {egg} found!',
  listComplete: 'That is the whole list! {bonuses}',
  lastTreasure: 'That was the last {treasure} in the place.',
  emptied: 'There is nothing left to do but go home.',
  goHome: 'You head for home.',
  giveUp: 'You call it a day, and go home with what you have.',
  restart: 'The hunt begins again.',
  timeUp: 'Time is up.',
  endPerfect: 'You have found everything that there was to find.',
  endTime: 'You ticked off the list with more than half of your time to spare.',
  endComplete: 'You walk home with the whole list.',
  endTrappedTitle: 'Shut In',
  endTrapped: 'You had the whole list, and never got it out of the door.',
  endEarly: 'You leave with part of the list. The rest will keep.',
  endGaveUp: 'You call time yourself, with part of the list still to find.',
  endTimeOut: 'So nearly. The rest of the list is still in there.',
  endEmptyHanded: 'The list is what counts, and it is still in there.',
};

export type LineName = keyof typeof LINES | FeatureLine;

type Blanks = Record<string, string | number>;

/** The lines that say how much time was lost, which is nothing to a run with no clock. */
const COST_LINES: readonly LineName[] = [
  'blindSearch',
  'numbSearch',
  'shoutTerms',
  'wastedTrip',
  'wrongPlace',
];

function withoutCosts(wording: string): string {
  const sentences = wording.split(/(?<=[.!?]”?) /);
  return sentences.filter((sentence) => !/\{(seconds|cost)\}/.test(sentence)).join(' ');
}

/** The next wording of a line, with its blanks filled. None repeats until all have been heard. */
export function line(game: Game, name: LineName, blanks: Blanks = {}): string {
  const { said } = game.run.living;
  const text = wording(game, name, blanks);
  said[name] = (said[name] ?? 0) + 1;
  return text;
}

/** The same without moving on, for what must not change the run: looking, and the view. */
export function wording({ content, run }: Game, name: LineName, blanks: Blanks = {}): string {
  const wordings = content.lines[name] ?? [];
  const first = typeof run.seed === 'string' ? run.seed.charCodeAt(0) : run.seed;
  const whole = wordings[(first + (run.living.said[name] ?? 0)) % wordings.length] ?? '';
  const text = run.untimed && COST_LINES.includes(name) ? withoutCosts(whole) : whole;
  return withWords(content.house.words, text).replace(BLANK, (_, blank: string) =>
    String(Object.hasOwn(blanks, blank) ? blanks[blank] : ''),
  );
}

export function hasBeenSaid({ run }: Game, name: LineName): boolean {
  return name in run.living.said;
}

/** What to say of the time that something took. With no clock, it is no cost. */
export function timeCost({ run }: Game, seconds: number): string {
  return run.untimed || seconds === 0 ? '' : `That cost you ${seconds} seconds.`;
}
