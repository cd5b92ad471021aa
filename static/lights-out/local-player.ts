import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import type { InputBatch } from '../../server/arena/protocol/messages.ts';
import { InputBatcher } from '../../server/arena/protocol/send-policy.ts';
import { angleTo } from '../../server/games/kit/geometry.ts';
import { type Input, move, wearOff } from '../../server/games/lights-out/rules/movement.ts';
import { makesFootsteps } from '../../server/games/lights-out/rules/player-actions.ts';
import { FLASHLIGHT, PILLOW } from '../../server/games/lights-out/rules/tuning.ts';
import type { Me, View } from '../../server/games/lights-out/rules/view.ts';
import { LiveArena, type LocalPlayer } from '../arena/live-arena.ts';
import { FixedStep, Predictor } from '../arena/prediction.ts';
import { Aim, type Controls, readInput, urgencyOf } from './input.ts';
import { PredictedEvents } from './predicted-events.ts';
import { interpolate } from './views.ts';

const SNAP_BEYOND_PX = 80;
const STILL = { moveX: 0, moveY: 0, sprint: false, throw: false, toggleLight: false };

/** A match as one socket shows it. An onlooker has no `me`, and so no local player. */
export class LiveMatch extends LiveArena<View, PredictedPlayer> {
  constructor(controls: Controls, send: (batch: InputBatch<Input>) => void) {
    super(interpolate, (view) => view.me && new PredictedPlayer(view.me, view, controls, send));
  }
}

/** Reads an input each tick, sends it, and applies it with the server's own rules. */
export class PredictedPlayer implements LocalPlayer<View> {
  readonly #controls: Controls;
  readonly #aim = new Aim();
  readonly #batcher: InputBatcher<Input>;
  readonly #predictor: Predictor<Me, Input>;
  readonly #steps = new FixedStep();
  readonly #events = new PredictedEvents();
  #latest: View;
  #previousInput: Input | undefined;
  /** After a throw with the light on, the rules keep it on for a while. */
  #lightLockMs = 0;
  #throwCooldownMs = 0;

  constructor(me: Me, view: View, controls: Controls, send: (batch: InputBatch<Input>) => void) {
    this.#latest = view;
    this.#controls = controls;
    this.#batcher = new InputBatcher(send);
    this.#predictor = new Predictor(
      me,
      (body, input) => predict(body, input, this.#latest),
      SNAP_BEYOND_PX,
    );
  }

  reconcile(view: View, lastInput: number): void {
    this.#latest = view;
    if (view.me) this.#predictor.correct(view.me, lastInput);
  }

  advance(view: View, elapsedMs: number): View {
    if (!this.#latest.me) return view;
    const fraction = this.#steps.advance(elapsedMs, () => this.#tick());
    const place = this.#predictor.place(fraction, elapsedMs);
    const { body } = this.#predictor;
    const target = mayAim(this.#latest) ? this.#controls.target() : undefined;
    if (this.#latest.phase === 'playing') {
      this.#lightLockMs -= elapsedMs;
      this.#throwCooldownMs -= elapsedMs;
    }
    const locked = this.#lightLockMs > 0 && body.light === 'off' && mayAim(this.#latest);
    const me = {
      ...body,
      ...place,
      aim: target ? angleTo(place, target) : body.aim,
      light: locked ? 'on' : body.light,
    };
    return this.#events.applyTo(view, me, elapsedMs);
  }

  /** Returns whether there was an input to send. */
  #tick(): boolean {
    const me = this.#predictor.body;
    // Read even when it cannot count, so that a press in a pause does not act after it.
    const wanted = readInput(this.#controls, this.#aim, me);
    // The server would refuse it, after the pillow had been seen to leave.
    if (this.#throwCooldownMs > 0) wanted.throw = false;
    // A step sent late in the countdown would arrive in play, and move the player unpredicted.
    const input = this.#latest.phase === 'playing' ? wanted : { ...STILL, aim: wanted.aim };
    const urgency = mayAim(this.#latest) ? urgencyOf(input, this.#previousInput, me) : 'resting';
    const number = this.#batcher.offer(input, urgency);
    this.#previousInput = input;
    if (number === undefined) return false;

    this.#predictor.apply(number, input);
    const after = this.#predictor.body;
    if (makesFootsteps(input, me, after)) this.#events.addStep(after, input);
    if (me.hasPillow && !after.hasPillow) this.#predictThrow(after);
    return true;
  }

  #predictThrow(me: Me): void {
    if (me.light !== 'off') this.#lightLockMs = FLASHLIGHT.lockTicks * TICK_MS;
    this.#throwCooldownMs = PILLOW.cooldownTicks * TICK_MS;
    this.#events.addThrow(me);
  }
}

function mayAim({ phase, seesAll }: View): boolean {
  return !seesAll && (phase === 'playing' || phase === 'countdown');
}

function predict(before: Me, input: Input, view: View): Me {
  if (!mayAim(view)) return before;
  const me = { ...before, aim: input.aim };
  if (view.phase !== 'playing') return me;
  move(me, input, view.surroundings);
  // The server counts a stun and a boost in ticks, and plays one input in each.
  wearOff(me);
  if (input.toggleLight) me.light = me.light === 'off' ? 'on' : 'off';
  if (input.throw) me.hasPillow = false;
  return me;
}
