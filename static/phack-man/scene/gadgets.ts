import { angleTo, distance, type Point } from '../../../server/games/kit/geometry.ts';
import {
  ahead,
  DIRECTIONS,
  type Direction,
  isSpot,
  railAhead,
  type Terrain,
} from '../../../server/games/phack-man/rules/maze/grid.ts';
import type { Placement } from '../../../server/games/phack-man/rules/model/input.ts';
import type { SeenGadget, View } from '../../../server/games/phack-man/rules/model/view.ts';
import {
  GADGETS,
  type GadgetKind,
  typeOf,
} from '../../../server/games/phack-man/rules/tables/gadgets.ts';
import { BUILDING } from '../../../server/games/phack-man/rules/tables/tuning.ts';
import { createKeyedPool, createPool, type Sprite } from '../../arena/sprite.ts';
import type { Camera } from './camera.ts';
import { angleOf, BAR_STEPS, Figure, showHealth, throb } from './motion.ts';

const WALL_OFFSET_TILES = 1.15;
const CURRENT = { periodMs: 800, dimmest: 0.4 };
const SWIVELLING: readonly GadgetKind[] = ['omniTurret', 'movableTurret'];

export interface Gadgets {
  draw(view: View, playedMs: number): void;
  /** Swings round whichever gadget fired from a spot, and gives the place that it is drawn at. */
  fire(from: Point, at: Point, view: View): Point;
}

/** The rules measure from the rail, but a wall gadget is drawn on its wall. */
export function mountOf(at: Point, side: Direction | undefined): Point {
  return side ? ahead(at, side, WALL_OFFSET_TILES) : at;
}

/** A field lies along its corridor, and anything else that is not aimed stands upright. */
export function restingAngle(chart: Terrain, { gadget, at, facing }: Placement): number {
  if (gadget === 'electricField') return isSpot(chart, ahead(at, 'right')) ? 0 : angleOf('down');
  return typeOf(gadget).aimed ? angleOf(facing) : 0;
}

/** One that moves needs a layer of its own. The rest share one. */
const roves = ({ kind }: SeenGadget): boolean => kind === 'movableTurret';

type Current = Point & { way: Direction; tiles: number };

function currentsOf({ gadgets, chart }: View): Current[] {
  const { reachTiles } = GADGETS.electricField.stats;
  return gadgets
    .filter(({ kind }) => kind === 'electricField')
    .flatMap(({ x, y }) =>
      DIRECTIONS.map((way) => ({
        x,
        y,
        way,
        tiles: railAhead(chart, { x, y }, way, reachTiles).length,
      })),
    )
    .filter(({ tiles }) => tiles > 0);
}

export function createGadgets(arena: Sprite, camera: Camera): Gadgets {
  const currents = arena.part('.bay__currents');
  const aims = new Map<number, number>();

  function paint(figure: Figure, gadget: SeenGadget, chart: Terrain): void {
    const { id, kind, side, facing, health, timer } = gadget;
    camera.place(figure, mountOf(gadget, side));
    figure.attribute('data-kind', kind);
    figure.attribute('data-on-wall', side !== undefined);
    figure.body.attribute('data-art', kind);
    // It snaps round as it fires, since each step of a swing would be painted afresh.
    const radians = aims.get(id) ?? restingAngle(chart, { gadget: kind, at: gadget, facing });
    figure.body.place(0, 0, radians);
    figure.attribute('data-timer', timer ? String(Math.ceil(timer * BAR_STEPS)) : false);
    showHealth(figure, health / BUILDING.health);
  }

  const poolIn = (layer: Sprite): ((gadgets: SeenGadget[], chart: Terrain) => void) =>
    createKeyedPool(() => new Figure(layer.stamp()), paint);
  const drawFixed = poolIn(arena.part('.bay__gadgets'));
  const drawRovers = poolIn(arena.part('.bay__rovers'));

  const drawCurrents = createPool(
    () => currents.add('bay-current'),
    (sprite, current: Current) => {
      camera.place(sprite, current, angleOf(current.way));
      sprite.style('width', `${camera.px(current.tiles + 0.5)}px`);
    },
  );

  return {
    draw(view, playedMs): void {
      if (view.gadgets.length === 0) aims.clear();
      // Those off the screen cost nothing where they stand, and a layout each to hide or show.
      drawFixed(
        view.gadgets.filter((gadget) => !roves(gadget)),
        view.chart,
      );
      drawRovers(camera.near(view.gadgets.filter(roves)), view.chart);
      const live = currentsOf(view);
      drawCurrents(live);
      currents.show(live.length > 0);
      currents.style('opacity', throb(playedMs, CURRENT.periodMs, CURRENT.dimmest));
    },

    fire(from, at, { gadgets }): Point {
      const gun = gadgets.find(
        (gadget) => typeOf(gadget.kind).category === 'building' && distance(gadget, from) < 0.9,
      );
      if (!gun) return from;
      const mount = mountOf(gun, gun.side);
      if (SWIVELLING.includes(gun.kind)) aims.set(gun.id, angleTo(mount, at));
      return mount;
    },
  };
}
