import type { Achievement } from '../../../portal/listing.ts';
import type { Content } from './content/content.ts';
import type { Game, Run } from './run.ts';
import { eatenCandy } from './world/candy.ts';
import { isListComplete, wasListCompletedByHalfTime } from './world/list.ts';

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
      'Complete the list in under five minutes and under half the starting clock. Not in practice.',
    inPractice: false,
    earned: (game) =>
      wasListCompletedByHalfTime(game) &&
      (game.run.listCompletedAtMs ?? Infinity) <
        game.content.gameData.achievements.speedRunnerSeconds * 1000,
  },
  {
    id: 'perfectionist',
    title: 'Perfectionist',
    description: 'Collect every candy in one night, eaten or not. Not in practice.',
    inPractice: false,
    earned: ({ run }) => run.feats.includes('house-emptied'),
  },
  {
    id: 'pacifist',
    title: 'Pacifist',
    description: 'Win without scaring a rat. Not in practice.',
    inPractice: false,
    earned: ({ run }) => run.ended !== undefined && isListComplete(run) && run.ratsScared === 0,
  },
  {
    id: 'sugar-rush',
    title: 'Sugar Rush',
    description: 'Eat five candies in one night.',
    inPractice: true,
    earned: (game) =>
      eatenCandy(game).length >= game.content.gameData.achievements.sugarRushCandies,
  },
  {
    id: 'hoarder',
    title: 'Hoarder',
    description: 'Carry fifteen things at once.',
    inPractice: true,
    earned: ({ content, run }) => run.mostCarried >= content.gameData.achievements.hoarderItems,
  },
];

/** The ids of those that the run has earned, whether or not it is over. */
export function achievementsSoFar(content: Content, run: Run): string[] {
  return ACHIEVEMENTS.filter(
    ({ inPractice, earned }) => (inPractice || !run.practice) && earned({ content, run }),
  ).map(({ id }) => id);
}
