import { lookUp } from '../content/content.ts';
import { whereStolen } from '../living/rats.ts';
import type { Game } from '../run.ts';
import { roomOf } from './placing.ts';

/** Completes "It is …" for an item still to be had. Its clue holds only until somebody moves it. */
export function whereaboutsOf(game: Game, id: string): string {
  const { content, run } = game;
  const place = run.places[id] ?? 'nowhere';
  if (place === `container:${run.hiddenIn[id]}`) return clueTo(game, id);
  const stolen = whereStolen(game, id);
  if (stolen) return stolen;
  const room = roomOf(content, place);
  const hasMoved = id in run.hiddenIn || room !== run.foundIn[id];
  return room && hasMoved
    ? `waiting in the ${lookUp(content.rooms, room).name}`
    : 'not even hidden';
}

/** Completes "It is …" for the place where the seed hid an item. */
export function clueTo({ content, run }: Game, id: string): string {
  return content.containers.get(run.hiddenIn[id] ?? '')?.clue ?? 'somewhere about';
}
