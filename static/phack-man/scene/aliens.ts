import { clamp, distance, type Point } from '../../../server/games/kit/geometry.ts';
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
import { createKeyedPool, createPool, Sprite } from '../../arena/sprite.ts';
import { isModeOn } from '../../arena/stage.ts';
import { isLifted } from '../crew.ts';
import type { Camera } from './camera.ts';
import { angleOf, BAR_STEPS, Figure, Heading, showHealth, sway } from './motion.ts';
import { createQueue } from './queue.ts';

const WADDLE_RADIANS = 0.13;
const LOOM_MS = 200;
const ENTRY_GAP_MS = 10;
/** One that is this close to the janitor does not wait its turn to show. */
const URGENT_TILES = 4;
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

/** One layer, which moves, turns and fades as a whole. */
class Alien extends Sprite {
  readonly art = this.part('use');
  readonly heading = new Heading();
  #shownMs = 0;

  /** Fades in. A CSS animation, even a finished one, would make every move a full restyle. */
  loom(elapsedMs: number): void {
    this.#shownMs += elapsedMs;
    const share = isModeOn('reduced-motion') ? 1 : Math.min(1, this.#shownMs / LOOM_MS);
    this.style('opacity', share.toFixed(2));
  }

  override show(shown: boolean): void {
    super.show(shown);
    if (shown) return;
    this.#shownMs = 0;
    this.heading.forget();
  }
}

/** A custom property on the badge would make each move a full restyle, so its bar goes in steps. */
function healthStep({ health }: SeenAlien): string | false {
  return health < 1 && String(clamp(Math.round(health * BAR_STEPS), 1, BAR_STEPS - 1));
}

/** In a horde they all chase, or are about to, and it goes without saying. */
function signOf({ pose }: SeenAlien, isHorde: boolean): string | false {
  if (pose === 'asleep' || (pose === 'resting' && !isHorde)) return 'dozing';
  if (pose === 'chasing') return !isHorde && pose;
  return pose === 'windingUp' && pose;
}

export function createAliens(
  arena: Sprite,
  camera: Camera,
): (view: View, elapsedMs: number) => void {
  const alienLayer = arena.part('.bay__aliens');
  const badgeLayer = arena.part('.bay__badges');
  const nestLayer = arena.part('.bay__nests');
  const underfoot = arena.part('.bay__underfoot');
  const enter = createQueue<SeenAlien>();

  const drawAliens = createKeyedPool(
    () => new Alien(alienLayer.stamp()),
    (figure, alien: SeenAlien, elapsedMs: number) => {
      const radians = figure.heading.turn(angleOf(alien.facing), elapsedMs);
      camera.place(figure, alien, radians + sway(alien, WADDLE_RADIANS));
      figure.art.attribute('href', `#bay-${alien.kind}`);
      figure.attribute('data-kind', alien.kind);
      figure.attribute('data-colour', alien.colour);
      figure.attribute('data-pose', alien.pose);
      figure.loom(elapsedMs);
    },
  );

  // The health bar and the sign over its head, which stay upright. Most aliens need neither.
  const drawBadges = createKeyedPool(
    () => badgeLayer.add('bay-badge'),
    (badge, alien: SeenAlien, isHorde: boolean) => {
      camera.place(badge, alien);
      badge.attribute('data-kind', alien.kind);
      badge.attribute('data-sign', signOf(alien, isHorde));
      badge.attribute('data-health', healthStep(alien));
    },
  );

  const drawNests = createKeyedPool(
    () => new Figure(nestLayer.stamp()),
    (figure, nest: SeenNest, elapsedMs: number) => {
      const { side, health } = nest;
      camera.place(figure, side ? ahead(nest, side, THORN_OFFSET_TILES) : nest);
      figure.body.attribute('data-art', nestSprite(nest));
      figure.attribute('data-sign', nest.windingUp && 'windingUp');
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
    const isHorde = isLifted(view);
    const isUrgent = (alien: Point): boolean => distance(alien, view.me) < URGENT_TILES;
    const aliens = enter(camera.near(view.aliens), Math.ceil(elapsedMs / ENTRY_GAP_MS), isUrgent);
    drawAliens(aliens, elapsedMs);
    drawBadges(
      aliens.filter((alien) => alien.health < 1 || signOf(alien, isHorde)),
      isHorde,
    );
    drawLanes(threatenedLanes(view));
  };
}
