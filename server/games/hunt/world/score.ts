import type { Item } from '../content/content.ts';
import { DIFFICULTY_TITLES } from '../difficulty.ts';
import type { EndingView, ScoreLine, ScoreMultiplier } from '../hunt-view.ts';
import type { Game } from '../run.ts';
import { secondsLeft } from './clock.ts';
import { holdsEveryCandy, isListComplete } from './list.ts';
import { carriedCandy } from './places.ts';

export function pointsFor({ content }: Game, { size = '' }: Item): number {
  return content.gameData.sizes[size]?.points ?? 0;
}

/** Only what is in the bag counts, so dropping and retaking gains nothing. */
export function candyPoints(game: Game): number {
  return carriedCandy(game).reduce((sum, candy) => sum + pointsFor(game, candy), 0);
}

/** A line worth nothing is left off the last screen. */
const LINES: readonly ((game: Game) => ScoreLine)[] = [
  (game) => ({ label: 'Candy', points: candyPoints(game) }),
  ({ content, run }) => ({
    label: 'List complete',
    points: isListComplete(run) ? content.gameData.bonuses.completion : 0,
  }),
  ({ content, run }) => ({
    label: 'Time to spare',
    points: isListComplete(run) ? secondsLeft(run) * content.gameData.bonuses.perSecondLeft : 0,
  }),
  (game) => ({
    label: 'Every candy in the house',
    points: holdsEveryCandy(game) ? game.content.gameData.bonuses.perfect : 0,
  }),
];

/** So is a factor of 1. */
const MULTIPLIERS: readonly ((game: Game) => ScoreMultiplier)[] = [
  ({ content, run }) => ({
    label: DIFFICULTY_TITLES[run.difficulty],
    factor: content.gameData.difficulties[run.difficulty].scoreFactor,
  }),
];

export function finalScore(game: Game): Pick<EndingView, 'lines' | 'multipliers' | 'total'> {
  const lines = LINES.map((line) => line(game)).filter(({ points }) => points !== 0);
  const multipliers = MULTIPLIERS.map((row) => row(game)).filter(({ factor }) => factor !== 1);
  const sum = lines.reduce((total, { points }) => total + points, 0);
  const total = Math.round(multipliers.reduce((product, { factor }) => product * factor, sum));
  return { lines, multipliers, total };
}
