import type { Frame } from '../../server/arena/protocol/messages.ts';
import { type Moment, Timeline } from './interpolation.ts';

/** The player at this browser: sends their inputs, and predicts the outcome. */
export interface LocalPlayer<View> {
  /** Corrects the prediction by the server's newest view, which includes inputs up to `lastInput`. */
  reconcile(view: View, lastInput: number): void;
  /** Call once a frame. Sends the inputs that are due, and puts the predicted player in `view`. */
  advance(view: View, elapsedMs: number): View;
}

/**
 * Turns one socket's frames into a view for each repaint. The local player is predicted, a little
 * ahead of the server, and everything else is interpolated, a little behind it.
 */
export class LiveArena<
  View extends { events: unknown[] },
  Player extends LocalPlayer<View> = LocalPlayer<View>,
> {
  /** There is none until the first frame, or ever for an onlooker. */
  player: Player | undefined;
  readonly #timeline = new Timeline<View>();
  readonly #interpolate: (moment: Moment<View>) => View;
  readonly #createPlayer: (first: View) => Player | undefined;

  constructor(
    interpolate: (moment: Moment<View>) => View,
    createPlayer: (first: View) => Player | undefined,
  ) {
    this.#interpolate = interpolate;
    this.#createPlayer = createPlayer;
  }

  receive(frame: Frame<View>, nowMs: number): void {
    this.#timeline.add(frame, nowMs);
    this.player ??= this.#createPlayer(frame.view);
    this.player?.reconcile(frame.view, frame.lastInput);
  }

  /** Call once a frame for the view to draw. Each event is in exactly one of these views. */
  advance(nowMs: number, elapsedMs: number): View | undefined {
    const moment = this.#timeline.momentAt(nowMs);
    if (!moment) return undefined;
    const events = moment.reached.flatMap((view) => view.events);
    const view = { ...this.#interpolate(moment), events };
    return this.player?.advance(view, elapsedMs) ?? view;
  }
}
