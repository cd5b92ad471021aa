import { minutesAndSeconds } from '../../../../platform/clock.ts';
import { lookUp } from '../content/content.ts';
import { allOf, articleFor, capitalised, oneOf } from '../prose.ts';
import type { Game } from '../run.ts';
import { secondsLeft } from '../world/clock.ts';
import { here, isLocked } from '../world/house.ts';
import { isFound } from '../world/list.ts';
import { carried } from '../world/places.ts';
import { pauseRun } from '../world/time.ts';
import { whereaboutsOf } from '../world/whereabouts.ts';
import { done, type Response } from './action.ts';

export function inventory(game: Game): Response {
  const names = carried(game).map(({ name }) => `${articleFor(name)} [${name}]`);
  return done(names.length > 0 ? `You have ${allOf(names)}.` : 'You are carrying nothing yet.');
}

export function list(game: Game): Response {
  const { content, run } = game;
  const lines = run.list.map((id) => {
    const name = capitalised(lookUp(content.items, id).name);
    return `${name}: ${isFound(run, id) ? 'found' : whereaboutsOf(game, id)}.`;
  });
  return done(['Somebody has pencilled clues on your list.', ...lines].join('\n'));
}

export function exits(game: Game): Response {
  const ways = here(game).exits.map(({ direction, to, door }) => {
    const lock = isLocked(game.run, door) ? ', locked' : '';
    return `[${direction}|go ${direction}] (${lookUp(game.content.rooms, to).name}${lock})`;
  });
  return done(`You can go ${oneOf(ways)}.`);
}

export function map({ content, run }: Game): Response {
  const names = run.visited.map((id) => lookUp(content.rooms, id).name);
  return done(`So far you know the ${allOf(names.map((name) => `[${name}|go to ${name}]`))}.`);
}

export function time({ run }: Game): Response {
  if (run.untimed) return done('There is no curfew tonight. Take as long as you dare.');
  return done(`${minutesAndSeconds(secondsLeft(run))} until curfew.`);
}

export function pause({ run }: Game): Response {
  pauseRun(run);
  return done('The house holds its breath. Any command starts the clock again.');
}
