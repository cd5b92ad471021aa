import type { Game } from '../run.ts';
import { announce } from '../transcript.ts';
import { noteFinds } from './bonuses.ts';
import { eatenCandy, holdsEveryCandy, isHouseEmpty } from './candy.ts';
import { isListComplete } from './list.ts';
import { carried } from './places.ts';

function countCarried(game: Game): void {
  game.run.mostCarried = Math.max(game.run.mostCarried, carried(game).length);
}

function findEveryEgg(game: Game): void {
  const { content, run } = game;
  const { eggs, bonuses } = content.gameData;
  if (run.feats.includes('all-eggs') || eggs.length === 0 || run.eggs.length < eggs.length) return;
  run.feats.push('all-eggs');
  announce(game, `Every easter egg, and in October! (+${bonuses.allEggs})`);
}

function completeList(game: Game): void {
  const { content, run } = game;
  if (run.listCompletedAtMs !== undefined || !isListComplete(run)) return;
  run.listCompletedAtMs = run.elapsedMs;
  const { completion, noEatingFactor, noHints } = content.gameData.bonuses;
  const news = [`That is the whole list! (+${completion} when you leave)`];
  if (eatenCandy(game).length === 0) {
    run.feats.push('list-without-eating');
    news.push(`And not one bite! (×${noEatingFactor})`);
  }
  if (run.hintsUsed === 0) news.push(`No hints, either. (+${noHints}, if you keep it up)`);
  const prize = run.untimed ? '' : ' and score your time to spare';
  const offer = `You can [go home|go home] now${prize}, or stay and fill your pockets.`;
  announce(game, `${news.join(' ')}\n${offer}`);
}

/** Somebody who ate on the way is told that the house is empty, and leaves when they like. */
function emptyHouse(game: Game): void {
  const { run } = game;
  if (run.feats.includes('house-emptied') || !isHouseEmpty(game)) return;
  run.feats.push('house-emptied');
  if (holdsEveryCandy(game)) run.ended = 'everything';
  const next = run.ended
    ? 'The house sighs, and holds the door for you.'
    : 'The rest is inside you. You may as well [go home|go home].';
  announce(game, `That was the last candy in the place. ${next}`);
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
