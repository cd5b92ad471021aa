import { ticksIn } from '../../server/arena/protocol/arena-game.ts';
import type { InputBatch } from '../../server/arena/protocol/messages.ts';
import { InputBatcher } from '../../server/arena/protocol/send-policy.ts';
import { IDLE, type Input, type Order } from '../../server/games/phack-man/rules/model/input.ts';
import type { SeenJanitor, View } from '../../server/games/phack-man/rules/model/view.ts';
import { move } from '../../server/games/phack-man/rules/systems/janitor-movement.ts';
import { waitingBomb } from '../../server/games/phack-man/rules/systems/placement.ts';
import { interpolateById, type Moment } from '../arena/interpolation.ts';
import { LiveArena, type LocalPlayer } from '../arena/live-arena.ts';
import { FixedStep, Predictor } from '../arena/prediction.ts';
import type { Plan } from './build-cursor.ts';
import { type Controls, InputReader, urgencyOf } from './input.ts';
import { createRefusals, PredictedEvents, PredictedShots } from './predicted-events.ts';

/** A run as one socket shows it. */
export class LiveRun extends LiveArena<View, PredictedPlayer> {
  constructor(controls: Controls, send: (batch: InputBatch<Input>) => void) {
    super(interpolate, (view) => new PredictedPlayer(view, controls, send));
  }
}

/** The view between two frames. */
function interpolate({ from, to, fraction }: Moment<View>): View {
  return {
    ...from,
    mates: interpolateById(from.mates, to.mates, fraction),
    aliens: interpolateById(from.aliens, to.aliens, fraction),
    shots: interpolateById(from.shots, to.shots, fraction),
    gadgets: interpolateById(from.gadgets, to.gadgets, fraction),
    nodes: interpolateById(from.nodes, to.nodes, fraction),
  };
}

const SNAP_BEYOND_TILES = 3;
/** A halt ends after this long, in case the screen that it waits for never comes. */
const HALT_TICKS = ticksIn(1);

/** Reads an input each tick, sends it, and applies it with the server's own rules. */
export class PredictedPlayer implements LocalPlayer<View> {
  readonly #batcher: InputBatcher<Input>;
  readonly #predictor: Predictor<Predicted, Input>;
  readonly #steps = new FixedStep();
  readonly #events: PredictedEvents;
  readonly #shots = new PredictedShots();
  readonly #refusalOf = createRefusals();
  readonly #reader: InputReader;
  #latest: View;
  #previousInput: Input = IDLE;
  #haltTicks = 0;

  constructor(view: View, controls: Controls, send: (batch: InputBatch<Input>) => void) {
    this.#latest = view;
    this.#events = new PredictedEvents(view);
    this.#reader = new InputReader(controls, () => this.#events.add({ kind: 'refused' }));
    this.#batcher = new InputBatcher(send);
    this.#predictor = new Predictor(
      predictedIn(view),
      (me, input) => predict(me, input, this.#latest),
      SNAP_BEYOND_TILES,
    );
  }

  /** What the build cursor shows, while it is open. */
  get plan(): Plan | undefined {
    return this.#reader.plan(this.#present);
  }

  /** Stands still for a screen that is about to stop time. Returns whether inputs are still in flight. */
  halt(): boolean {
    if (this.#latest.phase !== 'playing') return false;
    this.#haltTicks = HALT_TICKS;
    return this.#predictor.isAhead;
  }

  reconcile(view: View, lastInput: number): void {
    this.#latest = view;
    if (view.phase !== 'playing') this.#haltTicks = 0;
    this.#predictor.correct(predictedIn(view), lastInput);
  }

  advance(view: View, elapsedMs: number): View {
    const fraction = this.#steps.advance(elapsedMs, () => this.#tick());
    const place = this.#predictor.place(fraction, elapsedMs);
    // For an instant after a gate, the picture is still of the floor below.
    const base = view.floor === this.#latest.floor ? view : { ...this.#latest, events: [] };
    const shown = withPredicted(base, { ...this.#predictor.body, ...place });
    const { me } = shown;
    return this.#events.applyTo({
      ...shown,
      crucible: me.carrying ? { ...shown.crucible, x: me.x, y: me.y } : shown.crucible,
      shots: this.#shots.advance(shown, elapsedMs),
    });
  }

  /** The server's newest view, with the player as predicted. */
  get #present(): View {
    return withPredicted(this.#latest, this.#predictor.body);
  }

  /** Returns whether anything was sent or is being timed. */
  #tick(): boolean {
    const { phase, turn } = this.#predictor.body;
    const wanted = this.#reader.read(this.#present);
    const input = this.#haltTicks > 0 ? IDLE : wanted;
    const hasQueuedTurn = phase === 'playing' && turn !== undefined;
    const number = this.#batcher.offer(input, urgencyOf(input, this.#previousInput, hasQueuedTurn));
    this.#previousInput = input;
    this.#haltTicks = Math.max(this.#haltTicks - 1, 0);
    if (number === undefined) this.#predictor.rest();
    else this.#predictor.apply(number, input);

    const shot = phase === 'playing' ? this.#shots.tick(this.#present, input.shoot) : undefined;
    if (shot) this.#events.add(shot);
    const refusal = this.#refusalOf(this.#present, input);
    if (refusal) this.#events.add(refusal);
    // The cursor's repeat, a halt and a reload are all counted in ticks, though nothing is sent.
    const isCounting = phase === 'building' || this.#haltTicks > 0 || this.#shots.isReloading;
    return number !== undefined || isCounting;
  }
}

/**
 * What the player's own inputs decide. Orders travel in line with the steps, so building begins
 * here at the very step where it will on the server.
 */
type Predicted = SeenJanitor & Pick<View, 'phase' | 'activeGadget'>;

function predictedIn({ me, phase, activeGadget }: View): Predicted {
  return { ...me, phase, activeGadget };
}

function withPredicted(view: View, { phase, activeGadget, ...me }: Predicted): View {
  return { ...view, phase, activeGadget, me };
}

function predict(before: Predicted, input: Input, view: View): Predicted {
  const moved = before.phase === 'playing' ? move(before, input, view.chart, view.hazards) : before;
  return input.order ? applyOrder(moved, input.order, view) : moved;
}

function applyOrder(me: Predicted, order: Order, { gadgets }: View): Predicted {
  if (order.kind === 'select') return { ...me, activeGadget: order.gadget };
  if (order.kind === 'resume' && me.phase === 'building') return { ...me, phase: 'playing' };
  const stops = order.kind === 'use' && me.phase === 'playing' && !me.down;
  return stops && !waitingBomb(me.activeGadget, gadgets) ? { ...me, phase: 'building' } : me;
}
