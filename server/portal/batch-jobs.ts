import { setImmediate as nextTurn } from 'node:timers/promises';
import { outage, refusalFor } from '../http/errors.ts';
import type { Clock } from '../platform/clock.ts';
import type { Log } from '../platform/log.ts';

const RETRY_MS = 10_000;

interface BatchJobOptions {
  clock: Clock;
  log: Log;
  /** For the log, such as "A deletion or merge". */
  name: string;
  /** The players whose jobs are stored as unfinished. */
  pending(): number[];
  /** Does one short batch, and returns whether there is more to do. */
  runBatch(playerId: number): boolean;
}

/**
 * Long database work on one player, done in batches so that requests are answered between them.
 * Each job is stored before it starts, so one that a crash or a fault interrupts is finished later.
 */
export class BatchJobs {
  readonly #options: BatchJobOptions;
  readonly #running = new Map<number, Promise<void>>();
  #cancelRetry: (() => void) | undefined;
  #isStopped = false;

  constructor(options: BatchJobOptions) {
    this.#options = options;
    this.#resume();
  }

  /** Starts the player's job unless it is running. If it rejects, the job is retried later. */
  run(playerId: number): Promise<void> {
    const job = this.#running.get(playerId) ?? this.#work(playerId);
    this.#running.set(playerId, job);
    return job;
  }

  /** As `run`, for a caller that does not depend on the outcome. */
  async runAndLog(playerId: number): Promise<void> {
    const { log, name } = this.#options;
    try {
      await this.run(playerId);
    } catch (error) {
      if (!refusalFor(error)) log.error(error, `${name} has to wait`);
    }
  }

  retryLater(): void {
    if (this.#isStopped) return;
    this.#cancelRetry ??= this.#options.clock.after(RETRY_MS, () => this.#resume());
  }

  /** Leaves the rest for the next start, and lets the requests that wait for it be answered. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#cancelRetry?.();
    await Promise.allSettled(this.#running.values());
    await nextTurn();
  }

  #resume(): void {
    this.#cancelRetry = undefined;
    for (const playerId of this.#options.pending()) void this.runAndLog(playerId);
  }

  async #work(playerId: number): Promise<void> {
    try {
      do {
        await nextTurn();
        if (this.#isStopped) throw outage('restarting');
      } while (this.#options.runBatch(playerId));
    } catch (error) {
      this.retryLater();
      throw error;
    } finally {
      this.#running.delete(playerId);
    }
  }
}
