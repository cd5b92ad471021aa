import type { Item, Thing } from '../content/content.ts';
import type { Game } from '../run.ts';
import { itemsAt } from './places.ts';

export function isCandy(thing: Thing): thing is Item & { size: string } {
  return thing.kind === 'item' && thing.size !== undefined;
}

/** Candy with a price of its own, which makes it a bonus objective. */
export function isTreasure({ points }: Item): boolean {
  return points !== undefined;
}

/** "All candy" means this: what the run hid, and nothing that it left out or handed over later. */
export function placedCandy({ content, run }: Game): Item[] {
  return [...content.items.values()].filter((item) => isCandy(item) && item.id in run.foundIn);
}

export function eatenCandy(game: Game): Item[] {
  return itemsAt(game, 'eaten');
}

/** In a room, in a container or with a rat, and so still to be had. */
export function isAtLarge({ run }: Game, { id }: Item): boolean {
  return /^(room|container|rat):/.test(run.places[id] ?? '');
}

export function isHouseEmpty(game: Game): boolean {
  return !placedCandy(game).some((candy) => isAtLarge(game, candy));
}

/** Candy given in a trade is forgiven. Eaten candy is not. */
export function holdsEveryCandy(game: Game): boolean {
  return isHouseEmpty(game) && !eatenCandy(game).some(({ id }) => id in game.run.foundIn);
}
