/** A house's numbers, and the one function through which the rules read them. */
import { z } from 'zod';
import type { Game } from '../run.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard', 'nightmare'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const DIFFICULTY_TITLES: Record<Difficulty, string> = {
  easy: 'Easy',
  normal: 'Normal',
  hard: 'Hard',
  nightmare: 'Nightmare',
};

/** Bounded, as the factors are, so that any score can be stored. */
export const count = z.int().nonnegative().max(1_000_000);
/** A time in a run, in milliseconds, which an untimed run can take as high as it likes. */
export const moment = z.int().nonnegative();
export const seconds = z.int().positive();
export const share = z.number().min(0).max(1);

/** The seed picks from between the two. */
export function rangeOf(end: z.ZodNumber) {
  return z.tuple([end, end]).refine(([min, max]) => min <= max, 'the smaller comes first');
}

/** One number for every difficulty, or one for each. */
export function byDifficulty(number: z.ZodNumber) {
  return z.preprocess(
    (value: number | Record<Difficulty, number>) =>
      typeof value === 'number' ? Object.fromEntries(DIFFICULTIES.map((id) => [id, value])) : value,
    z.record(z.enum(DIFFICULTIES), number),
  );
}

export const tuningSchema = z.strictObject({
  clockSeconds: byDifficulty(seconds).prefault({
    easy: 900,
    normal: 600,
    hard: 420,
    nightmare: 300,
  }),
  scoreFactor: byDifficulty(z.number().positive().max(100)).prefault({
    easy: 0.5,
    normal: 1,
    hard: 1.5,
    nightmare: 2,
  }),
  spareKeys: byDifficulty(count).prefault({ easy: 2, normal: 1, hard: 0, nightmare: 0 }),
  /** How many of a topic's three hints one request gives. */
  hintSteps: byDifficulty(z.int().positive()).prefault({
    easy: 2,
    normal: 1,
    hard: 1,
    nightmare: 1,
  }),
  hintSeconds: byDifficulty(count).prefault({ easy: 0, normal: 0, hard: 5, nightmare: 10 }),
  carryLimit: byDifficulty(count).prefault(15),
  walkSeconds: byDifficulty(count).prefault(2),
  sneakSeconds: byDifficulty(count).prefault(5),
  runSeconds: byDifficulty(count).prefault(0),
  searchSeconds: byDifficulty(count).prefault(3),
  /**
   * What it adds to search a place that hides nothing. Above 0, a place gives nothing away until
   * it is searched by name.
   */
  blindSearchSeconds: byDifficulty(count).prefault(0),
  /** Each wrong answer to a lock costs this much more than the last, up to the most. */
  wrongAnswerSeconds: byDifficulty(count).prefault(5),
  wrongAnswerMaxSeconds: byDifficulty(count).prefault(20),
  /** That an item marked `byChance` is in the house. */
  itemChance: byDifficulty(share).prefault(0.5),
  /** With fewer of the list than this, the player goes home empty-handed. */
  emptyHandedBelow: byDifficulty(count).prefault(1),
});

export type NumberName = keyof z.infer<typeof tuningSchema>;

/** Whatever changes a number for one player has only this to go through. */
export function numberOf(game: Game, name: NumberName): number {
  const { content, run } = game;
  return content.features.reduce(
    (value, feature) => feature.adjust?.(game, name, value) ?? value,
    content.house.tuning[name][run.difficulty],
  );
}

/** In points, except where the name says otherwise. */
export const bonusesSchema = z.strictObject({
  perSecondLeft: count.default(1),
  completion: count.default(500),
  perfect: count.default(1000),
  /** From the `fromLength`th find of one size in a row, each pays one `step` more than the last. */
  combo: z
    .strictObject({ fromLength: z.int().min(2), step: count })
    .default({ fromLength: 3, step: 20 }),
  /** For a find soon after the one before, in another room. */
  speed: z
    .strictObject({ withinSeconds: count, points: count })
    .default({ withinSeconds: 20, points: 10 }),
  perfectRoom: count.default(25),
  noHints: count.default(150),
  allEggs: count.default(300),
  noEatingFactor: z.number().min(1).max(100).default(1.5),
});
