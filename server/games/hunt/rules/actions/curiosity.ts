import { isUnsearched } from '../puzzles/locks.ts';
import type { Game } from '../run.ts';
import { type Action, type Command, done, type Response } from './action.ts';
import { search } from './searching.ts';

/** Lets meddling pay: it can find an easter egg, or shift whatever is hiding something. */
export function rewardingCuriosity(action: Action): Action {
  return (game, command) =>
    findEgg(game, command) ?? disturb(game, command) ?? action(game, command);
}

function findEgg({ content, run }: Game, { verb, object }: Command): Response | undefined {
  const { eggs } = content.gameData;
  const egg = eggs.find(
    ({ room, fixture, verbs }) =>
      room === run.room && fixture === object?.name && verbs.includes(verb),
  );
  if (!egg) return undefined;
  if (run.eggs.includes(egg.id)) return done(egg.text);
  run.eggs.push(egg.id);
  return done(`${egg.text}\nEaster egg ${run.eggs.length} of ${eggs.length}: ${egg.title}.`);
}

function disturb(game: Game, command: Command): Response | undefined {
  const { verb, object } = command;
  const isHidingPlace = object?.kind === 'container' && isUnsearched(game.run, object);
  const shiftsIt = game.content.gameData.puzzles.searchingVerbs.includes(verb);
  return isHidingPlace && shiftsIt ? search(game, command) : undefined;
}
