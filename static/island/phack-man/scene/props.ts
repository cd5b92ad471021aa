import {
  angleTo,
  distance,
  type Point,
  pointAt,
  TURN,
} from '../../../../server/games/kit/geometry.ts';
import { modeIsOn } from '../../kit/comfort-mode.ts';
import { createRing } from '../../kit/pool.ts';
import type { Sprite } from '../../kit/sprite.ts';
import type { Camera } from './camera.ts';

export type Tint = 'steel' | 'gold' | 'power' | 'science' | 'slime' | 'fire' | 'danger';
export type Streak = 'zap' | 'pulse' | 'beam' | 'arc' | 'flame';

/** What effects are made of. Each is invisible at rest and plays one animation when asked. */
export interface Props {
  /** Spreads out to a radius, or closes in from it if that is negative. */
  ring(at: Point, tint: Tint, radiusTiles: number, durationMs?: number): void;
  burst(at: Point, tint: Tint, radiusTiles: number): void;
  /** Stays on the deck for a while. */
  splat(at: Point, radiusTiles: number): void;
  sparks(at: Point, tint: Tint, count: number, reachTiles: number): void;
  streak(from: Point, to: Point, kind: Streak): void;
  /** A sprite that rises and fades. */
  token(at: Point, art: string, crossed?: boolean): void;
}

/** The size at which the stylesheet draws rings, bursts and splats. */
const SPRITE_RADIUS_TILES = 2;
/** The Arc outlasts the gap between its shots, so that it holds steady and does not strobe. */
const STREAK_MS: Record<Streak, number> = { zap: 200, pulse: 240, beam: 520, arc: 300, flame: 560 };
const QUICK_THEN_SLOW = 'cubic-bezier(0.1, 0.8, 0.3, 1)';

export function createProps(arena: Sprite, camera: Camera): Props {
  const layer = arena.part('.bay__effects');
  const underfoot = arena.part('.bay__underfoot');
  const nextRing = createRing(14, () => layer.add('bay-ring'));
  const nextBurst = createRing(8, () => layer.add('bay-burst'));
  const nextSplat = createRing(10, () => underfoot.add('bay-splat'));
  const nextStreak = createRing(20, () => layer.add('bay-streak'));
  const nextSpark = createRing(48, () => layer.add('bay-spark'));
  const nextToken = createRing(6, () => layer.add('bay-token'));

  const pose = ({ x, y }: Point, scale: number | string, radians = 0): string =>
    `translate(${camera.px(x)}px,${camera.px(y)}px) rotate(${radians}rad) scale(${scale})`;

  /** Under reduced motion a thing appears where it would end, and only fades. */
  function play(sprite: Sprite, start: string, end: string, durationMs: number): void {
    const first = modeIsOn('reduced-motion') ? end : start;
    sprite.element.animate(
      [
        { transform: first, opacity: 1, easing: QUICK_THEN_SLOW },
        { transform: end, opacity: 0.85, offset: 0.55 },
        { transform: end, opacity: 0 },
      ],
      durationMs,
    );
  }

  function tinted(sprite: Sprite, tint: Tint): Sprite {
    sprite.attribute('data-tint', tint);
    return sprite;
  }

  return {
    ring(at, tint, radiusTiles, durationMs = 450): void {
      const scale = Math.abs(radiusTiles) / SPRITE_RADIUS_TILES;
      const [small, large] = [pose(at, scale * 0.3), pose(at, scale)];
      const [start, end] = radiusTiles > 0 ? [small, large] : [large, small];
      play(tinted(nextRing(), tint), start, end, durationMs);
    },

    burst(at, tint, radiusTiles): void {
      const [scale, radians] = [radiusTiles / SPRITE_RADIUS_TILES, Math.random() * TURN];
      play(
        tinted(nextBurst(), tint),
        pose(at, scale * 0.4, radians),
        pose(at, scale, radians),
        420,
      );
    },

    splat(at, radiusTiles): void {
      const [scale, radians] = [radiusTiles / SPRITE_RADIUS_TILES, Math.random() * TURN];
      play(nextSplat(), pose(at, scale * 0.7, radians), pose(at, scale, radians), 1400);
    },

    sparks(at, tint, count, reachTiles): void {
      const first = Math.random();
      for (let index = 0; index < count; index++) {
        const radians = (first + index / count) * TURN;
        const rest = pointAt(at, radians, reachTiles * (0.55 + 0.45 * Math.random()));
        const durationMs = 300 + 120 * reachTiles;
        play(
          tinted(nextSpark(), tint),
          pose(at, 1.3, radians),
          pose(rest, 0.8, radians),
          durationMs,
        );
      }
    },

    streak(from, to, kind): void {
      const streak = nextStreak();
      const radians = angleTo(from, to);
      streak.attribute('data-kind', kind);
      streak.style('width', `${camera.px(distance(from, to))}px`);
      const start = pose(from, kind === 'flame' ? '0.2, 1' : 1, radians);
      play(streak, start, pose(from, 1, radians), STREAK_MS[kind]);
    },

    token(at, art, crossed = false): void {
      const token = nextToken();
      token.attribute('data-art', art);
      token.attribute('data-crossed', crossed);
      play(token, pose(at, 0.5), pose({ x: at.x, y: at.y - 1.7 }, 1), 750);
    },
  };
}
