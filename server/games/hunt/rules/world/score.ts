import type { Item } from '../content/content.ts';
import { DIFFICULTY_TITLES } from '../difficulty.ts';
import type { EndingView, ScoreLine, ScoreMultiplier } from '../hunt-view.ts';
import { capitalised } from '../prose.ts';
import type { Game } from '../run.ts';
import { findBonusLines } from './bonuses.ts';
import { holdsEveryCandy, isTreasure } from './candy.ts';
import { secondsToSpare } from './clock.ts';
import { isListComplete } from './list.ts';
import { carriedCandy } from './places.ts';

export function pointsFor({ content }: Game, { points, size = '' }: Item): number {
  return points ?? content.gameData.sizes[size]?.points ?? 0;
}

function sumOf(lines: readonly ScoreLine[]): number {
  return lines.reduce((sum, { points }) => sum + points, 0);
}

function scoring(lines: readonly ScoreLine[]): ScoreLine[] {
  return lines.filter(({ points }) => points !== 0);
}

/** Only candy that is in the bag counts, so dropping and retaking gains nothing. */
export function runningLines(game: Game): ScoreLine[] {
  const { content, run } = game;
  const lineFor = (item: Item): ScoreLine => ({
    label: capitalised(item.plainName),
    points: pointsFor(game, item),
  });
  const candy = carriedCandy(game);
  return scoring([
    { label: 'Candy', points: sumOf(candy.filter((item) => !isTreasure(item)).map(lineFor)) },
    ...candy.filter(isTreasure).map(lineFor),
    ...findBonusLines(game),
    {
      label: 'Every easter egg',
      points: run.feats.includes('all-eggs') ? content.gameData.bonuses.allEggs : 0,
    },
  ]);
}

export function runningScore(game: Game): number {
  return sumOf(runningLines(game));
}

function winnersLines(game: Game): ScoreLine[] {
  const { content, run } = game;
  const { completion, perSecondLeft, noHints, perfect } = content.gameData.bonuses;
  if (!isListComplete(run)) return [];
  return scoring([
    { label: 'List complete', points: completion },
    { label: 'Time to spare', points: secondsToSpare(game) * perSecondLeft },
    { label: 'No hints', points: run.hintsUsed === 0 ? noHints : 0 },
    { label: 'Every candy in the house', points: holdsEveryCandy(game) ? perfect : 0 },
  ]);
}

function multipliersOf({ content, run }: Game): ScoreMultiplier[] {
  const { bonuses, difficulties } = content.gameData;
  const wentHungry = isListComplete(run) && run.feats.includes('list-without-eating');
  return [
    { label: 'List without eating', factor: wentHungry ? bonuses.noEatingFactor : 1 },
    { label: DIFFICULTY_TITLES[run.difficulty], factor: difficulties[run.difficulty].scoreFactor },
  ].filter(({ factor }) => factor !== 1);
}

/** What the run would score if it ended now. */
export function finalScore(game: Game): Pick<EndingView, 'lines' | 'multipliers' | 'total'> {
  const lines = [...runningLines(game), ...winnersLines(game)];
  const multipliers = multipliersOf(game);
  const exact = multipliers.reduce((product, { factor }) => product * factor, sumOf(lines));
  return { lines, multipliers, total: Math.round(exact) };
}
