import type { InputBatch } from './protocol/messages.ts';
import { CUSHION_INPUTS, MAX_CREDIT_TICKS } from './protocol/send-policy.ts';

export const MAX_QUEUED_INPUTS = CUSHION_INPUTS + MAX_CREDIT_TICKS;

/** Hands out one seat's inputs so that they never add up to more than the ticks gone by. */
export class InputQueue<Input> {
  #waiting: { number: number; input: Input }[] = [];
  #creditTicks = 0;
  #lastTaken = 0;

  /** The number of the last input handed out, which frames acknowledge. */
  get lastTaken(): number {
    return this.#lastTaken;
  }

  /** When the queue is full the oldest go: they are the furthest from what the player wants now. */
  add({ first, inputs }: InputBatch<Input>): void {
    for (const [index, input] of inputs.entries()) {
      this.#waiting.push({ number: first + index, input });
      if (this.#waiting.length > MAX_QUEUED_INPUTS) this.#waiting.shift();
    }
  }

  /** Call once a tick. `use` gets no input, one, or two while an earlier gap is made good. */
  take(use: (input: Input) => void): void {
    if (this.#waiting.length === 0) {
      this.#creditTicks = Math.min(this.#creditTicks + 1, MAX_CREDIT_TICKS);
      return;
    }
    if (this.#waiting.length > CUSHION_INPUTS && this.#creditTicks > 0) {
      this.#creditTicks -= 1;
      this.#takeOne(use);
    }
    this.#takeOne(use);
  }

  #takeOne(use: (input: Input) => void): void {
    const next = this.#waiting.shift();
    if (!next) return;
    this.#lastTaken = next.number;
    use(next.input);
  }
}
