/** Where the seed hides things, and how to say where one is now. */

import { chance, pick, shuffled } from '../../../kit/random.ts';
import { askFeatures } from '../feature.ts';
import type { Content, Item } from '../house/content.ts';
import { lookUp } from '../house/content.ts';
import { drawSecret, isCoded } from '../house/locks.ts';
import { numberOf } from '../house/tuning.ts';
import type { Game, Place } from '../run.ts';

export function placeItems(game: Game): void {
  const { content, run } = game;
  const items = [...content.items.values()];
  const withheld = items.filter(({ spareKey }) => spareKey).slice(numberOf(game, 'spareKeys'));
  const places: Record<string, Place> = {};
  const hiddenIn: Record<string, string> = {};
  const foundIn: Record<string, string> = {};
  for (const item of items) {
    const isLeftOut =
      withheld.includes(item) ||
      (item.byChance && !chance(run.random, numberOf(game, 'itemChance')));
    const place = isLeftOut ? 'nowhere' : choosePlace(game, item, hiddenIn);
    places[item.id] = place;
    const room = roomOf(content, place);
    if (room) foundIn[item.id] = room;
  }
  run.places = places;
  run.hiddenIn = hiddenIn;
  run.foundIn = foundIn;
}

function choosePlace({ run }: Game, { id, start }: Item, hiddenIn: Record<string, string>): Place {
  if (!Array.isArray(start)) return start;
  const unused = start.filter((spot) => !Object.values(hiddenIn).includes(spot));
  const spot = pick(run.random, unused.length > 0 ? unused : start);
  hiddenIn[id] = spot;
  return `container:${spot}`;
}

export function roomOf(content: Content, place: Place): string | undefined {
  const [kind, id = ''] = place.split(':');
  if (kind === 'container') return content.containers.get(id)?.room;
  return kind === 'room' ? id : undefined;
}

export function setLocks({ content, run }: Game): void {
  for (const { id, lock } of content.containers.values()) {
    if (isCoded(lock)) run.secrets = { ...run.secrets, [id]: drawSecret(run.random, lock) };
  }
}

/** Draws from the ordinary treasure that the seed hid, so that every entry has a clue. */
export function drawnList({ content, run }: Game): string[] {
  const candidates = [...content.items.values()]
    .filter(({ id, size, points }) => size && points === undefined && id in run.hiddenIn)
    .map(({ id }) => id);
  return shuffled(run.random, candidates).slice(0, content.house.list.length);
}

/** Completes "It is …" for an item still to be had. Its clue holds only until somebody moves it. */
export function whereaboutsOf(game: Game, id: string): string {
  const { content, run } = game;
  const place = run.places[id] ?? 'nowhere';
  if (place === `container:${run.hiddenIn[id]}`) return clueTo(game, id);
  const moved = askFeatures(content, (feature) => feature.whereabouts?.(game, id));
  if (moved) return moved;
  const room = roomOf(content, place);
  const hasMoved = id in run.hiddenIn || room !== run.foundIn[id];
  return room && hasMoved
    ? `waiting in the ${lookUp(content.rooms, room).name}`
    : 'not even hidden';
}

/** Completes "It is …" for the place where the seed hid an item. */
export function clueTo({ content, run }: Game, id: string): string {
  return content.containers.get(run.hiddenIn[id] ?? '')?.clue ?? 'somewhere about';
}
