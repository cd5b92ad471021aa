import { type Point, pointAt, TURN } from '../../../../server/games/kit/geometry.ts';
import { createRing } from '../../kit/pool.ts';
import type { Sprite } from '../../kit/sprite.ts';

/** What effects are made of. Each is invisible at rest and plays one animation when asked. */
export interface Props {
  flash(gentle: boolean, durationMs: number): void;
  ripple(at: Point, sound: 'step' | 'pillow' | 'blow', radiusPx: number): void;
  burst(at: Point): void;
  feathers(at: Point, count: number, reachPx: number): void;
  snore(at: Point): void;
  shout(): void;
}

const RIPPLE_RADIUS_PX = 50;
const AFTERGLOW_MS = 70;
const GENTLE_FLASH_MS = 340;
/** The rules space flashes out, but a jittery network can bunch them up again. */
const MIN_FLASH_GAP_MS = 1000 / 3;
const QUICK_THEN_SLOW = 'cubic-bezier(0.1, 0.8, 0.3, 1)';

function pose({ x, y }: Point, scale: number, turns = 0): string {
  return `translate(${x}px,${y}px) rotate(${turns}turn) scale(${scale})`;
}

export function createProps(arena: Sprite): Props {
  const room = arena.part('.arena__room').element;
  const shout = arena.part('.arena__shout').element;
  const layer = arena.part('.arena__effects');
  const nextRipple = createRing(16, () => layer.add('ripple'));
  const nextFeather = createRing(48, () => layer.add('feather'));
  const nextBurst = createRing(4, () => layer.add('burst'));
  const nextSnore = createRing(3, () => layer.add('snore'));
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  let flashedAtMs = -Infinity;

  return {
    // The missing end keyframes take whatever light the room has anyway.
    flash(gentle, durationMs): void {
      const nowMs = performance.now();
      if (gentle || calm.matches || nowMs - flashedAtMs <= MIN_FLASH_GAP_MS) {
        room.animate([{ opacity: 0.3, offset: 0.3 }], GENTLE_FLASH_MS);
        return;
      }
      flashedAtMs = nowMs;
      const totalMs = durationMs + AFTERGLOW_MS;
      const held = [0, durationMs / totalMs].map((offset) => ({ opacity: 0.85, offset }));
      room.animate(held, totalMs);
    },

    ripple(at, sound, radiusPx): void {
      const ripple = nextRipple();
      ripple.attribute('data-sound', sound);
      ripple.element.animate(
        { transform: [pose(at, 0.15), pose(at, radiusPx / RIPPLE_RADIUS_PX)], opacity: [0.9, 0] },
        { duration: 500, easing: 'ease-out' },
      );
    },

    burst(at): void {
      nextBurst().element.animate(
        { transform: [pose(at, 0.6), pose(at, 1.3)], opacity: [1, 1, 0] },
        { duration: 150 + AFTERGLOW_MS },
      );
    },

    feathers(at, count, reachPx): void {
      for (let index = 0; index < count; index++) {
        const turns = (index + Math.random()) / count;
        const rest = pointAt(at, turns * TURN, reachPx * (0.4 + 0.6 * Math.random()));
        const settled = pose(rest, 0.7 + 0.4 * Math.random(), turns + Math.random() - 0.5);
        const thrown = calm.matches ? settled : pose(at, 1.2, turns);
        nextFeather().element.animate(
          [
            { transform: thrown, opacity: 1, easing: QUICK_THEN_SLOW },
            { transform: settled, opacity: 0.8, offset: 0.7 },
            { transform: settled, opacity: 0 },
          ],
          900 + 500 * Math.random(),
        );
      }
    },

    snore(at): void {
      const risen = { x: at.x + 14, y: at.y - 44 };
      nextSnore().element.animate(
        { transform: [pose(at, 0.6), pose(risen, 1, -0.03)], opacity: [0, 1, 1, 0] },
        { duration: 1800, easing: 'ease-out' },
      );
    },

    shout(): void {
      shout.animate({ opacity: [1, 1, 0] }, 900);
    },
  };
}
