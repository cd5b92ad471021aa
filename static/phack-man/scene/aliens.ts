import type { Point } from '../../../server/games/kit/geometry.ts';
import {
  ahead,
  DIRECTIONS,
  type Direction,
  OPPOSITE,
  railAhead,
} from '../../../server/games/phack-man/rules/maze/grid.ts';
import type {
  SeenAlien,
  SeenNest,
  View,
} from '../../../server/games/phack-man/rules/model/view.ts';
import { ATTACKS, nestSprite, SPIT } from '../../../server/games/phack-man/rules/tables/aliens.ts';
import { createKeyedPool, createPool, type Sprite } from '../../arena/sprite.ts';
import { isModeOn } from '../../arena/stage.ts';
import type { Camera } from './camera.ts';
import { angleOf, Figure, showHealth, sway } from './motion.ts';

const WADDLE_RADIANS = 0.13;
const LOOM_MS = 200;
const THORN_OFFSET_TILES = 0.45;

type Lane = Point & { way: Direction; tiles: number };

/** The corridors down which an attack has been announced. */
function threatenedLanes({ aliens, chart }: View): Lane[] {
  return aliens
    .flatMap((alien) => {
      const { x, y, kind, pose, facing } = alien;
      const lane = (way: Direction, reach: number): Lane => ({
        ...{ x, y, way },
        tiles: railAhead(chart, alien, way, reach).length,
      });
      if (pose === 'charging') return [lane(facing, ATTACKS.charge.sightTiles)];
      if (pose !== 'windingUp') return [];
      if (kind === 'queen') return DIRECTIONS.map((way) => lane(way, SPIT.rangeTiles));
      return kind === 'spitter' ? [lane(facing, ATTACKS.spit.sightTiles)] : [];
    })
    .filter(({ tiles }) => tiles > 0);
}

class Alien extends Figure {
  readonly art = this.part('use');
  /** Holds the health bar: a custom property on the alien would make each move a full restyle. */
  readonly gauge = this.add('bay-gauge');
  #shownMs = 0;

  /** Fades in. A CSS animation, even a finished one, would make every turn of the body a full restyle. */
  loom(elapsedMs: number): void {
    this.#shownMs += elapsedMs;
    const share = isModeOn('reduced-motion') ? 1 : Math.min(1, this.#shownMs / LOOM_MS);
    this.body.style('opacity', share.toFixed(2));
  }

  override show(shown: boolean): void {
    super.show(shown);
    if (!shown) this.#shownMs = 0;
  }
}

export function createAliens(
  arena: Sprite,
  camera: Camera,
): (view: View, elapsedMs: number) => void {
  const alienLayer = arena.part('.bay__aliens');
  const nestLayer = arena.part('.bay__nests');
  const underfoot = arena.part('.bay__underfoot');

  const drawAliens = createKeyedPool(
    () => new Alien(alienLayer.stamp()),
    (figure, alien: SeenAlien, elapsedMs: number) => {
      camera.place(figure, alien);
      figure.art.attribute('href', `#bay-${alien.kind}`);
      figure.attribute('data-kind', alien.kind);
      figure.attribute('data-colour', alien.colour);
      figure.attribute('data-pose', alien.pose);
      figure.face(angleOf(alien.facing), elapsedMs, sway(alien, WADDLE_RADIANS));
      figure.loom(elapsedMs);
      showHealth(figure.gauge, alien.health);
    },
  );

  const drawNests = createKeyedPool(
    () => new Figure(nestLayer.stamp()),
    (figure, nest: SeenNest, elapsedMs: number) => {
      const { side, health } = nest;
      camera.place(figure, side ? ahead(nest, side, THORN_OFFSET_TILES) : nest);
      figure.body.attribute('data-art', nestSprite(nest));
      figure.attribute('data-pose', nest.windingUp && 'windingUp');
      figure.face(side ? angleOf(OPPOSITE[side]) : 0, elapsedMs);
      showHealth(figure, health);
    },
  );

  const drawLanes = createPool(
    () => underfoot.add('bay-lane'),
    (sprite, lane: Lane) => {
      camera.place(sprite, lane, angleOf(lane.way));
      sprite.style('width', `${camera.px(lane.tiles + 1)}px`);
    },
  );

  return (view, elapsedMs) => {
    drawNests(camera.near(view.nests), elapsedMs);
    drawAliens(camera.near(view.aliens), elapsedMs);
    drawLanes(threatenedLanes(view));
  };
}
