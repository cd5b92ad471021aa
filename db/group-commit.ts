import { faultOf } from './faults.ts';
import type { Storage } from './storage.ts';

/** Other requests wait while a group is worked through. */
const MAX_GROUP = 16;

interface Job {
  work(): unknown;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/**
 * Lets the writes that arrive in one turn of the event loop share a commit, since waiting for the
 * disk is the dearest part of each. None is answered, or seen by anyone else, until all are on it.
 */
export class GroupCommit {
  readonly #storage: Storage;
  readonly #waiting: Job[] = [];

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  /** `work` holds its own transaction. If its group cannot be stored, it is run again alone. */
  run<Value>(work: () => Value): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.length === 0) setImmediate(() => this.#takeTurn());
      this.#waiting.push({ work, resolve, reject });
    });
  }

  /** Runs all that is waiting, now. */
  flush(): void {
    this.#commit(this.#waiting.splice(0));
  }

  #takeTurn(): void {
    this.#commit(this.#waiting.splice(0, MAX_GROUP));
    if (this.#waiting.length > 0) setImmediate(() => this.#takeTurn());
  }

  #commit(jobs: Job[]): void {
    if (jobs.length > 1 && this.#commitTogether(jobs)) return;
    for (const { work, resolve, reject } of jobs) {
      try {
        resolve(work());
      } catch (error) {
        reject(error);
      }
    }
  }

  /** False if it was all undone. */
  #commitTogether(jobs: Job[]): boolean {
    let answers: (() => void)[];
    try {
      answers = this.#storage.transaction(() => jobs.map((job) => this.#attempt(job)));
    } catch {
      return false;
    }
    for (const answer of answers) answer();
    return true;
  }

  /** Returns what answers the job. Its own refusal does not hold back the others. */
  #attempt({ work, resolve, reject }: Job): () => void {
    try {
      const value = work();
      return () => resolve(value);
    } catch (error) {
      // Some errors make SQLite undo the whole transaction, and not just this job's part.
      if (faultOf(error) || !this.#storage.writes.isInTransaction()) throw error;
      return () => reject(error);
    }
  }
}
