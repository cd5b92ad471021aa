/** Finds what is wrong with a house, and whether it can be won, without holding up the portal. */
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { Refusal } from '../../../platform/refusal.ts';
import type { HouseDocument, Verdict } from '../rules/index.ts';

export type { Verdict };

export const MAX_WAITING = 64;
const MAX_MS = 30_000;
const MAX_HEAP_MB = 256;
const CACHED_CHARACTERS = 4_000_000;

/** Beside this file, in the sources and in the build alike. */
const ENTRY = new URL(`check-worker${extname(import.meta.url)}`, import.meta.url);

const TOO_INVOLVED: Verdict = {
  problems: [{ path: [], message: 'This house takes too long to check. Make it smaller.' }],
  route: undefined,
};

/** A process has one thread for checks, started by the first. It never keeps the process alive. */
let thread: Worker | undefined;
const inTurn = pLimit(1);

export class Checker {
  readonly #verdicts = new LRUCache<string, Verdict>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (verdict, hash) => hash.length + JSON.stringify(verdict).length,
  });
  readonly #waiting = new Map<string, Promise<Verdict>>();
  readonly #stopping = new AbortController();

  async check(document: HouseDocument): Promise<Verdict> {
    const json = JSON.stringify(document);
    const hash = createHash('sha256').update(json).digest('base64');
    const known = this.#verdicts.get(hash) ?? this.#waiting.get(hash);
    if (known) return known;
    if (this.#waiting.size >= MAX_WAITING) {
      throw new Refusal('unavailable', 'Many houses are being checked. Try again in a moment.');
    }
    const waiting = inTurn(() => checkOnThread(json, this.#stopping.signal));
    this.#waiting.set(hash, waiting);
    try {
      const verdict = await waiting;
      // The machine may only have been busy.
      this.#verdicts.set(hash, verdict, { ttl: verdict === TOO_INVOLVED ? 2 * MAX_MS : 0 });
      return verdict;
    } finally {
      this.#waiting.delete(hash);
    }
  }

  /** Ends the check in progress, and refuses those that wait. */
  stop(): void {
    this.#stopping.abort(
      new Refusal('unavailable', 'The arcade is restarting. Try again in a moment.'),
    );
  }
}

async function checkOnThread(json: string, stopping: AbortSignal): Promise<Verdict> {
  stopping.throwIfAborted();
  thread ??= startThread();
  const worker = thread;
  const timeout = AbortSignal.timeout(MAX_MS);
  try {
    worker.postMessage(json);
    const [verdict] = await once(worker, 'message', {
      signal: AbortSignal.any([stopping, timeout]),
    });
    worker.unref();
    return verdict;
  } catch (error) {
    thread = undefined;
    await worker.terminate();
    stopping.throwIfAborted();
    const isOutOfMemory = (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
    if (timeout.aborted || isOutOfMemory) return TOO_INVOLVED;
    throw error;
  }
}

function startThread(): Worker {
  const options = { resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB }, execArgv: [] };
  if (extname(ENTRY.pathname) !== '.ts') return new Worker(ENTRY, options);
  // A thread does not inherit the loader that runs the sources.
  const entry = JSON.stringify(ENTRY.href);
  const source = `import('tsx/esm/api').then(({ tsImport }) => tsImport(${entry}, ${entry}))`;
  return new Worker(source, { ...options, eval: true });
}
