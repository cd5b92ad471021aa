import type { Container, Item } from '../content/content.ts';
import { allOf, articleFor, capitalised } from '../prose.ts';
import type { Game } from '../run.ts';
import { here } from './house.ts';
import { containersInSight, contentsInSight, itemsOnFloor } from './sight.ts';

export function describeRoom(game: Game): { heading: string; text: string } {
  const { name, description } = here(game);
  const onFloor = itemsOnFloor(game);
  const sights = containersInSight(game)
    .filter((container) => contentsInSight(game, container).length > 0)
    .map((container) => describeContents(game, container));
  if (onFloor.length > 0) sights.unshift(`You can see ${offer(onFloor)}.`);
  return { heading: name, text: `${description}\n${sights.join(' ')}` };
}

export function describeContents(game: Game, container: Container): string {
  const items = contentsInSight(game, container);
  const where = `${container.preposition} the ${container.name}`;
  if (items.length === 0) return `There is nothing worth taking ${where}.`;
  return `${capitalised(where)} you see ${offer(items)}.`;
}

function offer(items: Item[]): string {
  return allOf(items.map(({ name }) => `${articleFor(name)} [${name}|take ${name}]`));
}
