import type { Item } from '../content/content.ts';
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

export function carriedCandy(game: Game): Item[] {
  return carried(game).filter((item) => item.size !== undefined);
}

export function isCarried(run: Run, id: string): boolean {
  return run.places[id] === 'bag';
}

/** Also puts the item last in `run.places`, which so keeps the order in which things were moved. */
export function move(run: Run, id: string, place: Place): void {
  delete run.places[id];
  run.places[id] = place;
}

export function carryLimit(game: Game): number | undefined {
  const lifted = carried(game).some((item) => item.liftsCarryLimit);
  return lifted ? undefined : game.content.gameData.carryLimit;
}
