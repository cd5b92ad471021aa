/** The score so far, the final sum, and what is still to play for. */

import type { Item } from '../house/content.ts';
import { DIFFICULTY_TITLES, numberOf } from '../house/tuning.ts';
import type { EndingView, ObjectiveView, ScoreLine, ScoreMultiplier } from '../hunt-view.ts';
import { capitalised } from '../prose.ts';
import type { Game } from '../run.ts';
import { findBonusLines } from './bonuses.ts';
import {
  carriedTreasure,
  hasBrokenFast,
  hasFood,
  holdsEverything,
  isAtLarge,
  isCarried,
  isListComplete,
  isPrize,
  isWinner,
  placedTreasure,
  pointsFor,
} from './items.ts';
import { secondsToSpare } from './time.ts';

function sumOf(lines: readonly ScoreLine[]): number {
  return lines.reduce((sum, { points }) => sum + points, 0);
}

function scoring(lines: readonly ScoreLine[]): ScoreLine[] {
  return lines.filter(({ points }) => points !== 0);
}

/** Only treasure that is in the bag counts, so dropping and retaking gains nothing. */
export function runningLines(game: Game): ScoreLine[] {
  const { content, run } = game;
  const lineFor = (item: Item): ScoreLine => ({
    label: capitalised(item.plainName),
    points: pointsFor(game, item),
  });
  const haul = carriedTreasure(game);
  return scoring([
    {
      label: capitalised(content.house.words.haul),
      points: sumOf(haul.filter((item) => !isPrize(item)).map(lineFor)),
    },
    ...haul.filter(isPrize).map(lineFor),
    ...content.features.flatMap((feature) => feature.runningLines?.(game) ?? []),
    ...findBonusLines(game),
    {
      label: `Every ${content.house.words.egg}`,
      points: run.feats.includes('all-eggs') ? content.house.bonuses.allEggs : 0,
    },
  ]);
}

export function runningScore(game: Game): number {
  return sumOf(runningLines(game));
}

function winnersLines(game: Game): ScoreLine[] {
  const { content, run } = game;
  const { completion, perSecondLeft, noHints, perfect } = content.house.bonuses;
  if (!isWinner(game)) return [];
  return scoring([
    { label: 'List complete', points: completion },
    { label: 'Time to spare', points: secondsToSpare(game) * perSecondLeft },
    ...content.features.flatMap((feature) => feature.scoreLines?.(game) ?? []),
    { label: 'No hints', points: run.hintsUsed === 0 ? noHints : 0 },
    {
      label: `Every ${content.house.words.treasure} in the house`,
      points: holdsEverything(game) ? perfect : 0,
    },
  ]);
}

function multipliersOf(game: Game): ScoreMultiplier[] {
  const { content, run } = game;
  const { bonuses } = content.house;
  const wentHungry = isWinner(game) && run.feats.includes('list-without-eating');
  return [
    { label: 'List without eating', factor: wentHungry ? bonuses.noEatingFactor : 1 },
    { label: DIFFICULTY_TITLES[run.difficulty], factor: numberOf(game, 'scoreFactor') },
  ].filter(({ factor }) => factor !== 1);
}

/** What the run would score if it ended now. */
export function finalScore(game: Game): Pick<EndingView, 'lines' | 'multipliers' | 'total'> {
  const lines = [...runningLines(game), ...winnersLines(game)];
  const multipliers = multipliersOf(game);
  const exact = multipliers.reduce((product, { factor }) => product * factor, sumOf(lines));
  return { lines, multipliers, total: Math.round(exact) };
}

const POINTS = new Intl.NumberFormat('en', { signDisplay: 'always' });

function stateOf(isDone: boolean, isLost: boolean): ObjectiveView['state'] {
  if (isDone) return 'done';
  return isLost ? 'lost' : 'open';
}

function prizes(game: Game): ObjectiveView[] {
  const { run } = game;
  return placedTreasure(game)
    .filter(isPrize)
    .map((item) => ({
      id: item.id,
      label: capitalised(item.plainName),
      reward: POINTS.format(pointsFor(game, item)),
      state: stateOf(isCarried(run, item.id), !isAtLarge(game, item)),
    }));
}

function eggs({ content, run }: Game): ObjectiveView[] {
  const { eggs, bonuses } = content.house;
  if (eggs.length === 0) return [];
  return [
    {
      id: 'eggs',
      label: `Every ${content.house.words.egg}`,
      reward: POINTS.format(bonuses.allEggs),
      state: stateOf(run.feats.includes('all-eggs'), false),
      progress: { found: run.eggs.length, of: eggs.length },
    },
  ];
}

function fasting(game: Game): ObjectiveView[] {
  const { content, run } = game;
  if (!hasFood(content)) return [];
  const wentHungry = run.feats.includes('list-without-eating');
  return [
    {
      id: 'no-eating',
      label: 'The list without eating',
      reward: `×${content.house.bonuses.noEatingFactor}`,
      state: stateOf(wentHungry && isListComplete(run), !wentHungry && hasBrokenFast(game)),
    },
  ];
}

export function objectivesOf(game: Game): ObjectiveView[] {
  const { content, run } = game;
  const isUnaided = run.hintsUsed === 0;
  return [
    ...prizes(game),
    ...eggs(game),
    ...fasting(game),
    {
      id: 'no-hints',
      label: 'A win without hints',
      reward: POINTS.format(content.house.bonuses.noHints),
      state: stateOf(isUnaided && isListComplete(run), !isUnaided),
    },
  ];
}
