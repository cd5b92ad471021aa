/** Which rats are where, and what they hold. */
import { type Container, type Item, lookUp, type Scenery } from '../content/content.ts';
import type { Game } from '../run.ts';
import { itemsAt } from '../world/places.ts';
import type { RatState } from './state.ts';

export interface Rat {
  thing: Scenery;
  state: RatState;
}

/** All but those hiding in the walls. */
export function ratsAbout({ content, run }: Game): Rat[] {
  return Object.entries(run.living.rats)
    .filter(([, state]) => state.hidesUntilMs <= run.elapsedMs)
    .map(([id, state]) => ({ thing: lookUp(content.npcs.rats, id), state }));
}

export function ratsHere(game: Game): Rat[] {
  return ratsAbout(game).filter(({ state }) => state.room === game.run.room);
}

export function lootOf(game: Game, { thing }: Rat): Item | undefined {
  return itemsAt(game, `rat:${thing.id}`)[0];
}

export function thiefOf(game: Game, item: string): Rat | undefined {
  return ratsAbout(game).find(({ thing }) => game.run.places[item] === `rat:${thing.id}`);
}

export function nestOf({ content }: Game): Container {
  return lookUp(content.containers, content.npcs.ratHabits.nest);
}

export function rest({ content, run }: Game, { state }: Rat): void {
  const { restSeconds } = content.npcs.ratHabits.difficulties[run.difficulty];
  state.restsUntilMs = run.elapsedMs + restSeconds * 1000;
}

/** Where a stolen item is now, to complete "It is …". */
export function whereStolen(game: Game, item: string): string | undefined {
  const { content, run } = game;
  const { id, name, room } = nestOf(game);
  const nest = `the ${name} in the ${lookUp(content.rooms, room).name}`;
  if (thiefOf(game, item)) return `with a rat, on its way to ${nest}`;
  return run.places[item] === `container:${id}` ? `in ${nest}` : undefined;
}
