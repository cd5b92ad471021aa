import { ticksIn } from './arena-game.ts';
import { type InputBatch, TICKS_PER_FRAME } from './messages.ts';

/** Steady play goes out four inputs at a time: 15 messages a second. */
const INPUTS_PER_BATCH = 4;

/**
 * A backlog this deep on the server is only a batch, some jitter and the rest of a turn's steps.
 * It is played at the normal rate, because hurrying through it would starve the next ticks, and
 * others would see the player lurch.
 */
export const CUSHION_INPUTS = INPUTS_PER_BATCH + ticksIn(0.05) + TICKS_PER_FRAME - 1;

/** The longest hold-up that a player can make good afterwards. */
export const MAX_CREDIT_TICKS = ticksIn(0.25);

/** What a game says about one input, given the one before it. */
export type Urgency =
  /** It would change nothing, so it need not be sent. */
  | 'resting'
  /** More of the same, which can wait for its batch to fill. */
  | 'steady'
  /** A press or a change of direction, which goes at once. */
  | 'urgent';

/** Numbers one socket's inputs and decides when they leave. Messages cost far more than bytes. */
export class InputBatcher<Input> {
  readonly #send: (batch: InputBatch<Input>) => void;
  #waiting: Input[] = [];
  #lastNumber = 0;

  constructor(send: (batch: InputBatch<Input>) => void) {
    this.#send = send;
  }

  /** Call once a tick. Returns the input's number, unless it will not be sent. */
  offer(input: Input, urgency: Urgency): number | undefined {
    // Resting fills out a batch that has begun, or a mouse that creeps would send on every twitch.
    if (urgency === 'resting' && this.#waiting.length === 0) return undefined;
    this.#waiting.push(input);
    this.#lastNumber += 1;
    if (urgency === 'urgent' || this.#waiting.length >= INPUTS_PER_BATCH) this.#flush();
    return this.#lastNumber;
  }

  #flush(): void {
    const inputs = this.#waiting;
    this.#waiting = [];
    this.#send({ first: this.#lastNumber - inputs.length + 1, inputs });
  }
}
