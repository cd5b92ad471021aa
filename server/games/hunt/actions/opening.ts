import { type Container, type Door, lookUp, type Thing } from '../content/content.ts';
import type { Game, Run } from '../run.ts';
import { describeContents } from '../world/describe.ts';
import { here, isLocked } from '../world/house.ts';
import { isCarried, move } from '../world/places.ts';
import { contentsInSight } from '../world/sight.ts';
import { type Command, done, type Response, refused } from './action.ts';

/** The only way that a container's contents come into sight. */
export function reveal(run: Run, { id }: Container): void {
  if (!run.opened.includes(id)) run.opened.push(id);
}

export function showContents(game: Game, container: Container): string {
  reveal(game.run, container);
  const contents = contentsInSight(game, container);
  // After "look in the boots", "take it" means what was inside. One with a lid can be closed.
  if (contents.length > 0 && !container.lid) game.run.memory.it = contents.map(({ id }) => id);
  return describeContents(game, container);
}

export function open(game: Game, thing: Thing, command: Command): Response {
  if (thing.kind === 'door') return unlock(game, thing, command);
  if (thing.kind !== 'container') {
    return refused(thing.replies.open ?? `You find no way to open the ${thing.name}.`);
  }
  const isShut = thing.lid && !game.run.opened.includes(thing.id);
  return done(`${isShut ? `You open the ${thing.name}. ` : ''}${showContents(game, thing)}`);
}

export function close({ run }: Game, thing: Thing): Response {
  if (thing.kind === 'door') return refused('In this house, you would rather keep a way out.');
  if (thing.kind !== 'container' || !thing.lid)
    return refused(`You can’t close the ${thing.name}.`);
  if (!run.opened.includes(thing.id)) return refused(`The ${thing.name} is already closed.`);
  run.opened = run.opened.filter((id) => id !== thing.id);
  return done(`You close the ${thing.name}.`);
}

export function unlock(game: Game, thing: Thing, command: Command): Response {
  if (thing.kind === 'container') return open(game, thing, command);
  if (thing.kind !== 'door') return refused(`There is no lock on the ${thing.name}.`);
  if (!isLocked(game.run, thing)) return done(`The ${thing.name} is already open.`);
  const { other } = command;
  if (other && other.id !== thing.key) return refused(`The ${other.name} does not fit the lock.`);
  if (other) move(game.run, other.id, 'bag');
  return unlockDoor(game, thing);
}

export function unlockDoor({ content, run }: Game, door: Door): Response {
  if (!isCarried(run, door.key)) return refused(door.lockedMessage);
  run.unlocked.push(door.id);
  move(run, door.key, 'gone');
  const key = lookUp(content.items, door.key);
  return done(`The ${key.name} opens the ${door.name}, and stays in the lock.`);
}

export function use(game: Game, thing: Thing, command: Command): Response {
  const door = command.other ?? here(game).exits.find(({ door }) => door?.key === thing.id)?.door;
  if (door?.kind === 'door') return unlock(game, door, { ...command, other: thing });
  if (thing.kind === 'container' || thing.kind === 'door') return open(game, thing, command);
  return refused(thing.replies.use ?? `You can think of no use for the ${thing.name} here.`);
}
