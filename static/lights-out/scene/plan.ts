import { centreOf, type Rect, TURN } from '../../../server/games/kit/geometry.ts';
import type { Furniture } from '../../../server/games/lights-out/rules/cabins/cabin.ts';
import { CABINS } from '../../../server/games/lights-out/rules/cabins/index.ts';
import { stopsPlayers } from '../../../server/games/lights-out/rules/surroundings.ts';
import type { View } from '../../../server/games/lights-out/rules/view.ts';
import { Sprite } from '../../arena/sprite.ts';
import { ARENA_CENTRE } from '../views.ts';

/**
 * Keeps a plan of the cabin in every `.cabin`: the moonlit one, the lit one and each beam's.
 * Filling one repaints it, so a plan holds only what stands still. Doors are drawn apart.
 */
export function createPlans(arena: Sprite): (view: View) => void {
  // A live list, because a beam's copy is made when that beam is first needed.
  const copies = arena.element.getElementsByClassName('cabin') as HTMLCollectionOf<HTMLElement>;

  return ({ cabin, surroundings }) => {
    const furniture = surroundings.furniture.filter(stopsPlayers);
    // Furniture never moves. It is only cleared away.
    const key = `${cabin} ${furniture.length}`;
    arena.attribute('data-cabin', cabin);

    for (const copy of copies) {
      if (copy.dataset.plan === key) continue;
      copy.dataset.plan = key;
      copy.replaceChildren();
      const plan = new Sprite(copy).add('plan');
      for (const board of CABINS[cabin].boards) lay(plan.add('boards'), board);
      for (const shaft of CABINS[cabin].shafts) lay(plan.add('shaft'), shaft);
      for (const piece of furniture) furnish(plan.add('piece'), piece);
    }
  };
}

export function furnish(sprite: Sprite, piece: Furniture): void {
  const { x, y } = centreOf(piece);
  const corner = Number(x > ARENA_CENTRE.x) + 2 * Number(y > ARENA_CENTRE.y);
  sprite.attribute('data-kind', piece.kind);
  sprite.attribute('data-corner', String(corner));
  lay(sprite, piece);
}

/**
 * Covers a rectangle with a picture that is drawn lying down. Its left end, such as a bed's head
 * or a shaft's window, is turned to the nearer wall.
 */
export function lay(sprite: Sprite, rect: Rect): void {
  const { x, y } = centreOf(rect);
  const isUpright = rect.height > rect.width;
  const isPastMiddle = isUpright ? y > ARENA_CENTRE.y : x > ARENA_CENTRE.x;
  const [length, breadth] = isUpright ? [rect.height, rect.width] : [rect.width, rect.height];
  const turns = (isUpright ? 1 / 4 : 0) + (isPastMiddle ? 1 / 2 : 0);
  sprite.style('width', `${length}px`);
  sprite.style('height', `${breadth}px`);
  sprite.place(x - length / 2, y - breadth / 2, turns * TURN);
}
