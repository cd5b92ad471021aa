import { TICKS_PER_SECOND, ticksIn } from '../../../arena/protocol/arena-game.ts';
import { RETURN_MS } from '../../../arena/protocol/silence.ts';
import { lightsOut } from '../rules/game.ts';
import type { State } from '../rules/state.ts';
import { MATCH } from '../rules/tuning.ts';
import type { View } from '../rules/view.ts';
import type { Attendance } from './attendance.ts';

/** How long the first player back waits for the rest. */
export const RETURN_WAIT_TICKS = ticksIn(RETURN_MS / 1000);

/**
 * Holds a match still after an outage: until its players are back, then for a countdown. It stands
 * outside the rules, so the state, and with it the replay, shows no trace of it.
 */
export class Resumption {
  readonly #state: State;
  readonly #attendance: Attendance;
  #waitTicks = RETURN_WAIT_TICKS;
  #countdownTicks: number;

  constructor(state: State, attendance: Attendance) {
    this.#state = state;
    this.#attendance = attendance;
    // What is left of an opening countdown serves as the end of this one.
    this.#countdownTicks = Math.min(state.tick, MATCH.countdownTicks);
  }

  /** The rules, as they apply until the countdown is over and from then on. */
  readonly game: typeof lightsOut = {
    ...lightsOut,
    step: (state, inputs) => (this.#isOver ? lightsOut.step(state, inputs) : this.#step()),
    viewFor: (state, viewer) => this.#shown(lightsOut.viewFor(state, viewer)),
    viewsOf: (state) => {
      const look = lightsOut.viewsOf?.(state);
      return (viewer, ticksUnseen) =>
        this.#shown(look ? look(viewer, ticksUnseen) : lightsOut.viewFor(state, viewer));
    },
  };

  get #isOver(): boolean {
    return this.#waitTicks === 0 && this.#countdownTicks === 0;
  }

  #step(): void {
    if (this.#waitTicks > 0) this.#wait();
    else if (this.#state.phase === 'paused') lightsOut.step(this.#state, []);
    else this.#countdownTicks -= 1;
  }

  #wait(): void {
    if (this.#attendance.awaitedSeats.length === 0) this.#waitTicks = 0;
    else if (this.#attendance.isAnyoneBack) this.#waitTicks -= 1;
    if (this.#waitTicks === 0) this.#attendance.stopAwaiting();
  }

  #shown(view: View): View {
    if (this.#isOver || view.phase === 'paused' || view.phase === 'over') return view;
    if (this.#waitTicks > 0) return { ...view, phase: 'paused', events: [] };
    const { tick, lastEventId } = this.#state;
    const ticksLeft = this.#countdownTicks + Math.max(MATCH.countdownTicks - tick, 0);
    const countdown = Math.ceil(ticksLeft / TICKS_PER_SECOND);
    // Each beep's id lies above the one before, and below that of the rules' next event.
    const id = lastEventId + 1 / (countdown + 1);
    return { ...view, phase: 'countdown', countdown, events: [{ id, kind: 'countdown' }] };
  }
}
