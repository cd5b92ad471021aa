import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import type { Point } from '../../server/games/kit/geometry.ts';

const CORRECTION_HALF_LIFE_MS = 40;

/** Keeps the player's own body ahead of the server by the inputs that it has yet to apply. */
export class Predictor<Body extends Point, Input> {
  readonly #move: (body: Body, input: Input) => Body;
  readonly #snapBeyond: number;
  #unacknowledged: { number: number; input: Input }[] = [];
  #body: Body;
  /** How far the latest input moved the body. */
  #stride: Point = { x: 0, y: 0 };
  /** What is left of past corrections, which are eased in so that the body does not jump. */
  #error: Point = { x: 0, y: 0 };

  /**
   * `move` is the server's own step for one input, and returns a new body. A correction longer than
   * `snapBeyond` is a teleport, and is not eased.
   */
  constructor(body: Body, move: (body: Body, input: Input) => Body, snapBeyond: number) {
    this.#body = body;
    this.#move = move;
    this.#snapBeyond = snapBeyond;
  }

  get body(): Body {
    return this.#body;
  }

  /** Whether the server has yet to confirm an input. */
  get isAhead(): boolean {
    return this.#unacknowledged.length > 0;
  }

  /** For a tick that passes with no input. */
  rest(): void {
    this.#stride = { x: 0, y: 0 };
  }

  apply(number: number, input: Input): void {
    const before = this.#body;
    this.#unacknowledged.push({ number, input });
    this.#body = this.#move(before, input);
    this.#stride = { x: this.#body.x - before.x, y: this.#body.y - before.y };
  }

  /** Starts again from the server's body, which includes the inputs up to `lastInput`. */
  correct(confirmed: Body, lastInput: number): void {
    const before = this.#body;
    this.#unacknowledged = this.#unacknowledged.filter(({ number }) => number > lastInput);
    this.#body = this.#unacknowledged.reduce(
      (body, { input }) => this.#move(body, input),
      confirmed,
    );
    const x = this.#error.x + before.x - this.#body.x;
    const y = this.#error.y + before.y - this.#body.y;
    this.#error = Math.hypot(x, y) > this.#snapBeyond ? { x: 0, y: 0 } : { x, y };
  }

  /** Call once a frame: where to draw the body, `fraction` of the way through its latest tick. */
  place(fraction: number, elapsedMs: number): Point {
    const kept = 0.5 ** (elapsedMs / CORRECTION_HALF_LIFE_MS);
    this.#error = { x: this.#error.x * kept, y: this.#error.y * kept };
    return {
      x: this.#body.x - this.#stride.x * (1 - fraction) + this.#error.x,
      y: this.#body.y - this.#stride.y * (1 - fraction) + this.#error.y,
    };
  }
}

/** A longer gap between frames is a hidden tab or a stall, and is not played back. */
const LONGEST_FRAME_MS = 200;

/** Turns frames of any rate into ticks of one rate. The ticks run just ahead of what is drawn. */
export class FixedStep {
  #aheadMs = 0;

  /**
   * Runs the ticks that are due, and returns how far this frame is through the last, from 0 to 1.
   * A `tick` that returns false had nothing to do and uses no time, so it is asked again on the
   * very next frame, however fast the screen.
   */
  advance(elapsedMs: number, tick: () => boolean): number {
    this.#aheadMs -= Math.min(elapsedMs, LONGEST_FRAME_MS);
    while (this.#aheadMs < 0) this.#aheadMs = tick() ? this.#aheadMs + TICK_MS : 0;
    return 1 - this.#aheadMs / TICK_MS;
  }
}
