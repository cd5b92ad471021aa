import { integer, pick } from '../../../kit/random.ts';
import type { Exit } from '../content/content.ts';
import type { Game, Run } from '../run.ts';
import { announce } from '../transcript.ts';
import { here, isLocked } from '../world/house.ts';
import { isIndoors } from '../world/ways.ts';
import { line } from './lines.ts';

/** How much longer the wind will hold the door between two rooms: 0 if it is not holding it. */
export function secondsHeld({ living, elapsedMs }: Run, from: string, to: string): number {
  const { between = [], untilMs = 0 } = living.heldDoor ?? {};
  const isThisDoor = between.includes(from) && between.includes(to);
  return isThisDoor ? Math.ceil((untilMs - elapsedMs) / 1000) : 0;
}

export function heldExit(game: Game): Exit | undefined {
  const { run } = game;
  return here(game).exits.find(({ to }) => secondsHeld(run, run.room, to) > 0);
}

export function blowWind(game: Game): void {
  const { living, elapsedMs } = game.run;
  if (!living.heldDoor) {
    if (living.gustAtMs <= elapsedMs) slamDoor(game);
    return;
  }
  if (living.heldDoor.untilMs > elapsedMs) return;
  const { between } = living.heldDoor;
  const exit = here(game).exits.find(({ to }) => between.includes(to));
  delete living.heldDoor;
  if (exit && between.includes(game.run.room)) {
    announce(game, line(game, 'gustEnds', { direction: exit.direction }), 'door');
  }
}

/** A gust that finds no door to slam, as on the street or the stairs, blows over. */
function slamDoor(game: Game): void {
  const { content, run } = game;
  const { living } = run;
  const { everySeconds, holdSeconds } = content.gameData.events.wind;
  living.gustAtMs = run.elapsedMs + integer(living.random, ...everySeconds) * 1000;
  const doorways = here(game).exits.filter(
    ({ to, door, direction }) =>
      direction !== 'up' &&
      direction !== 'down' &&
      !isLocked(run, door) &&
      (isIndoors(content, run.room) || isIndoors(content, to)),
  );
  if (doorways.length === 0) return;
  const { to, direction } = pick(living.random, doorways);
  const untilMs = run.elapsedMs + integer(living.random, ...holdSeconds) * 1000;
  living.heldDoor = { between: [run.room, to], untilMs };
  announce(game, line(game, 'gust', { direction }), 'wind');
}
