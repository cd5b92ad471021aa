/** Turns postcards into PNGs, one at a time, without holding up the portal. */
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { paths } from '../../../platform/paths.ts';
import { Refusal } from '../../../platform/refusal.ts';

export const MAX_WAITING = 16;
const MAX_MS = 30_000;
const MAX_PNG_BYTES = 8 * 2 ** 20;
const CACHED_BYTES = 24 * 2 ** 20;

const ENTRY = join(paths.root, 'dist/draw-process.js');

export class Printer {
  readonly #prints = new LRUCache<string, Buffer>({
    maxSize: CACHED_BYTES,
    sizeCalculation: (png) => png.length,
  });
  readonly #waiting = new Map<string, Promise<Buffer>>();
  readonly #inTurn = pLimit(1);
  readonly #stopping = new AbortController();

  /** Whether the picture is drawn or on its way, so that asking for it costs nothing. */
  has(tag: string): boolean {
    return this.#prints.has(tag) || this.#waiting.has(tag);
  }

  /** `tag` names the picture that `compose` gives as SVG. */
  async print(tag: string, compose: () => Promise<string>): Promise<Buffer> {
    const known = this.#prints.get(tag) ?? this.#waiting.get(tag);
    if (known) return known;
    if (this.#waiting.size >= MAX_WAITING) {
      throw new Refusal('unavailable', 'Many postcards are being drawn. Try again in a moment.');
    }
    const { signal } = this.#stopping;
    const waiting = this.#inTurn(async () => draw(await compose(), signal));
    this.#waiting.set(tag, waiting);
    try {
      const png = await waiting;
      this.#prints.set(tag, png);
      return png;
    } catch (error) {
      signal.throwIfAborted();
      throw error;
    } finally {
      this.#waiting.delete(tag);
    }
  }

  /** Ends the drawing in progress, and refuses those that wait. */
  stop(): void {
    this.#stopping.abort(
      new Refusal('unavailable', 'The arcade is restarting. Try again in a moment.'),
    );
  }
}

/** A process, not a thread: the renderer is native code, whose crash would take the portal with it. */
async function draw(svg: string, signal: AbortSignal): Promise<Buffer> {
  signal.throwIfAborted();
  const drawing = promisify(execFile)(process.execPath, [ENTRY], {
    encoding: 'buffer',
    maxBuffer: MAX_PNG_BYTES,
    timeout: MAX_MS,
    signal,
  });
  // A process that dies before it has read its input is reported by its exit.
  drawing.child.stdin?.on('error', () => {}).end(svg);
  return (await drawing).stdout;
}
