import type { Thing } from '../content/content.ts';
import type { Game } from '../run.ts';
import { describeRoom } from '../world/describe.ts';
import { isLocked } from '../world/house.ts';
import { isCarried } from '../world/places.ts';
import { type Command, done, type Response } from './action.ts';
import { open, showContents } from './opening.ts';

export function look(game: Game): Response {
  return { outcome: 'done', ...describeRoom(game) };
}

export function examine(game: Game, thing: Thing): Response {
  return done(`${thing.description}\n${stateOf(game, thing)}`);
}

export function lookInside(game: Game, thing: Thing, command: Command): Response {
  return thing.kind === 'container' ? open(game, thing, command) : examine(game, thing);
}

function stateOf(game: Game, thing: Thing): string {
  const { run } = game;
  if (thing.kind === 'door' && isLocked(run, thing)) {
    return isCarried(run, thing.key) ? 'It is locked, but you have the key.' : thing.lockedMessage;
  }
  if (thing.kind !== 'container') return '';
  const isShut = thing.lid && !run.opened.includes(thing.id);
  return isShut
    ? `It is closed. You could [open it|open ${thing.name}].`
    : showContents(game, thing);
}
