/** What the portal is told of a run: its result and its achievements. */

import type { Achievement, Report } from '../../../portal/listing.ts';
import type { Content } from './house/content.ts';
import { DIFFICULTY_TITLES } from './house/tuning.ts';
import type { Game, Run } from './run.ts';
import { endingOf } from './world/ending.ts';
import { eaten, isWinner } from './world/items.ts';
import { secondsLeft, wasListCompletedByHalfTime } from './world/time.ts';

interface HuntAchievement extends Achievement {
  /** False where undo, a saved game or a known seed would do the work. */
  inPractice: boolean;
  earned(game: Game): boolean;
}

export const ACHIEVEMENTS: readonly HuntAchievement[] = [
  {
    id: 'speed-runner',
    title: 'Speed Runner',
    description:
      'Complete the Radley House’s list in under five minutes and under half the starting clock. Not in practice.',
    inPractice: false,
    earned: (game) =>
      wasListCompletedByHalfTime(game) && (game.run.listCompletedAtMs ?? Infinity) < 5 * 60_000,
  },
  {
    id: 'perfectionist',
    title: 'Perfectionist',
    description:
      'Collect every candy in the Radley House in one night, eaten or not. Not in practice.',
    inPractice: false,
    earned: ({ run }) => run.feats.includes('house-emptied'),
  },
  {
    id: 'pacifist',
    title: 'Pacifist',
    description: 'Win without scaring a rat. Not in practice.',
    inPractice: false,
    earned: ({ content, run }) =>
      content.house.features.rats !== undefined &&
      run.ended !== undefined &&
      isWinner({ content, run }) &&
      run.ratsScared === 0,
  },
  {
    id: 'sugar-rush',
    title: 'Sugar Rush',
    description: 'Eat five candies in one night.',
    inPractice: true,
    earned: (game) => eaten(game).length >= 5,
  },
  {
    id: 'hoarder',
    title: 'Hoarder',
    description: 'Carry fifteen things at once.',
    inPractice: true,
    earned: ({ run }) => run.mostCarried >= 15,
  },
];

/** The ids of those that the run has earned, whether or not it is over. */
export function achievementsSoFar(content: Content, run: Run): string[] {
  return ACHIEVEMENTS.filter(
    ({ inPractice, earned }) => (inPractice || !run.practice) && earned({ content, run }),
  ).map(({ id }) => id);
}

/** What the portal records, once the run is over. */
export function reportOf(content: Content, run: Run): Report | undefined {
  const game = { content, run };
  const ending = endingOf(game);
  if (!ending) return undefined;
  const { won, total, title, outcome, lines, multipliers, found } = ending;
  return {
    won,
    score: total,
    summary: `${title} on ${DIFFICULTY_TITLES[run.difficulty]}`,
    entries: run.practice ? [] : [{ board: run.difficulty, amount: total }],
    achievements: achievementsSoFar(content, run),
    details: {
      difficulty: run.difficulty,
      outcome,
      secondsLeft: run.untimed ? null : secondsLeft(run),
      candies: found.length,
      lines,
      multipliers,
    },
  };
}
