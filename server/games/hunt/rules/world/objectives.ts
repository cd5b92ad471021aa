import type { ObjectiveView } from '../hunt-view.ts';
import { capitalised } from '../prose.ts';
import type { Game } from '../run.ts';
import { eatenCandy, isAtLarge, isTreasure, placedCandy } from './candy.ts';
import { isListComplete } from './list.ts';
import { isCarried } from './places.ts';
import { pointsFor } from './score.ts';

const POINTS = new Intl.NumberFormat('en', { signDisplay: 'always' });

function stateOf(isDone: boolean, isLost: boolean): ObjectiveView['state'] {
  if (isDone) return 'done';
  return isLost ? 'lost' : 'open';
}

function treasures(game: Game): ObjectiveView[] {
  const { run } = game;
  return placedCandy(game)
    .filter(isTreasure)
    .map((item) => ({
      id: item.id,
      label: capitalised(item.plainName),
      reward: POINTS.format(pointsFor(game, item)),
      state: stateOf(isCarried(run, item.id), !isAtLarge(game, item)),
    }));
}

function eggs({ content, run }: Game): ObjectiveView[] {
  const { eggs, bonuses } = content.gameData;
  if (eggs.length === 0) return [];
  return [
    {
      id: 'eggs',
      label: 'Every easter egg',
      reward: POINTS.format(bonuses.allEggs),
      state: stateOf(run.feats.includes('all-eggs'), false),
      progress: { found: run.eggs.length, of: eggs.length },
    },
  ];
}

export function objectivesOf(game: Game): ObjectiveView[] {
  const { content, run } = game;
  const { noEatingFactor, noHints } = content.gameData.bonuses;
  const wentHungry = run.feats.includes('list-without-eating');
  const isUnaided = run.hintsUsed === 0;
  return [
    ...treasures(game),
    ...eggs(game),
    {
      id: 'no-eating',
      label: 'The list without eating',
      reward: `×${noEatingFactor}`,
      state: stateOf(wentHungry && isListComplete(run), !wentHungry && eatenCandy(game).length > 0),
    },
    {
      id: 'no-hints',
      label: 'A win without hints',
      reward: POINTS.format(noHints),
      state: stateOf(isUnaided && isListComplete(run), !isUnaided),
    },
  ];
}
