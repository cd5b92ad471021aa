import { haunt } from '../living/ghost.ts';
import { cutPower } from '../living/power.ts';
import { moveRats } from '../living/prowling.ts';
import { meetRats } from '../living/thieving.ts';
import { callAtDoor } from '../living/trick-or-treater.ts';
import { blowWind } from '../living/wind.ts';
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
export const HAPPENINGS: readonly ((game: Game) => void)[] = [
  runOutOfTime,
  warn,
  cutPower,
  blowWind,
  haunt,
  callAtDoor,
  moveRats,
  meetRats,
];
