import { type Seat, TICK_MS } from '../../../server/arena/protocol/arena-game.ts';
import { type Point, pointAt, TURN } from '../../../server/games/kit/geometry.ts';
import { SNORE } from '../../../server/games/lights-out/rules/tuning.ts';
import { createRing, type Sprite } from '../../arena/sprite.ts';
import { isModeOn } from '../../arena/stage.ts';

/** Pooled sprites for effects. Each is invisible at rest, and plays one animation when asked. */
interface Particles {
  burst(at: Point, radiusPx: number): void;
  /** They are white, unless they are a seat's. */
  feathers(at: Point, count: number, reachPx: number, seat?: Seat): void;
  snore(at: Point): void;
  /** They circle where someone was knocked out. */
  stars(at: Point): void;
  creak(at: Point): void;
}

const BURST = { spriteRadiusPx: 60, durationMs: 150 };
const QUICK_THEN_SLOW = 'cubic-bezier(0.1, 0.8, 0.3, 1)';

export function createParticles(arena: Sprite): Particles {
  const layer = arena.part('.arena__effects');
  const nextFeather = createRing(72, () => layer.add('feather'));
  const nextBurst = createRing(6, () => layer.add('burst'));
  const nextSnore = createRing(4, () => layer.add('snore'));
  const nextStars = createRing(3, () => layer.add('stars'));
  const nextCreak = createRing(6, () => layer.add('creak'));

  return {
    burst(at, radiusPx): void {
      const scale = radiusPx / BURST.spriteRadiusPx;
      nextBurst().element.animate(
        {
          transform: keyframes(transformAt(at, scale / 2), transformAt(at, scale)),
          opacity: [1, 1, 0],
        },
        BURST.durationMs,
      );
    },

    feathers(at, count, reachPx, seat): void {
      for (let index = 0; index < count; index++) {
        const turns = (index + Math.random()) / count;
        const rest = pointAt(at, turns * TURN, reachPx * (0.4 + 0.6 * Math.random()));
        const [thrown, settled] = keyframes(
          transformAt(at, 1.2, turns),
          transformAt(rest, 0.7 + 0.4 * Math.random() + reachPx / 500, turns + Math.random() - 0.5),
        );
        const feather = nextFeather();
        feather.attribute('data-seat', seat === undefined ? false : String(seat));
        feather.element.animate(
          [
            { transform: thrown, opacity: 1, easing: QUICK_THEN_SLOW },
            { transform: settled, opacity: 0.8, offset: 0.7 },
            { transform: settled, opacity: 0 },
          ],
          // The farther they fly, the longer they take to settle.
          700 + 3 * reachPx + 500 * Math.random(),
        );
      }
    },

    creak(at): void {
      const tilt = (Math.random() - 0.5) / 12;
      nextCreak().element.animate(
        {
          transform: keyframes(transformAt(at, 0.7), transformAt(at, 1.1, tilt)),
          opacity: [1, 0.9, 0],
        },
        { duration: 550, easing: 'ease-out' },
      );
    },

    snore(at): void {
      const mouth = { x: at.x + 22, y: at.y - 14 };
      const risen = { x: at.x + 34, y: at.y - 52 };
      nextSnore().element.animate(
        {
          transform: keyframes(transformAt(mouth, 0.6), transformAt(risen, 1, -0.03)),
          opacity: [0, 1, 1, 1, 1, 1, 0],
        },
        // It lasts until the next, so that a snorer is never unmarked.
        SNORE.everyTicks * TICK_MS,
      );
    },

    stars(at): void {
      nextStars().element.animate(
        {
          transform: keyframes(transformAt(at, 0.7), transformAt(at, 1.2, 0.8)),
          opacity: [1, 1, 1, 0],
        },
        { duration: 1400, easing: 'ease-out' },
      );
    },
  };
}

export function transformAt({ x, y }: Point, scale: number, turns = 0): string {
  return `translate(${x}px,${y}px) rotate(${turns}turn) scale(${scale})`;
}

/** Keyframes from one transform to another. Under reduced motion a thing appears where it would end. */
export function keyframes(start: string, end: string): [string, string] {
  return [isModeOn('reduced-motion') ? end : start, end];
}
