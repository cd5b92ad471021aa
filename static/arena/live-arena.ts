import type { Frame } from '../../server/arena/protocol/messages.ts';
import { type Moment, Timeline } from './timeline.ts';

/** Steers your own player over one socket, and shows the outcome before the server has heard. */
export interface Piloting<View> {
  /** The server's newest view, which includes the inputs up to `lastInput`. */
  confirm(view: View, lastInput: number): void;
  /** Call once a frame. Sends the inputs that are due, and puts you in the server's picture. */
  advance(view: View, elapsedMs: number): View;
}

/** A game as one socket tells it: you a little ahead of the server, and the rest a little behind. */
export class LiveArena<View extends { events: unknown[] }, Pilot extends Piloting<View>> {
  /** There is none until the first frame, or ever for an onlooker. */
  pilot: Pilot | undefined;
  readonly #timeline = new Timeline<View>();
  readonly #blend: (moment: Moment<View>) => View;
  readonly #board: (first: View) => Pilot | undefined;

  constructor(blend: (moment: Moment<View>) => View, board: (first: View) => Pilot | undefined) {
    this.#blend = blend;
    this.#board = board;
  }

  receive(frame: Frame<View>, nowMs: number): void {
    this.#timeline.add(frame, nowMs);
    this.pilot ??= this.#board(frame.view);
    this.pilot?.confirm(frame.view, frame.lastInput);
  }

  /** Call once a frame for the view to draw. Each event is in exactly one of these views. */
  advance(nowMs: number, elapsedMs: number): View | undefined {
    const moment = this.#timeline.momentAt(nowMs);
    if (!moment) return undefined;
    const view = { ...this.#blend(moment), events: moment.reached.flatMap(({ events }) => events) };
    return this.pilot?.advance(view, elapsedMs) ?? view;
  }
}
