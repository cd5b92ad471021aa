import { deserialize, serialize } from 'node:v8';
import { RESERVE_BYTES } from './reserve.ts';

export const MAX_WAITING_BYTES = RESERVE_BYTES;
/** What a write is taken to hold besides its payload. */
const OVERHEAD_BYTES = 4096;

/** Plain data, so that it can wait on disk for the next start. */
export interface Write<Payload = unknown> {
  /** Names the handler that stores the payload. */
  kind: string;
  /** A later write of the same kind and key takes its place. */
  key: string;
  /** For the log, if it is lost. */
  name: string;
  payload: Payload;
  /** Given up first when the queue is full. */
  isExpendable?: boolean;
}

type WriteId = Pick<Write, 'kind' | 'key'>;

export interface Waiting {
  write: Write;
  /** Hears what the handler returned, if this process is the one to store the write. */
  stored?: ((outcome: unknown) => void) | undefined;
}

/** First in, first out, and bounded. When it is full the expendable go, and then the newest. */
export class WriteQueue {
  readonly #entries = new Map<string, Waiting & { bytes: number }>();
  readonly #dropped: (write: Write) => void;
  #bytes = 0;

  constructor(dropped: (write: Write) => void) {
    this.#dropped = dropped;
  }

  get first(): Waiting | undefined {
    return this.#entries.values().next().value;
  }

  get all(): Write[] {
    return [...this.#entries.values()].map(({ write }) => write);
  }

  find(id: WriteId): Write | undefined {
    return this.#entries.get(slotOf(id))?.write;
  }

  put({ write, stored }: Waiting): void {
    const bytes = OVERHEAD_BYTES + serialize(write.payload).length;
    const replaced = this.#entries.get(slotOf(write));
    const growth = bytes - (replaced?.bytes ?? 0);
    while (this.#bytes + growth > MAX_WAITING_BYTES) {
      const spare = this.all.find((one) => one.isExpendable && one !== replaced?.write);
      this.#dropped(spare ?? write);
      if (!spare) return;
      this.remove(spare);
    }
    this.#entries.set(slotOf(write), { write, stored, bytes });
    this.#bytes += growth;
  }

  remove(id: WriteId): void {
    this.#bytes -= this.#entries.get(slotOf(id))?.bytes ?? 0;
    this.#entries.delete(slotOf(id));
  }

  /** No more than `MAX_WAITING_BYTES`, and no bytes at all for an empty queue. */
  pack(): Buffer {
    return this.first ? serialize(this.all) : Buffer.alloc(0);
  }

  putPacked(packed: Buffer): void {
    for (const write of deserialize(packed) as Write[]) this.put({ write });
  }
}

function slotOf({ kind, key }: WriteId): string {
  return `${kind}:${key}`;
}
