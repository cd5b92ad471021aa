import { centreOf, contains, type Point, type Rect } from '../../../server/games/kit/geometry.ts';
import { CABINS } from '../../../server/games/lights-out/rules/cabins/index.ts';
import { DOOR } from '../../../server/games/lights-out/rules/tuning.ts';
import type { View } from '../../../server/games/lights-out/rules/view.ts';
import { createPool, type Sprite } from '../../arena/sprite.ts';
import type { InLight } from './flashlights.ts';
import { lay } from './plan.ts';

/** Swing doors. A view lists a door among its furniture only while it is shut. */
export function createDoors(layer: Sprite): (view: View, inLight: InLight) => void {
  const draw = createPool(
    () => layer.add('door'),
    (sprite, door: Rect, { surroundings }: View, inLight: InLight) => {
      const middle = centreOf(door);
      lay(sprite, door);
      sprite.attribute('data-open', !surroundings.furniture.some((it) => contains(it, middle, 0)));
      sprite.attribute('data-lit', inLight(middle, DOOR.reachPx));
    },
  );
  return (view, inLight) => draw(view.suddenDeath ? [] : CABINS[view.cabin].doors, view, inLight);
}

/** The windows glow as thunder rolls, and their shafts blaze in the strike. */
export function createLightning(layer: Sprite): (view: View) => void {
  const pools = ['glimmer', 'strike'].map((part) => createPool(() => layer.add(part), lay));
  return ({ cabin, lightning }) => {
    layer.attribute('data-lightning', lightning);
    for (const draw of pools) draw(CABINS[cabin].shafts);
  };
}

export function isInLightning({ cabin, lightning }: View, at: Point, radiusPx: number): boolean {
  return (
    lightning === 'striking' && CABINS[cabin].shafts.some((shaft) => contains(shaft, at, radiusPx))
  );
}
