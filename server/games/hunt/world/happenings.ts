import type { Game } from '../run.ts';
import { announce } from '../transcript.ts';
import { secondsLeft } from './clock.ts';

function runOutOfTime(game: Game): void {
  if (game.run.untimed || secondsLeft(game.run) > 0) return;
  game.run.ended = 'time';
  announce(
    game,
    'The church clock strikes. Down the street, somebody calls you by your full name.',
  );
}

function warn(game: Game): void {
  if (game.run.untimed) return;
  for (const warning of game.content.gameData.warnings) {
    if (warning.secondsLeft === secondsLeft(game.run)) announce(game, warning.text, 'warning');
  }
}

/** What the world does by itself. Each is called once a second, in this order. */
export const HAPPENINGS: readonly ((game: Game) => void)[] = [runOutOfTime, warn];
