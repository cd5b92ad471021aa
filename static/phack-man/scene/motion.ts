import { type Point, TURN, turnBetween } from '../../../server/games/kit/geometry.ts';
import { DIRECTIONS, type Direction } from '../../../server/games/phack-man/rules/maze/grid.ts';
import { Sprite } from '../../arena/sprite.ts';
import { isModeOn } from '../../arena/stage.ts';

/** `bay-figures.css` has a rule for each. */
export const BAR_STEPS = 6;

const TURN_MS = 30;
const THROB_STEPS = 20;
const STRIDES_PER_TILE = 0.6;

export function angleOf(direction: Direction): number {
  return (DIRECTIONS.indexOf(direction) * TURN) / DIRECTIONS.length;
}

/** How much of a gap closes in one frame, the same at any frame rate. */
function closing(elapsedMs: number, lagMs: number): number {
  return 1 - Math.exp(-elapsedMs / lagMs);
}

export function easedPoint(from: Point, to: Point, elapsedMs: number, lagMs: number): Point {
  const share = closing(elapsedMs, lagMs);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** A waddle in radians. It goes by distance, so it keeps pace with the feet and stops with time. */
export function sway({ x, y }: Point, radians: number): number {
  return isModeOn('reduced-motion') ? 0 : radians * Math.sin((x + y) * STRIDES_PER_TILE * TURN);
}

/** An opacity that eases from 1 to `dimmest` and back. It goes in steps, so most frames change no style. */
export function throb(atMs: number, periodMs: number, dimmest: number): string {
  if (isModeOn('reduced-motion')) return '1';
  const dimmed = (1 - Math.cos((TURN * atMs) / periodMs)) / 2;
  return String(Math.round(THROB_STEPS * (1 - dimmed * (1 - dimmest))) / THROB_STEPS);
}

/** A bar shows only on what is hurt and still standing. */
export function showHealth(sprite: Sprite, share: number): void {
  sprite.attribute('data-hurt', share > 0 && share < 1);
  sprite.variable('--health', share.toFixed(2));
}

/** An angle that swings round to where it is told to point. */
export class Heading {
  #radians: number | undefined;

  turn(to: number, elapsedMs: number): number {
    const from = this.#radians ?? to;
    this.#radians = from + turnBetween(from, to) * closing(elapsedMs, TURN_MS);
    return this.#radians;
  }

  /** The next turn is instant. */
  forget(): void {
    this.#radians = undefined;
  }
}

/** A sprite whose body turns, while its health bar and the sign over its head stay upright. */
export class Figure extends Sprite {
  readonly body = this.part('.bay-body');
  readonly #heading = new Heading();

  face(radians: number, elapsedMs: number, swayRadians = 0): void {
    this.body.place(0, 0, this.#heading.turn(radians, elapsedMs) + swayRadians);
  }

  override show(shown: boolean): void {
    super.show(shown);
    if (!shown) this.#heading.forget();
  }
}
