import { ticksIn } from '../../server/arena/protocol/arena-game.ts';
import type { InputBatch } from '../../server/arena/protocol/messages.ts';
import { InputBatcher, type Urgency } from '../../server/arena/protocol/send-policy.ts';
import { IDLE, type Input, type Order } from '../../server/games/phack-man/rules/model/input.ts';
import type { SeenJanitor, View } from '../../server/games/phack-man/rules/model/view.ts';
import { move } from '../../server/games/phack-man/rules/systems/janitor-movement.ts';
import { waitingBomb } from '../../server/games/phack-man/rules/systems/placement.ts';
import { interpolateById, type Moment } from '../arena/interpolation.ts';
import { LiveArena, type LocalPlayer } from '../arena/live-arena.ts';
import { FixedStep, Predictor } from '../arena/prediction.ts';
import type { Plan } from './build-cursor.ts';
import type { Controls } from './devices.ts';
import { Hands } from './input.ts';
import { createRefusals, Foresight, OwnFire } from './predicted-events.ts';

export class LiveRun extends LiveArena<View, Pilot> {
  constructor(controls: Controls, send: (batch: InputBatch<Input>) => void) {
    super(blend, (view) => new Pilot(view, controls, send));
  }
}

/** The floor between two frames. */
export function blend({ from, to, fraction }: Moment<View>): View {
  return {
    ...from,
    aliens: interpolateById(from.aliens, to.aliens, fraction),
    shots: interpolateById(from.shots, to.shots, fraction),
    gadgets: interpolateById(from.gadgets, to.gadgets, fraction),
    nodes: interpolateById(from.nodes, to.nodes, fraction),
  };
}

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

/**
 * What the player's own inputs decide. Orders travel in line with the steps, so time stops here at
 * the very step where it will stop on the server.
 */
export type Foreseen = SeenJanitor & Pick<View, 'phase' | 'activeGadget'>;

export function foreseenIn({ me, phase, activeGadget }: View): Foreseen {
  return { ...me, phase, activeGadget };
}

export function withForeseen(view: View, { phase, activeGadget, ...me }: Foreseen): View {
  return { ...view, phase, activeGadget, me };
}

export function predict(before: Foreseen, input: Input, view: View): Foreseen {
  const moved = before.phase === 'playing' ? move(before, input, view.chart) : before;
  return input.order ? obeyed(moved, input.order, view) : moved;
}

function obeyed(me: Foreseen, order: Order, { gadgets }: View): Foreseen {
  if (order.kind === 'select') return { ...me, activeGadget: order.gadget };
  if (order.kind === 'resume' && me.phase === 'building') return { ...me, phase: 'playing' };
  const stops = order.kind === 'use' && me.phase === 'playing';
  return stops && !waitingBomb(me.activeGadget, gadgets) ? { ...me, phase: 'building' } : me;
}
