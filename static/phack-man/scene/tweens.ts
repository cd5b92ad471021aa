import { clamp, type Point } from '../../../server/games/kit/geometry.ts';
import { interpolatePoint } from '../../arena/interpolation.ts';
import type { Sprite } from '../../arena/sprite.ts';
import { isModeOn } from '../../arena/stage.ts';
import type { Camera } from './camera.ts';

/** Where a sprite's middle is, and its scale along and across itself. */
export type Pose = Point & { along: number; across: number };

export interface Tween {
  from: Pose;
  to: Pose;
  radians: number;
  durationMs: number;
}

/** A sprite moves for the first share of its time, then holds still, and fades from the second. */
const SHARES = { arrived: 0.3, fading: 0.5 };
/** A fade goes in steps this long, so that every other frame leaves it alone. */
const FADE_STEP_MS = 33;
/** A spent sprite keeps its layer this long, since to use it again then costs no layout or paint. */
const LINGER_MS = 300;

const quickThenSlow = (share: number): number => 1 - (1 - share) ** 3;
const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

type Running = Tween & { beganMs: number; hasArrived: boolean };

/**
 * Moves and fades the sprites of effects. The browser's own animations would each be restyled in
 * full on every frame, which for a hundred of them costs more than all the rest of the scene.
 */
export class Tweens {
  readonly #camera: Camera;
  readonly #running = new Map<Sprite, Running>();
  #nowMs = 0;

  constructor(camera: Camera) {
    this.#camera = camera;
  }

  /** Under reduced motion a thing appears where it would end, and only fades. */
  start(sprite: Sprite, tween: Tween): void {
    const from = isModeOn('reduced-motion') ? tween.to : tween.from;
    this.#running.set(sprite, { ...tween, from, beganMs: this.#nowMs, hasArrived: false });
    this.#pose(sprite, from, tween.radians);
    sprite.style('opacity', '1');
    sprite.show(true);
  }

  isPlaying(sprite: Sprite): boolean {
    const tween = this.#running.get(sprite);
    return tween !== undefined && this.#nowMs < tween.beganMs + tween.durationMs;
  }

  draw(nowMs: number): void {
    this.#nowMs = nowMs;
    for (const [sprite, tween] of this.#running) {
      const ageMs = nowMs - tween.beganMs;
      if (!tween.hasArrived) this.#move(sprite, tween, ageMs);
      const leftMs = Math.ceil((tween.durationMs - ageMs) / FADE_STEP_MS) * FADE_STEP_MS;
      const opacity = clamp(leftMs / (tween.durationMs * (1 - SHARES.fading)), 0, 1);
      if (opacity < 1) sprite.style('opacity', String(hundredths(opacity)));
      if (leftMs > -LINGER_MS) continue;
      this.#running.delete(sprite);
      sprite.show(false);
    }
  }

  #move(sprite: Sprite, tween: Running, ageMs: number): void {
    const { from, to, radians, durationMs } = tween;
    const share = quickThenSlow(Math.min(1, ageMs / (durationMs * SHARES.arrived)));
    const { x, y } = interpolatePoint(from, to, share);
    const along = mix(from.along, to.along, share);
    const across = mix(from.across, to.across, share);
    this.#pose(sprite, { x, y, along, across }, radians);
    tween.hasArrived = share === 1;
  }

  #pose(sprite: Sprite, { x, y, along, across }: Pose, radians: number): void {
    const place = `translate(${this.#camera.px(x)}px,${this.#camera.px(y)}px)`;
    const turn = `rotate(${Math.round(((radians * 180) / Math.PI) * 10) / 10}deg)`;
    sprite.style(
      'transform',
      `${place} ${turn} scale3d(${hundredths(along)},${hundredths(across)},1)`,
    );
  }
}

function hundredths(value: number): number {
  return Math.round(100 * value) / 100;
}
