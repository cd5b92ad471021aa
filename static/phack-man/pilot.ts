import { ticksIn } from '../../server/arena/protocol/arena-game.ts';
import type { InputBatch } from '../../server/arena/protocol/messages.ts';
import { InputBatcher, type Urgency } from '../../server/arena/protocol/send-policy.ts';
import { IDLE, type Input } from '../../server/games/phack-man/rules/model/input.ts';
import type { View } from '../../server/games/phack-man/rules/model/view.ts';
import type { LocalPlayer } from '../arena/live-arena.ts';
import { FixedStep, Predictor } from '../arena/prediction.ts';
import type { Plan } from './build/plan.ts';
import type { Controls } from './devices.ts';
import { Foresight } from './foresight.ts';
import { Hands } from './hands.ts';
import { OwnFire } from './own-fire.ts';
import { type Foreseen, foreseenIn, predict, withForeseen } from './prediction.ts';
import { createRefusals } from './refusals.ts';

const SNAP_BEYOND_TILES = 3;
/** If the screen that he stopped for has not come by now, he walks on. */
const HALT_TICKS = ticksIn(1);

export class Pilot implements LocalPlayer<View> {
  readonly #batcher: InputBatcher<Input>;
  readonly #predictor: Predictor<Foreseen, Input>;
  readonly #steps = new FixedStep();
  readonly #foresight: Foresight;
  readonly #fire = new OwnFire();
  readonly #refusalOf = createRefusals();
  readonly #hands: Hands;
  #latest: View;
  #previousInput: Input = IDLE;
  #haltTicks = 0;

  constructor(view: View, controls: Controls, send: (batch: InputBatch<Input>) => void) {
    this.#latest = view;
    this.#foresight = new Foresight(view);
    this.#hands = new Hands(controls, () => this.#foresight.announce({ kind: 'refused' }));
    this.#batcher = new InputBatcher(send);
    this.#predictor = new Predictor(
      foreseenIn(view),
      (me, input) => predict(me, input, this.#latest),
      SNAP_BEYOND_TILES,
    );
  }

  /** What the build cursor shows, while time is stopped for it. */
  get plan(): Plan | undefined {
    return this.#hands.plan(this.#present);
  }

  /** Stands still for a screen that is about to stop time. Says whether steps are on their way. */
  halt(): boolean {
    if (this.#latest.phase !== 'playing') return false;
    this.#haltTicks = HALT_TICKS;
    return this.#predictor.isAhead;
  }

  reconcile(view: View, lastInput: number): void {
    this.#latest = view;
    if (view.phase !== 'playing') this.#haltTicks = 0;
    this.#predictor.correct(foreseenIn(view), lastInput);
  }

  advance(view: View, elapsedMs: number): View {
    const fraction = this.#steps.advance(elapsedMs, () => this.#tick());
    const place = this.#predictor.place(fraction, elapsedMs);
    // For an instant after a gate, the picture is still of the floor below.
    const base = view.floor === this.#latest.floor ? view : { ...this.#latest, events: [] };
    const shown = withForeseen(base, { ...this.#predictor.body, ...place });
    const { me } = shown;
    return this.#foresight.applyTo({
      ...shown,
      crucible: me.carrying ? { ...shown.crucible, x: me.x, y: me.y } : shown.crucible,
      shots: this.#fire.advance(shown, elapsedMs),
    });
  }

  /** The newest that is known, with the player as predicted. */
  get #present(): View {
    return withForeseen(this.#latest, this.#predictor.body);
  }

  #tick(): boolean {
    const { phase, turn } = this.#predictor.body;
    const wanted = this.#hands.read(this.#present);
    const input = this.#haltTicks > 0 ? IDLE : wanted;
    // A remembered turn fades only as inputs are played.
    const isFading = phase === 'playing' && turn !== undefined;
    const number = this.#batcher.offer(input, urgencyOf(input, this.#previousInput, isFading));
    this.#previousInput = input;
    this.#haltTicks = Math.max(this.#haltTicks - 1, 0);
    if (number === undefined) this.#predictor.rest();
    else this.#predictor.apply(number, input);

    const shot = phase === 'playing' ? this.#fire.tick(this.#present, input.shoot) : undefined;
    if (shot) this.#foresight.announce(shot);
    const refusal = this.#refusalOf(this.#present, input);
    if (refusal) this.#foresight.announce(refusal);
    // The cursor's repeat, a halt and a reload are all counted in ticks, though nothing is sent.
    const isCounting = phase === 'building' || this.#haltTicks > 0 || this.#fire.isReloading;
    return number !== undefined || isCounting;
  }
}

export function urgencyOf(input: Input, previous: Input, isFading: boolean): Urgency {
  const holds = ['steer', 'shoot', 'secure'] as const;
  if (input.order || holds.some((hold) => input[hold] !== previous[hold])) return 'urgent';
  return isFading || holds.some((hold) => input[hold]) ? 'steady' : 'resting';
}
