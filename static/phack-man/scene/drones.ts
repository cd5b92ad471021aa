import { distance, type Point, pointAt } from '../../../server/games/kit/geometry.ts';
import type { SeenMate, View } from '../../../server/games/phack-man/rules/model/view.ts';
import { createKeyedPool, type Sprite } from '../../arena/sprite.ts';
import type { Camera } from './camera.ts';
import { angleOf, easedPoint } from './motion.ts';

const DRONE = { tiles: 1.7, lagMs: 130, leashTiles: 6, bearings: [2.45, -2.45] };

type Owner = Point & Pick<SeenMate, 'id' | 'facing' | 'drones'> & { away?: boolean };

interface Flier extends Point {
  id: number;
  kind: string;
  owner: Owner;
}

/** The whole crew's drones. The rules give them no place, so each trails its janitor's shoulder. */
export function createDrones(
  arena: Sprite,
  camera: Camera,
): (view: View, elapsedMs: number) => void {
  const layer = arena.part('.bay__drones');
  let fliers: Flier[] = [];

  const draw = createKeyedPool(
    () => layer.add('bay-drone'),
    (sprite, flier: Flier) => {
      sprite.attribute('data-art', flier.kind);
      sprite.attribute('data-away', !!flier.owner.away);
      camera.place(sprite, flier, flier.kind === 'pulseDrone' ? angleOf(flier.owner.facing) : 0);
    },
  );

  return ({ me, mates, drones }, elapsedMs) => {
    const owners: Owner[] = [{ ...me, id: me.seat, drones }, ...camera.near(mates, 4)];
    fliers = owners.flatMap((owner) =>
      owner.drones.map(({ kind }, index) => {
        const id = owner.id * DRONE.bearings.length + index;
        const bearing = angleOf(owner.facing) + (DRONE.bearings[index] ?? Math.PI);
        const station = pointAt(owner, bearing, DRONE.tiles);
        const last = fliers.find((flier) => flier.id === id);
        const from = last && distance(last, owner) < DRONE.leashTiles ? last : station;
        return { ...easedPoint(from, station, elapsedMs, DRONE.lagMs), id, kind, owner };
      }),
    );
    draw(fliers);
  };
}
