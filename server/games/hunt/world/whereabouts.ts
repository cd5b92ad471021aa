import { lookUp } from '../content/content.ts';
import { whereStolen } from '../living/rats.ts';
import type { Game } from '../run.ts';
import { roomOf } from './placing.ts';

/** Completes "It is …" for an item still to be had. Its clue holds only until somebody moves it. */
export function whereaboutsOf(game: Game, id: string): string {
  const { content, run } = game;
  const place = run.places[id] ?? 'nowhere';
  if (place === `container:${run.hiddenIn[id]}`) return `{clue:${id}}`;
  const stolen = whereStolen(game, id);
  if (stolen) return stolen;
  const room = roomOf(content, place);
  const hasMoved = id in run.hiddenIn || room !== run.foundIn[id];
  return room && hasMoved
    ? `waiting in the ${lookUp(content.rooms, room).name}`
    : 'not even hidden';
}
