import { distance, type Point, pointAt } from '../../../server/games/kit/geometry.ts';
import { ahead } from '../../../server/games/phack-man/rules/maze/grid.ts';
import type { View } from '../../../server/games/phack-man/rules/model/view.ts';
import { createPool, type Sprite } from '../../arena/sprite.ts';
import { carrierIn, isDropped, isLifted } from '../crew.ts';
import type { Camera } from './camera.ts';
import { JanitorFigure } from './mates.ts';
import { angleOf, easedPoint, Figure } from './motion.ts';

const CARRY_TILES = 1.25;
const DRONE = { tiles: 1.7, lagMs: 130, leashTiles: 6, bearings: [2.45, -2.45] };
const COMPASS_TILES = 2.8;

/** Where the Crucible is drawn: the lift takes it from the deck to the barrels of Lock&Stock. */
function crucibleAt(view: View): Point {
  const { me, crucible } = view;
  const carrier = carrierIn(view);
  if (carrier) return ahead(carrier, carrier.facing, CARRY_TILES);
  return isLifted(view) ? crucible : ahead(crucible, me.facing, CARRY_TILES * crucible.lifted);
}

/** The janitor and all that goes with him: lamp, shields, drones, the Crucible and the arrow. */
export function createJanitor(
  arena: Sprite,
  camera: Camera,
): (view: View, elapsedMs: number) => void {
  const janitor = new JanitorFigure(arena.part('[data-me]').element);
  const lamp = arena.part('.bay-lamp');
  const crucible = arena.part('.bay-crucible');
  const lifting = arena.part('.bay-lifting');
  const compass = new Figure(arena.part('.bay-compass').element);
  const escort = arena.part('.bay__drones');
  let stations: Point[] = [];

  const drawDrones = createPool(
    () => escort.add('bay-drone'),
    (sprite, drone: Point & { kind: string }, radians: number) => {
      sprite.attribute('data-art', drone.kind);
      camera.place(sprite, drone, drone.kind === 'pulseDrone' ? radians : 0);
    },
  );

  return (view, elapsedMs) => {
    const { me, drones, gateBearing } = view;
    const heading = angleOf(me.facing);
    camera.place(janitor, me);
    camera.place(lamp, me);
    janitor.pose(me.seat, me, elapsedMs);
    janitor.attribute(
      'data-barrier',
      drones.some(({ barriers }) => barriers > 0),
    );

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

    const flying = drones.map(({ kind }, index) => {
      const station = pointAt(me, heading + (DRONE.bearings[index] ?? Math.PI), DRONE.tiles);
      const last = stations[index];
      const from = last && distance(last, me) < DRONE.leashTiles ? last : station;
      return { ...easedPoint(from, station, elapsedMs, DRONE.lagMs), kind };
    });
    drawDrones(flying, heading);
    stations = flying;
  };
}
