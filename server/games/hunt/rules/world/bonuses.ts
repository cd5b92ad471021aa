/** The small bonuses. They are worked out from first finds alone, so none can be earned twice. */

import { type Item, lookUp } from '../house/content.ts';
import type { ScoreLine } from '../hunt-view.ts';
import type { Game, Run } from '../run.ts';
import { announce } from '../transcript.ts';
import { isCarried, isTreasure, placedTreasure } from './items.ts';

type Find = Run['finds'][number];

interface Award {
  points: number;
  cheer: string;
}

/** What `find` earns, coming after the `earlier` ones. */
type Bonus = (game: Game, find: Find, earlier: readonly Find[]) => Award | undefined;

const combo: Bonus = ({ content }, find, earlier) => {
  const { fromLength, step } = content.house.bonuses.combo;
  const sizeOf = ({ id }: Find): string => lookUp(content.items, id).size ?? '';
  const length = earlier.length - earlier.findLastIndex((other) => sizeOf(other) !== sizeOf(find));
  if (length < fromLength) return undefined;
  const size = content.house.sizes[sizeOf(find)]?.label || content.house.words.treasures;
  return { points: (length - fromLength + 1) * step, cheer: `Combo: ${length} ${size} in a row!` };
};

const speed: Bonus = ({ content, run }, find, earlier) => {
  const { withinSeconds, points } = content.house.bonuses.speed;
  const last = earlier.at(-1);
  if (run.untimed || !last || run.foundIn[last.id] === run.foundIn[find.id]) return undefined;
  if (find.atMs - last.atMs > withinSeconds * 1000) return undefined;
  return { points, cheer: 'Quick fingers!' };
};

const perfectRoom: Bonus = ({ content, run }, find, earlier) => {
  const room = run.foundIn[find.id];
  // The first room's treasure is a lesson, and lies at your feet.
  if (room === undefined || room === content.house.startRoom) return undefined;
  const isFound = (id: string): boolean =>
    id === find.id || earlier.some((other) => other.id === id);
  for (const item of content.items.values()) {
    if (run.foundIn[item.id] === room && isTreasure(item) && !isFound(item.id)) return undefined;
  }
  const cheer = `${lookUp(content.rooms, room).name} picked clean!`;
  return { points: content.house.bonuses.perfectRoom, cheer };
};

const BONUSES: readonly { label: string; award: Bonus }[] = [
  { label: 'Combos', award: combo },
  { label: 'Quick finds', award: speed },
  { label: 'Rooms picked clean', award: perfectRoom },
];

export function findBonusLines(game: Game): ScoreLine[] {
  const { finds } = game.run;
  return BONUSES.map(({ label, award }) => ({
    label,
    points: finds.reduce(
      (sum, find, index) => sum + (award(game, find, finds.slice(0, index))?.points ?? 0),
      0,
    ),
  }));
}

/** Records treasure that has just come to hand for the first time, in the order taken, and cheers. */
export function noteFinds(game: Game): void {
  const { run } = game;
  const cheers: string[] = [];
  const isNew = ({ id }: Item): boolean =>
    (isCarried(run, id) || run.places[id] === 'eaten') && !run.finds.some((find) => find.id === id);
  const fresh = placedTreasure(game)
    .filter(isNew)
    .map(({ id }) => id);
  if (fresh.length === 0) return;
  for (const id of Object.keys(run.places).filter((id) => fresh.includes(id))) {
    const find = { id, atMs: run.elapsedMs };
    const awards = BONUSES.flatMap(({ award }) => award(game, find, run.finds) ?? []);
    cheers.push(...awards.map(({ cheer, points }) => `${cheer} (+${points})`));
    run.finds.push(find);
  }
  if (cheers.length > 0) announce(game, cheers.join(' '));
}
