import { randomUUID } from 'node:crypto';
import { serialize } from 'node:v8';
import type { Redis } from 'ioredis';
import { type ClusterOptions, KEY_LIFE_MS } from './redis.ts';
import type { Signer } from './signer.ts';

/** A message that nobody is waiting for is held this long, so that it shares an entry. */
const BATCH_MS = 50;
/** While Redis is away, the oldest messages beyond this are dropped. */
export const MAX_QUEUED_BYTES = 32 * 1024 * 1024;
const MAX_ENTRY_BYTES = 256 * 1024;
/** What a stream keeps while nobody reads it: a minute of a busy node's batches. */
const MAX_ENTRIES = 60_000 / BATCH_MS;

/** One entry of a stream. A sender numbers its messages, so that a reader sees repeats and gaps. */
export interface Entry {
  sender: string;
  /** Of two senders to one stream, the one with the lower epoch has been replaced. */
  epoch: number;
  first: number;
  messages: Uint8Array[];
}

interface Stream {
  redis: Redis;
  signer: Signer;
  key: string;
}

/** Writes messages to a stream in order and in batches, and keeps them until Redis has them. */
export class Outbox<Message> {
  readonly sender = randomUUID();
  readonly #stream: Stream;
  readonly #epoch: number;
  readonly #options: ClusterOptions;
  readonly #queue: Buffer[] = [];
  #queuedBytes = 0;
  /** The number of the message at the head of the queue. */
  #first = 0;
  #isWriting = false;
  /** A write is wanted as soon as one can be made. */
  #isDue = false;
  #isClosed = false;
  #cancelBatch: (() => void) | undefined;

  constructor(stream: Stream, epoch: number, options: ClusterOptions) {
    this.#stream = stream;
    this.#epoch = epoch;
    this.#options = options;
  }

  get isEmpty(): boolean {
    return this.#queue.length === 0;
  }

  /** An urgent message leaves in this turn of the event loop, and takes all before it along. */
  send(message: Message, isUrgent = true): void {
    if (this.#isClosed) return;
    const bytes = serialize(message);
    this.#queue.push(bytes);
    this.#queuedBytes += bytes.length;
    while (this.#queuedBytes > MAX_QUEUED_BYTES) this.#remove(this.#nextBatch().length);
    if (isUrgent) this.flush();
    else this.#cancelBatch ??= this.#options.clock.after(BATCH_MS, () => this.flush());
  }

  /** Writes an entry even if it is empty, which shows the reader whether the last ones were lost. */
  flush(): void {
    this.#isDue = true;
    if (this.#isWriting) return;
    this.#isWriting = true;
    setImmediate(() => void this.#writeWhileDue());
  }

  /** Drops what has not been written. */
  close(): void {
    this.#isClosed = true;
    this.#cancelBatch?.();
  }

  async #writeWhileDue(): Promise<void> {
    while (this.#isDue && !this.#isClosed && this.#stream.redis.status === 'ready') {
      this.#isDue = false;
      this.#cancelBatch?.();
      this.#cancelBatch = undefined;
      // After a failure the messages stay queued, and the owner's next beat tries again.
      if (!(await this.#write())) break;
    }
    this.#isWriting = false;
  }

  async #write(): Promise<boolean> {
    const { redis, signer, key } = this.#stream;
    const messages = this.#nextBatch();
    const end = this.#first + messages.length;
    if (messages.length < this.#queue.length) this.#isDue = true;
    const entry: Entry = { sender: this.sender, epoch: this.#epoch, first: this.#first, messages };
    try {
      await Promise.all([
        redis.xadd(key, 'MAXLEN', MAX_ENTRIES, '*', 'entry', signer.sign(key, serialize(entry))),
        redis.pexpire(key, KEY_LIFE_MS),
      ]);
    } catch {
      return false;
    }
    // Some may have been dropped meanwhile.
    this.#remove(Math.max(0, end - this.#first));
    return true;
  }

  #nextBatch(): Buffer[] {
    const batch: Buffer[] = [];
    let bytes = 0;
    for (const message of this.#queue) {
      if (bytes >= MAX_ENTRY_BYTES) break;
      batch.push(message);
      bytes += message.length;
    }
    return batch;
  }

  #remove(count: number): void {
    for (const message of this.#queue.splice(0, count)) this.#queuedBytes -= message.length;
    this.#first += count;
  }
}
