import { allOf } from '../prose.ts';
import type { Game } from '../run.ts';
import { isListComplete, stillToFind } from '../world/list.ts';
import { objectivesOf } from '../world/objectives.ts';
import { finalScore, runningLines, runningScore } from '../world/score.ts';
import { done, type Response } from './action.ts';

function pointsSoFar(game: Game): string {
  const parts = runningLines(game).map(({ label, points }) => `${label.toLowerCase()} ${points}`);
  if (parts.length === 0) return 'You have no points yet. Candy scores while it is in your bag.';
  return `You have ${runningScore(game)} points: ${allOf(parts)}.`;
}

function prospects(game: Game): string {
  const { content, run } = game;
  if (isListComplete(run)) {
    return `The list is complete. [Going home|go home] now would score ${finalScore(game).total}.`;
  }
  const { completion, perSecondLeft } = content.gameData.bonuses;
  const found = `${run.list.length - stillToFind(run).length} of the ${run.list.length}`;
  const time = run.untimed ? '' : `, and ${perSecondLeft} for each second to spare`;
  return `You have ${found} things on the list. Finishing it adds ${completion}${time}.`;
}

function stillToPlayFor(game: Game): string {
  const open = objectivesOf(game)
    .filter(({ state }) => state === 'open')
    .map(({ label, reward }) => `${label.toLowerCase()} (${reward})`);
  return open.length > 0 ? `Still to play for: ${allOf(open)}.` : '';
}

export function score(game: Game): Response {
  return done([pointsSoFar(game), prospects(game), stillToPlayFor(game)].join('\n'));
}
