import { canSee } from '../feature.ts';
import type { Thing } from '../house/content.ts';
import { capitalised } from '../prose.ts';
import type { Game } from '../run.ts';
import { describeRoom } from '../world/describe.ts';
import { itemsAt } from '../world/items.ts';
import {
  isLockedUp,
  isUnsearched,
  keyFor,
  needsCarefulSearch,
  notice,
  promptOf,
} from '../world/locks.ts';
import { isLocked } from '../world/rooms.ts';
import { fixturesInSight, itemsOnFloor } from '../world/sight.ts';
import { type Command, done, type Response, refused } from './action.ts';
import { open, showContents } from './opening.ts';

const HAVE_KEY = 'It is locked, but you have a key that fits.';

export function look(game: Game): Response {
  return done(describeRoom(game));
}

export function examine(game: Game, thing: Thing): Response {
  if (thing.glow && !canSee(game)) return done(thing.glow);
  notice(game.run, thing);
  return done(`${thing.description}\n${stateOf(game, thing)}`);
}

/** Everything in the room, each under its name. */
export function examineAll(game: Game, except: readonly Thing[]): Response {
  if (!canSee(game)) return look(game);
  const things = [...fixturesInSight(game), ...itemsOnFloor(game)].filter(
    (thing) => !except.includes(thing),
  );
  if (things.length === 0) return refused('That leaves nothing.');
  const lineFor = (thing: Thing): string =>
    `${capitalised(thing.name)}: ${examine(game, thing).text.replaceAll('\n', ' ').trim()}`;
  return done(things.map(lineFor).join('\n'));
}

export function lookInside(game: Game, thing: Thing, command: Command): Response {
  return thing.kind === 'container' ? open(game, thing, command) : examine(game, thing);
}

export function openOrRead(game: Game, thing: Thing, command: Command): Response {
  return thing.readable ? examine(game, thing) : open(game, thing, command);
}

function stateOf(game: Game, thing: Thing): string {
  const { run } = game;
  if (thing.kind === 'door' && isLocked(run, thing)) {
    return keyFor(game, thing.key) ? HAVE_KEY : thing.lockedMessage;
  }
  if (thing.kind !== 'container') return '';
  const { id, name, lock, lid, tell } = thing;
  if (lock && isLockedUp(run, thing)) {
    return lock.kind === 'key' && keyFor(game, lock.key) ? HAVE_KEY : promptOf(game, thing);
  }
  if (isUnsearched(game, thing)) {
    if (needsCarefulSearch(game)) return `You could [search there|search ${name}].`;
    const hidesSomething = itemsAt(game, `container:${id}`).length > 0;
    return hidesSomething ? `${tell} You could [search there|search ${name}].` : '';
  }
  const isShut = lid && !run.opened.includes(id);
  return isShut ? `It is closed. You could [open it|open ${name}].` : showContents(game, thing);
}
