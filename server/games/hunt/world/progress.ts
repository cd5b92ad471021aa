import type { Game } from '../run.ts';
import { announce } from '../transcript.ts';
import { holdsEveryCandy, isListComplete } from './list.ts';
import { carried } from './places.ts';

function countCarried(game: Game): void {
  game.run.mostCarried = Math.max(game.run.mostCarried, carried(game).length);
}

function completeList(game: Game): void {
  const { run } = game;
  if (run.listCompletedAtMs !== undefined || !isListComplete(run)) return;
  run.listCompletedAtMs = run.elapsedMs;
  announce(
    game,
    'That is the whole list! You can [go home|go home] now and score every second that is left, or stay and fill your pockets.',
  );
}

function emptyHouse(game: Game): void {
  if (!holdsEveryCandy(game)) return;
  game.run.ended = 'everything';
  announce(
    game,
    'That was the last candy in the place. The house sighs, and holds the door for you.',
  );
}

/** What a command can bring about besides its own reply. */
const MILESTONES: readonly ((game: Game) => void)[] = [countCarried, completeList, emptyHouse];

export function noteProgress(game: Game): void {
  for (const milestone of MILESTONES) {
    if (!game.run.ended) milestone(game);
  }
}
