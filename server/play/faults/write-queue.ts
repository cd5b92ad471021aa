export const MAX_WAITING_BYTES = 16 * 1024 * 1024;
/** What a write is taken to hold in memory besides its data. */
const OVERHEAD_BYTES = 4096;

export interface Write {
  /** A later write with the same key takes its place. */
  key: string;
  /** For the log, if it is lost. */
  name: string;
  data?: Buffer;
  /** Given up first when the queue is full. */
  isExpendable?: boolean;
  /** All or nothing, and harmless to repeat. */
  run(): void;
}

/** First in, first out, and bounded. When it is full the expendable go, and then the newest. */
export class WriteQueue {
  readonly #writes = new Map<string, Write>();
  readonly #dropped: (write: Write) => void;
  #bytes = 0;

  constructor(dropped: (write: Write) => void) {
    this.#dropped = dropped;
  }

  get first(): Write | undefined {
    return this.#writes.values().next().value;
  }

  get all(): Write[] {
    return [...this.#writes.values()];
  }

  find(key: string): Write | undefined {
    return this.#writes.get(key);
  }

  put(write: Write): void {
    const replaced = this.find(write.key);
    const growth = weightOf(write) - weightOf(replaced);
    while (this.#bytes + growth > MAX_WAITING_BYTES) {
      const spare = this.all.find((one) => one.isExpendable && one !== replaced);
      this.#dropped(spare ?? write);
      if (!spare) return;
      this.remove(spare.key);
    }
    this.#writes.set(write.key, write);
    this.#bytes += growth;
  }

  remove(key: string): void {
    this.#bytes -= weightOf(this.find(key));
    this.#writes.delete(key);
  }
}

function weightOf(write: Write | undefined): number {
  return write ? OVERHEAD_BYTES + (write.data?.length ?? 0) : 0;
}
