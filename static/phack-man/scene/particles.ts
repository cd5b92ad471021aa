import {
  angleTo,
  distance,
  type Point,
  pointAt,
  TURN,
} from '../../../server/games/kit/geometry.ts';
import type { Sprite } from '../../arena/sprite.ts';
import type { Camera } from './camera.ts';
import type { Pose, Tweens } from './tweens.ts';

export type Tint = 'steel' | 'gold' | 'power' | 'science' | 'slime' | 'fire' | 'danger';
export type Streak = 'zap' | 'pulse' | 'beam' | 'arc' | 'flame';

/** What effects are made of. Each is hidden at rest, and plays one tween when asked. */
export interface Particles {
  /** Spreads out to a radius, or closes in from it if that is negative. */
  ring(at: Point, tint: Tint, radiusTiles: number, durationMs?: number): void;
  burst(at: Point, tint: Tint, radiusTiles: number): void;
  /** Stays on the deck for a while. */
  splat(at: Point, radiusTiles: number): void;
  sparks(at: Point, tint: Tint, count: number, reachTiles: number): void;
  streak(from: Point, to: Point, kind: Streak): void;
  /** A sprite that rises and fades. */
  token(at: Point, art: string, crossed?: boolean): void;
  /** A few characters that rise and fade. */
  popup(at: Point, tint: Tint, text: string, large?: boolean): void;
}

/** The Arc outlasts the gap between its shots, so that it holds steady and does not strobe. */
const STREAK_MS: Record<Streak, number> = { zap: 200, pulse: 240, beam: 520, arc: 300, flame: 560 };

/** As `bay-effects.css` draws them. Each sprite is a layer, however small. */
const SPARKS_PER_SPRITE = 3;

const SHAPED = ['bay-burst', 'bay-splat'];
/** Every zap is painted this long and then stretched, so that one costs no layout. */
const ZAP_TILES = 4;

function pose({ x, y }: Point, along = 1, across = along): Pose {
  return { x, y, along, across };
}

function tinted(sprite: Sprite, tint: Tint): Sprite {
  sprite.attribute('data-tint', tint);
  return sprite;
}

type Stock = (look: string) => Sprite;

/**
 * Hands out `count` sprites. It prefers the latest free one that already has the look asked for,
 * which need not be painted again, and when none is free it takes the oldest.
 */
function createStock(count: number, make: () => Sprite, tweens: Tweens): Stock {
  /** In the order of their last use. */
  const looks = new Map(Array.from({ length: count }, () => [make(), '']));
  return (look) => {
    const all = [...looks.keys()];
    const free = all.filter((sprite) => !tweens.isPlaying(sprite));
    const sprite = free.findLast((one) => looks.get(one) === look) ?? free[0] ?? all[0] ?? make();
    looks.delete(sprite);
    looks.set(sprite, look);
    return sprite;
  };
}

export function createParticles(arena: Sprite, camera: Camera, tweens: Tweens): Particles {
  function pool(count: number, className: string, layer = '.bay__effects'): Stock {
    const make = (): Sprite => {
      const sprite = arena.part(layer).add(className);
      // A child, since a pseudo-element is restyled in full whenever its sprite moves.
      if (SHAPED.includes(className)) sprite.add('bay-shape');
      sprite.show(false);
      return sprite;
    };
    return createStock(count, make, tweens);
  }
  const nextRing = pool(10, 'bay-ring');
  const nextBurst = pool(8, 'bay-burst');
  const nextSplat = pool(8, 'bay-splat', '.bay__underfoot');
  const nextStreak = pool(16, 'bay-streak');
  const nextSpark = pool(14, 'bay-spark');
  const nextToken = pool(6, 'bay-token');
  const nextPopup = pool(6, 'bay-popup');

  /** It is painted once at its largest, so that it stays sharp and comes to rest unscaled. */
  function sized(sprite: Sprite, radiusTiles: number): Sprite {
    const radiusPx = camera.px(radiusTiles);
    sprite.style('width', `${2 * radiusPx}px`);
    sprite.style('height', `${2 * radiusPx}px`);
    sprite.style('margin', `${-radiusPx}px`);
    return sprite;
  }

  return {
    ring(at, tint, radiusTiles, durationMs = 450): void {
      const [small, large] = [pose(at, 0.3), pose(at)];
      const [from, to] = radiusTiles > 0 ? [small, large] : [large, small];
      const ring = sized(tinted(nextRing(tint + radiusTiles), tint), Math.abs(radiusTiles));
      tweens.start(ring, { from, to, radians: 0, durationMs });
    },

    burst(at, tint, radiusTiles): void {
      const burst = sized(tinted(nextBurst(tint + radiusTiles), tint), radiusTiles);
      const radians = Math.random() * TURN;
      tweens.start(burst, { from: pose(at, 0.4), to: pose(at), radians, durationMs: 420 });
    },

    splat(at, radiusTiles): void {
      const splat = sized(nextSplat(String(radiusTiles)), radiusTiles);
      tweens.start(splat, { from: pose(at), to: pose(at), radians: 0, durationMs: 1400 });
    },

    sparks(at, tint, count, reachTiles): void {
      const first = Math.random();
      const sprites = Math.ceil(count / SPARKS_PER_SPRITE);
      for (let index = 0; index < sprites; index++) {
        const radians = (first + index / sprites) * TURN;
        const rest = pointAt(at, radians, reachTiles * (0.55 + 0.45 * Math.random()));
        tweens.start(tinted(nextSpark(tint), tint), {
          from: pose(at, 0.6),
          to: pose(rest),
          radians,
          durationMs: 300 + 120 * reachTiles,
        });
      }
    },

    streak(from, to, kind): void {
      const tiles = distance(from, to);
      const [paintedTiles, stretch] = kind === 'zap' ? [ZAP_TILES, tiles / ZAP_TILES] : [tiles, 1];
      const streak = nextStreak(kind);
      streak.attribute('data-kind', kind);
      streak.style('width', `${camera.px(paintedTiles)}px`);
      tweens.start(streak, {
        from: pose(from, kind === 'flame' ? 0.2 : stretch, 1),
        to: pose(from, stretch, 1),
        radians: angleTo(from, to),
        durationMs: STREAK_MS[kind],
      });
    },

    token(at, art, crossed = false): void {
      const token = nextToken(art);
      token.attribute('data-art', art);
      token.attribute('data-crossed', crossed);
      const to = pose({ x: at.x, y: at.y - 1.7 });
      tweens.start(token, { from: pose(at, 0.5), to, radians: 0, durationMs: 750 });
    },

    popup({ x, y }, tint, text, large = false): void {
      const popup = tinted(nextPopup(tint + text), tint);
      popup.attribute('data-large', large);
      popup.text(text);
      const to = pose({ x, y: y - (large ? 2.8 : 1.3) });
      tweens.start(popup, {
        from: pose({ x, y }, 0.6),
        to,
        radians: 0,
        durationMs: large ? 1000 : 650,
      });
    },
  };
}
