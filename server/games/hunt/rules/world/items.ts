/** Where each item is, which are treasure, and how much of the list has been found. */
import { actsAs } from '../costumes.ts';
import { isWinWithheld } from '../feature.ts';
import type { Content, Item, Thing } from '../house/content.ts';
import { numberOf } from '../house/tuning.ts';
import type { Game, Place, Run } from '../run.ts';

export function itemsAt({ content, run }: Game, place: Place): Item[] {
  const items: Item[] = [];
  for (const item of content.items.values()) {
    if (run.places[item.id] === place) items.push(item);
  }
  return items;
}

export function carried(game: Game): Item[] {
  return itemsAt(game, 'bag');
}

export function carriedTreasure(game: Game): Item[] {
  return carried(game).filter((item) => item.size !== undefined);
}

export function isCarried(run: Run, id: string): boolean {
  return run.places[id] === 'bag';
}

/** Also puts the item last in `run.places`, which so keeps the order in which things were moved. */
export function move(run: Run, id: string, place: Place): void {
  const places: Record<string, Place> = {};
  for (const other in run.places) if (other !== id) places[other] = run.places[other] ?? 'nowhere';
  places[id] = place;
  run.places = places;
}

export function carryLimit(game: Game): number | undefined {
  const lifted = carried(game).some((item) => item.liftsCarryLimit);
  return lifted ? undefined : numberOf(game, 'carryLimit');
}

export function isTreasure(thing: Thing): thing is Item & { size: string } {
  return thing.kind === 'item' && thing.size !== undefined;
}

/** Treasure with a price of its own, which makes it a bonus objective. */
export function isPrize({ points }: Item): boolean {
  return points !== undefined;
}

/** "All the treasure" means this: what the run hid, and nothing that it left out or handed over later. */
export function placedTreasure({ content, run }: Game): Item[] {
  return [...content.items.values()].filter((item) => isTreasure(item) && item.id in run.foundIn);
}

export function hasFood({ house }: Content): boolean {
  return Object.values(house.sizes).some(({ eatSeconds }) => eatSeconds !== undefined);
}

export function eaten(game: Game): Item[] {
  return itemsAt(game, 'eaten');
}

/** Whether the bonus for not eating is gone. A vampire only bites. */
export function hasBrokenFast(game: Game): boolean {
  return !actsAs(game.run, 'vampire') && eaten(game).length > 0;
}

/** In a room, in a container or with a thief, and so still to be had. */
export function isAtLarge({ run }: Game, { id }: Item): boolean {
  return run.places[id]?.includes(':') ?? false;
}

export function isHouseEmpty(game: Game): boolean {
  return !placedTreasure(game).some((candy) => isAtLarge(game, candy));
}

/** What was given in a trade is forgiven. What was eaten is not. */
export function holdsEverything(game: Game): boolean {
  const hasEatenAny = eaten(game).some(({ id }) => id in game.run.foundIn);
  return isHouseEmpty(game) && isListComplete(game.run) && !hasEatenAny;
}

export function pointsFor({ content }: Game, { points, size = '' }: Item): number {
  return points ?? content.house.sizes[size]?.points ?? 0;
}

/** Whether a list item is ticked. Eating one leaves it so. */
export function isFound(run: Run, id: string): boolean {
  if (run.ticked) return run.ticked.includes(id);
  return isCarried(run, id) || run.places[id] === 'eaten';
}

export function stillToFind(run: Run): string[] {
  return run.list.filter((id) => !isFound(run, id));
}

/** Until the hunt ends, whether it is on course to be won. */
export function isWinner(game: Game): boolean {
  return isListComplete(game.run) && !(game.run.ended && isWinWithheld(game));
}

export function isListComplete(run: Run): boolean {
  return stillToFind(run).length === 0;
}
