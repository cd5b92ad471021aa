import { type Point, pointAt } from '../../../server/games/kit/geometry.ts';
import { ahead } from '../../../server/games/phack-man/rules/maze/grid.ts';
import type { View } from '../../../server/games/phack-man/rules/model/view.ts';
import type { Sprite } from '../../arena/sprite.ts';
import { carrierIn, isDropped, isLifted } from '../crew.ts';
import type { Camera } from './camera.ts';
import { JanitorFigure } from './mates.ts';
import { Figure } from './motion.ts';

const CARRY_TILES = 1.25;
const COMPASS_TILES = 2.8;

/** Where the Crucible is drawn: the lift takes it from the deck to the barrels of Lock&Stock. */
function crucibleAt(view: View): Point {
  const { me, crucible } = view;
  const carrier = carrierIn(view);
  if (carrier) return ahead(carrier, carrier.facing, CARRY_TILES);
  return isLifted(view) ? crucible : ahead(crucible, me.facing, CARRY_TILES * crucible.lifted);
}

/** The janitor and all that goes with him: lamp, the Crucible and the arrow. */
export function createJanitor(
  arena: Sprite,
  camera: Camera,
): (view: View, elapsedMs: number) => void {
  const janitor = new JanitorFigure(arena.part('[data-me]').element);
  const lamp = arena.part('.bay-lamp');
  const crucible = arena.part('.bay-crucible');
  const lifting = arena.part('.bay-lifting');
  const compass = new Figure(arena.part('.bay-compass').element);

  return (view, elapsedMs) => {
    const { me, drones, gateBearing } = view;
    camera.place(janitor, me);
    camera.place(lamp, me);
    janitor.pose(me.seat, me, drones, elapsedMs);

    camera.place(crucible, crucibleAt(view));
    crucible.attribute('data-carried', view.crucible.lifted > 0 && !isDropped(view));
    lifting.show(view.crucible.lifted > 0 && !isLifted(view));
    lifting.variable('--share', view.crucible.lifted.toFixed(2));
    camera.place(lifting, view.crucible);

    compass.show(gateBearing !== undefined);
    if (gateBearing !== undefined) {
      camera.place(compass, pointAt(me, gateBearing, COMPASS_TILES));
      compass.face(gateBearing, elapsedMs);
    }
  };
}
