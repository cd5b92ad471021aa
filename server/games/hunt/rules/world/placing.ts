/** What the seed decides about the house before the hunt begins. */
import { chance, pick, shuffled } from '../../../kit/random.ts';
import type { Content, Item } from '../content/content.ts';
import { drawSecret } from '../puzzles/secrets.ts';
import type { Game, Place } from '../run.ts';

export function placeItems(game: Game): void {
  const { content, run } = game;
  const { puzzles, difficulties } = content.gameData;
  const items = [...content.items.values()];
  const withheld = items
    .filter(({ spareKey }) => spareKey)
    .slice(difficulties[run.difficulty].spareKeys);
  for (const item of items) {
    const isLeftOut =
      withheld.includes(item) || (item.byChance && !chance(run.random, puzzles.candyChance));
    const place = isLeftOut ? 'nowhere' : choosePlace(game, item);
    run.places[item.id] = place;
    const room = roomOf(content, place);
    if (room) run.foundIn[item.id] = room;
  }
}

function choosePlace({ run }: Game, { id, start }: Item): Place {
  if (!Array.isArray(start)) return start;
  const unused = start.filter((spot) => !Object.values(run.hiddenIn).includes(spot));
  const spot = pick(run.random, unused.length > 0 ? unused : start);
  run.hiddenIn[id] = spot;
  return `container:${spot}`;
}

export function roomOf(content: Content, place: Place): string | undefined {
  const [kind, id = ''] = place.split(':');
  if (kind === 'container') return content.containers.get(id)?.room;
  return kind === 'room' ? id : undefined;
}

export function setLocks({ content, run }: Game): void {
  for (const { id, lock } of content.containers.values()) {
    if (lock && lock.kind !== 'key') run.secrets[id] = drawSecret(run.random, lock);
  }
}

/** Draws from the ordinary candy that the seed hid, so that every entry has a clue. */
export function drawnList({ content, run }: Game): string[] {
  const candidates = [...content.items.values()]
    .filter(({ id, size, points }) => size && points === undefined && id in run.hiddenIn)
    .map(({ id }) => id);
  return shuffled(run.random, candidates).slice(0, content.gameData.targetItems.length);
}
