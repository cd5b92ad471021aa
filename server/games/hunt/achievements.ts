import type { Achievement } from '../kit/listing.ts';
import type { Game } from './run.ts';
import { holdsEveryCandy, wasListCompletedByHalfTime } from './world/list.ts';

/** Judged when a run ends. */
export const ACHIEVEMENTS: readonly (Achievement & { earned(game: Game): boolean })[] = [
  {
    id: 'speed-runner',
    title: 'Speed Runner',
    description: 'Complete the list in under five minutes, with over half the clock left.',
    earned: (game) =>
      wasListCompletedByHalfTime(game) &&
      (game.run.listCompletedAtMs ?? Infinity) <
        game.content.gameData.achievements.speedRunnerSeconds * 1000,
  },
  {
    id: 'perfectionist',
    title: 'Perfectionist',
    description: 'Collect every candy in one night.',
    earned: holdsEveryCandy,
  },
  {
    id: 'hoarder',
    title: 'Hoarder',
    description: 'Carry fifteen things at once.',
    earned: ({ content, run }) => run.mostCarried >= content.gameData.achievements.hoarderItems,
  },
];
