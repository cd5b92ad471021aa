import { type Fault, faultOf, type WriteControl } from '../../../db/faults.ts';
import type { Clock } from '../../clock.ts';
import type { Log } from '../log.ts';
import { outage } from './outage.ts';
import { type Write, WriteQueue } from './write-queue.ts';

export const RETRY_MS = 1000;
/** Between two writes of a backlog that is clearing, so that ticks and requests get their turn. */
const BREATH_MS = 1;
const LAST_WAIT_MS = 1500;

/** Writes that no player can be asked to repeat. A fault delays them, and they keep their order. */
export class Backlog {
  readonly #writes: WriteControl;
  readonly #clock: Clock;
  readonly #log: Log;
  readonly #queue: WriteQueue;
  #fault: Fault | undefined;
  #cancelRetry: (() => void) | undefined;

  constructor(writes: WriteControl, clock: Clock, log: Log) {
    this.#writes = writes;
    this.#clock = clock;
    this.#log = log;
    this.#queue = new WriteQueue(({ name }) => this.#reportLost(name, 'too much is waiting'));
  }

  /** Now if it can be, or else later. An error that is not a fault is thrown. */
  write(write: Write): void {
    try {
      if (!this.#fault) {
        write.run();
        return;
      }
    } catch (error) {
      if (!faultOf(error)) throw error;
      this.notice(error);
    }
    this.#queue.put(write);
  }

  waiting(key: string): Write | undefined {
    return this.#queue.find(key);
  }

  /** Hears of any failed write. A fault is logged once, and watched until it clears. */
  notice(error: unknown): void {
    const fault = faultOf(error);
    if (!fault || this.#fault) return;
    this.#fault = fault;
    this.#log.error(error, 'The database takes no writes. Results wait in memory until it does');
    this.#retryIn(RETRY_MS);
  }

  /** Refuses until the fault has cleared and everything that waited is stored. */
  requireClear(): void {
    if (this.#fault) throw outage(this.#fault);
  }

  /** One last try. Nothing ticks any more, so it can afford to wait for a lock. */
  close(): void {
    this.#cancelRetry?.();
    const deadline = this.#clock.monotonic() + LAST_WAIT_MS;
    for (let write = this.#queue.first; write; write = this.#queue.first) {
      this.#writes.waitForLock(Math.max(0, Math.round(deadline - this.#clock.monotonic())));
      if (!this.#attempt(write)) break;
    }
    for (const { name } of this.#queue.all)
      this.#reportLost(name, 'the portal stopped during a fault');
  }

  #retryIn(ms: number): void {
    this.#cancelRetry = this.#clock.after(ms, () => {
      const write = this.#queue.first;
      if (!this.#attempt(write ?? { key: 'probe', name: 'a trial write', run: this.#writes.probe }))
        this.#retryIn(RETRY_MS);
      else if (write) this.#retryIn(BREATH_MS);
      else this.#fault = undefined;
    });
  }

  /** False if the write must go on waiting. */
  #attempt({ key, name, run }: Write): boolean {
    try {
      run();
    } catch (error) {
      const fault = faultOf(error);
      if (fault) {
        this.#fault = fault;
        return false;
      }
      this.#log.error(error, `Lost ${name}: the database refused it`);
    }
    this.#queue.remove(key);
    return true;
  }

  #reportLost(name: string, why: string): void {
    this.#log.error(`Lost ${name}: ${why}`);
  }
}
