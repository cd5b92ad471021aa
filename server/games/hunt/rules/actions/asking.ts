import { type Exit, lookUp } from '../house/content.ts';
import { nounsCalled, wordsOf } from '../parser/words.ts';
import { allOf, capitalised } from '../prose.ts';
import type { Game } from '../run.ts';
import { here, isLocked, routeTo } from '../world/rooms.ts';
import { scopeOf } from '../world/sight.ts';
import { type Command, done, type Response } from './action.ts';
import { look } from './looking.ts';
import { exits } from './status.ts';

/** Tells only what the player can see, or could read off their map. */
export function whereIs(game: Game, { verb, text = '' }: Command): Response {
  const { grammar } = game.content;
  const words = wordsOf(grammar, text);
  const { things, carried, rooms } = scopeOf(game);
  const [found] = words.length > 0 ? nounsCalled(words, [...rooms(), ...things]) : [];
  if (!found) return done(grammar.verbs[verb]?.reply ?? '');
  if (rooms().includes(found)) return directionsTo(game, found.id);
  const isHeld = carried.some(({ id }) => id === found.id);
  return done(isHeld ? `You have the [${found.name}].` : `Right here: the [${found.name}].`);
}

export function lookToward(game: Game, { direction, room }: Command): Response {
  if (room !== undefined) return room === game.run.room ? look(game) : directionsTo(game, room);
  const exit = here(game).exits.find((exit) => exit.direction === direction);
  return exit
    ? directionsTo(game, exit.to)
    : done(`Nothing that way but gloom. ${exits(game).text}`);
}

/** The answer to "how do I …" is nearly always to type just that. */
export function howTo({ content }: Game, { text = '' }: Command): Response {
  const isCommand = content.grammar.openers.has(text.split(' ')[0] ?? '');
  return done(
    isCommand
      ? `Just say so: [${text}|${text}].`
      : 'Use a verb and a thing, like “open door”. There is [help|help], or a [hint|hint].',
  );
}

export function directionsTo(game: Game, room: string): Response {
  const { name } = lookUp(game.content.rooms, room);
  const route = routeTo(game, room);
  if (!route) return done(`You know no open way to the ${name} yet.`);
  if (route.length === 0) return done('You are standing in it.');
  const way = capitalised(route.map(({ direction }) => direction).join(', then '));
  return done(`${way} to the [${name}|go to ${name}]${obstaclesOn(game, route)}.`);
}

function obstaclesOn({ run }: Game, route: readonly Exit[]): string {
  const doors = route.flatMap(({ door }) => (door && isLocked(run, door) ? door.name : []));
  return doors.length > 0 ? `, past the locked ${allOf(doors)}` : '';
}
