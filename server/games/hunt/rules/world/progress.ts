import { actsAs } from '../costumes.ts';
import { askFeatures, isWinWithheld } from '../feature.ts';
import { wording } from '../house/lines.ts';
import type { Game } from '../run.ts';
import { announce } from '../transcript.ts';
import { noteFinds } from './bonuses.ts';
import {
  carried,
  hasBrokenFast,
  hasFood,
  holdsEverything,
  isHouseEmpty,
  isListComplete,
} from './items.ts';

function countCarried(game: Game): void {
  game.run.mostCarried = Math.max(game.run.mostCarried, carried(game).length);
}

function findEveryEgg(game: Game): void {
  const { content, run } = game;
  const { eggs, bonuses } = content.house;
  if (run.feats.includes('all-eggs') || eggs.length === 0 || run.eggs.length < eggs.length) return;
  run.feats.push('all-eggs');
  announce(game, `${wording(game, 'allEggs')} (+${bonuses.allEggs})`);
}

function completeList(game: Game): void {
  const { content, run } = game;
  if (run.listCompletedAtMs !== undefined || !isListComplete(run)) return;
  run.listCompletedAtMs = run.elapsedMs;
  const { completion, noEatingFactor, noHints } = content.house.bonuses;
  const news = [`(+${completion} when you leave)`];
  if (hasFood(content) && !hasBrokenFast(game)) {
    run.feats.push('list-without-eating');
    const boast = actsAs(run, 'vampire') ? 'And biting is not eating!' : 'And not one bite!';
    news.push(`${boast} (×${noEatingFactor})`);
  }
  if (run.hintsUsed === 0) news.push(`No hints, either. (+${noHints}, if you keep it up)`);
  const prize = run.untimed ? '' : ' and score your time to spare';
  const offer = `You can [go home|go home] now${prize}, or stay and fill your pockets.`;
  const turn = askFeatures(content, (feature) => feature.onListComplete?.(game));
  const cheer = wording(game, 'listComplete', { bonuses: news.join(' ') });
  announce(game, `${cheer}\n${turn ?? offer}`, turn && 'wake');
}

/** Somebody who ate on the way is told that the house is empty, and leaves when they like. */
function emptyHouse(game: Game): void {
  const { run } = game;
  if (run.feats.includes('house-emptied') || !isHouseEmpty(game)) return;
  run.feats.push('house-emptied');
  if (isWinWithheld(game)) return;
  if (holdsEverything(game)) run.ended = 'everything';
  const next = run.ended
    ? wording(game, 'emptied')
    : 'The rest is inside you. You may as well [go home|go home].';
  announce(game, `${wording(game, 'lastTreasure')} ${next}`);
}

/** What a command can bring about besides its own reply. */
const MILESTONES: readonly ((game: Game) => void)[] = [
  countCarried,
  noteFinds,
  findEveryEgg,
  completeList,
  emptyHouse,
];

export function noteProgress(game: Game): void {
  for (const milestone of MILESTONES) {
    if (!game.run.ended) milestone(game);
  }
}
