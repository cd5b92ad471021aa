import type { Report } from '../../../portal/listing.ts';
import { achievementsSoFar } from './achievements.ts';
import type { Content } from './content/content.ts';
import { DIFFICULTY_TITLES } from './difficulty.ts';
import type { Run } from './run.ts';
import { secondsLeft } from './world/clock.ts';
import { endingOf } from './world/ending.ts';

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
