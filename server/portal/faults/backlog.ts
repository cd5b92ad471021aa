import { type Fault, faultOf, type WriteControl } from '../../../db/faults.ts';
import { outage } from '../../http/errors.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Log } from '../../platform/log.ts';
import type { Reserve } from './reserve.ts';
import { type Waiting, type Write, WriteQueue } from './write-queue.ts';

export const RETRY_MS = 1000;
/** Between two writes of a backlog that is clearing, so that requests get their turn. */
const GAP_MS = 1;
const LAST_WAIT_MS = 1500;

/** The writes of one kind. */
export interface Writer<Payload, Outcome = void> {
  /** Now if it can be, or else later. An error that is not a fault is thrown. */
  write(write: Omit<Write<Payload>, 'kind'>, stored?: (outcome: Outcome) => void): void;
  waiting(key: string): Payload | undefined;
}

/**
 * Writes that no player can be asked to repeat. A fault delays them, and they keep their order.
 * While they wait they are copied to the reserve, from which the next start would take them.
 */
export class Backlog {
  readonly #writes: WriteControl;
  readonly #reserve: Reserve;
  readonly #clock: Clock;
  readonly #log: Log;
  readonly #queue: WriteQueue;
  readonly #handlers = new Map<string, (payload: never) => unknown>();
  #fault: Fault | undefined;
  #isReserveStale = false;
  #cancelRetry: (() => void) | undefined;

  constructor(writes: WriteControl, reserve: Reserve, clock: Clock, log: Log) {
    this.#writes = writes;
    this.#reserve = reserve;
    this.#clock = clock;
    this.#log = log;
    this.#queue = new WriteQueue(({ name }) => this.#reportLost(name, 'too much is waiting'));
  }

  /**
   * `store` must be all or nothing, and harmless to repeat. An upgrade can come between a write
   * and its storing, so it must also go on taking the payloads of earlier releases.
   */
  register<Payload, Outcome = void>(
    kind: string,
    store: (payload: Payload) => Outcome,
  ): Writer<Payload, Outcome> {
    this.#handlers.set(kind, store);
    return {
      write: (write, stored) =>
        this.#write({ write: { ...write, kind }, stored: stored as Waiting['stored'] }),
      waiting: (key) => this.#queue.find({ kind, key })?.payload as Payload | undefined,
    };
  }

  /** Stores what the last process left waiting. Call it once every kind is registered. */
  open(): void {
    try {
      const packed = this.#reserve.read();
      if (packed) this.#queue.putPacked(packed);
    } catch (error) {
      this.#isReserveStale = true;
      this.#log.error(error, 'Lost what was waiting at the last stop: it cannot be read');
    }
    while (this.#queue.first && this.#storeNext());
    this.#updateReserve();
    if (!this.#fault) this.#allocateReserve();
  }

  /** Hears of any failed write. A fault is logged once, and watched until it clears. */
  notice(error: unknown): void {
    const fault = faultOf(error);
    if (!fault) return;
    const isNew = !this.#fault;
    this.#fault = fault;
    if (!isNew) return;
    this.#log.error(error, 'The database takes no writes. Results wait until it does');
    this.#retryIn(RETRY_MS);
  }

  /** There is no fault, and nothing is waiting. */
  get isClear(): boolean {
    return !this.#fault;
  }

  /** Refuses until the fault has cleared and everything that waited is stored. */
  requireClear(): void {
    if (this.#fault) throw outage(this.#fault);
  }

  /** One last try. No request is waiting any more, so it can afford to wait for a lock. */
  close(): void {
    this.#cancelRetry?.();
    const deadline = this.#clock.monotonic() + LAST_WAIT_MS;
    while (this.#queue.first) {
      this.#writes.waitForLock(Math.max(0, Math.round(deadline - this.#clock.monotonic())));
      if (!this.#storeNext()) break;
    }
    this.#updateReserve();
    if (!this.#isReserveStale) return;
    for (const { name } of this.#queue.all) this.#reportLost(name, 'the reserve took no writes');
  }

  #write(waiting: Waiting): void {
    try {
      if (!this.#fault) {
        this.#store(waiting);
        return;
      }
    } catch (error) {
      if (!faultOf(error)) throw error;
      this.notice(error);
    }
    this.#queue.put(waiting);
    this.#isReserveStale = true;
  }

  #store({ write: { kind, payload }, stored }: Waiting): void {
    const handler = this.#handlers.get(kind);
    if (!handler) throw new Error(`This release has no writes of the kind ${kind}`);
    const outcome = handler(payload as never);
    stored?.(outcome);
  }

  #retryIn(ms: number): void {
    this.#cancelRetry = this.#clock.after(ms, () => {
      if (this.#queue.first && this.#storeNext()) return this.#retryIn(GAP_MS);
      this.#updateReserve();
      if (this.#queue.first || !this.#isWritable()) return this.#retryIn(RETRY_MS);
      this.#fault = undefined;
      this.#allocateReserve();
    });
  }

  /** False if the oldest write must go on waiting. */
  #storeNext(): boolean {
    const waiting = this.#queue.first as Waiting;
    try {
      this.#store(waiting);
    } catch (error) {
      this.notice(error);
      if (faultOf(error)) return false;
      this.#log.error(error, `Lost ${waiting.write.name}: the database refused it`);
    }
    this.#queue.remove(waiting.write);
    this.#isReserveStale = true;
    return true;
  }

  #isWritable(): boolean {
    try {
      this.#writes.probe();
      return true;
    } catch (error) {
      this.notice(error);
      if (!faultOf(error)) this.#log.error(error, 'A trial write failed');
      return !faultOf(error);
    }
  }

  #updateReserve(): void {
    if (!this.#isReserveStale) return;
    try {
      this.#reserve.write(this.#queue.pack());
      this.#isReserveStale = false;
    } catch (error) {
      this.#log.error(error, 'The reserve takes no writes, so results wait in memory alone');
    }
  }

  #allocateReserve(): void {
    try {
      this.#reserve.allocate();
    } catch (error) {
      this.#log.error(error, 'The disk has no room for a full reserve');
    }
  }

  #reportLost(name: string, why: string): void {
    this.#log.error(`Lost ${name}: ${why}`);
  }
}
