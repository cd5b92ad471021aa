import type { Frame } from '../../../server/games/kit/protocol/frame.ts';
import type { InputBatch } from '../../../server/games/kit/protocol/inputs.ts';
import type { Input } from '../../../server/games/lights-out/input.ts';
import type { View } from '../../../server/games/lights-out/view.ts';
import { Timeline } from '../kit/timeline.ts';
import { blend } from './blend.ts';
import type { Controls } from './controls.ts';
import { Pilot } from './pilot.ts';

/** A match as one socket tells it: you a little ahead of the server, and the rest a little behind. */
export class LiveMatch {
  readonly #controls: Controls;
  readonly #send: (batch: InputBatch<Input>) => void;
  readonly #timeline = new Timeline<View>();
  #pilot: Pilot | undefined;

  constructor(controls: Controls, send: (batch: InputBatch<Input>) => void) {
    this.#controls = controls;
    this.#send = send;
  }

  receive(frame: Frame<View>, nowMs: number): void {
    const { view, lastInput } = frame;
    this.#timeline.add(frame, nowMs);
    if (!view.me) return;
    this.#pilot ??= new Pilot(view.me, view, this.#controls, this.#send);
    this.#pilot.confirm(view.me, view, lastInput);
  }

  /** Call once a frame for the view to draw. Each event is in exactly one of these views. */
  advance(nowMs: number, elapsedMs: number): View | undefined {
    const moment = this.#timeline.momentAt(nowMs);
    if (!moment) return undefined;
    const view = { ...blend(moment), events: moment.reached.flatMap(({ events }) => events) };
    return this.#pilot?.advance(view, elapsedMs) ?? view;
  }
}
