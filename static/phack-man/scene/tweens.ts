import type { Point } from '../../../server/games/kit/geometry.ts';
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

/** A sprite has arrived by this share of its time, and spends the rest fading. */
const ARRIVAL = { share: 0.55, opacity: 0.85 };
/** Few enough that a slow fade leaves most frames alone, and too many to see. */
const FADE_STEPS = 20;

const quickThenSlow = (share: number): number => 1 - (1 - share) ** 5;
const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/**
 * Moves and fades the sprites of effects. The browser's own animations would each be restyled in
 * full on every frame, which for a hundred of them costs more than all the rest of the scene.
 */
export class Tweens {
  readonly #camera: Camera;
  readonly #running = new Map<Sprite, Tween & { beganMs: number }>();
  #nowMs = 0;

  constructor(camera: Camera) {
    this.#camera = camera;
  }

  /** Under reduced motion a thing appears where it would end, and only fades. */
  start(sprite: Sprite, tween: Tween): void {
    const from = isModeOn('reduced-motion') ? tween.to : tween.from;
    this.#running.set(sprite, { ...tween, from, beganMs: this.#nowMs });
    this.#pose(sprite, from, tween.radians, 1);
    sprite.show(true);
  }

  draw(nowMs: number): void {
    this.#nowMs = nowMs;
    for (const [sprite, { from, to, radians, beganMs, durationMs }] of this.#running) {
      const age = (nowMs - beganMs) / durationMs;
      if (age >= 1) {
        this.#running.delete(sprite);
        sprite.show(false);
      } else if (age >= ARRIVAL.share) {
        this.#pose(sprite, to, radians, (ARRIVAL.opacity * (1 - age)) / (1 - ARRIVAL.share));
      } else {
        const share = quickThenSlow(age / ARRIVAL.share);
        const { x, y } = interpolatePoint(from, to, share);
        const along = mix(from.along, to.along, share);
        const across = mix(from.across, to.across, share);
        this.#pose(sprite, { x, y, along, across }, radians, mix(1, ARRIVAL.opacity, share));
      }
    }
  }

  #pose(sprite: Sprite, { x, y, along, across }: Pose, radians: number, opacity: number): void {
    const place = `translate(${this.#camera.px(x)}px,${this.#camera.px(y)}px)`;
    const turn = `rotate(${Math.round(((radians * 180) / Math.PI) * 10) / 10}deg)`;
    sprite.style(
      'transform',
      `${place} ${turn} scale3d(${hundredths(along)},${hundredths(across)},1)`,
    );
    sprite.style('opacity', String(Math.round(FADE_STEPS * opacity) / FADE_STEPS));
  }
}

function hundredths(value: number): number {
  return Math.round(100 * value) / 100;
}
