import { setTimeout as sleep } from 'node:timers/promises';
import { deserialize } from 'node:v8';
import type { Redis } from 'ioredis';
import type { Entry } from './outbox.ts';
import { type ClusterOptions, connect, KEY_LIFE_MS } from './redis.ts';
import type { Signer } from './signer.ts';

/** Each stream has one reader at a time. A portal that takes over also takes its unfinished entries. */
const GROUP = 'reader';
const ENTRIES_PER_READ = 16;

interface StreamListener<Message> {
  /** An entry has come, though it may hold no message. */
  heard?(): void;
  /** Messages have been lost before the ones that follow. */
  gap(): void;
  received(message: Message, sender: string): void;
}

interface Subscription<Message> {
  listener: StreamListener<Message>;
  /** `0` asks for entries that were read but never acknowledged, and `>` for new ones. */
  cursor?: '0' | '>' | undefined;
  /** Where the current sender has got to. */
  position?: { sender: string; epoch: number; next: number };
  onceEmpty?: (() => void) | undefined;
}

/** Reads any number of streams with one blocking command, and gives each message once, in order. */
export class Inbox<Message> {
  readonly #redis: Redis;
  readonly #signer: Signer;
  readonly #options: ClusterOptions;
  readonly #streams = new Map<string, Subscription<Message>>();
  #isReading = false;

  constructor(signer: Signer, options: ClusterOptions) {
    this.#redis = connect(options);
    this.#signer = signer;
    this.#options = options;
  }

  /** Subscribing again changes nothing. */
  subscribe(key: string, listener: StreamListener<Message>): void {
    if (this.#streams.has(key)) return;
    this.#streams.set(key, { listener });
    if (!this.#isReading) void this.#readWhileSubscribed();
  }

  /** Entries that have not been given to the listener stay for the next reader. */
  unsubscribe(key: string): void {
    this.#streams.delete(key);
  }

  /** Runs `task` after all that is now in the stream has been read. `undefined` calls that off. */
  onceEmpty(key: string, task: (() => void) | undefined): void {
    const stream = this.#streams.get(key);
    if (stream) stream.onceEmpty = task;
  }

  close(): void {
    this.#streams.clear();
    this.#redis.disconnect();
  }

  async #readWhileSubscribed(): Promise<void> {
    this.#isReading = true;
    while (this.#streams.size > 0) {
      const streams = [...this.#streams].map(([key, stream]) => ({ key, stream, ...stream }));
      const entries = await this.#read(streams);
      if (!entries) {
        for (const { stream } of streams) stream.cursor = undefined;
        await sleep(this.#options.beatMs / 10);
        continue;
      }
      for (const { key, stream, cursor, onceEmpty } of streams) {
        const found = entries.get(key) ?? [];
        const taken = found.filter(([, fields]) => this.#take(key, stream, fields?.[1]));
        this.#acknowledge(
          key,
          taken.map(([id]) => id),
        );
        if (found.length > 0 || this.#streams.get(key) !== stream) continue;
        if (cursor === '>' && onceEmpty && onceEmpty === stream.onceEmpty) onceEmpty();
        stream.cursor = '>';
      }
    }
    this.#isReading = false;
  }

  /** Gives nothing if Redis is away, or has come back without the groups. */
  async #read(
    streams: { key: string; stream: Subscription<Message> }[],
  ): Promise<Map<string, [id: Buffer, fields: Buffer[] | null][]> | undefined> {
    try {
      for (const { key, stream } of streams) stream.cursor ??= await this.#join(key);
      const reply = await this.#redis.xreadgroupBuffer(
        ...(['GROUP', GROUP, GROUP, 'COUNT', ENTRIES_PER_READ] as const),
        // Short, because a stream that is added meanwhile has to wait for the next read.
        ...(['BLOCK', Math.ceil(this.#options.beatMs / 4), 'STREAMS'] as const),
        ...streams.map(({ key }) => key),
        ...streams.map(({ stream }) => stream.cursor ?? '0'),
      );
      return new Map(reply?.map(([key, entries]) => [key.toString(), entries]));
    } catch {
      return undefined;
    }
  }

  async #join(key: string): Promise<'0'> {
    await Promise.all([
      this.#redis.xgroup('CREATE', key, GROUP, 0, 'MKSTREAM').catch((error: Error) => {
        if (!error.message.startsWith('BUSYGROUP')) throw error;
      }),
      this.#redis.pexpire(key, KEY_LIFE_MS),
    ]);
    return '0';
  }

  /** False if it is left for the next reader. `signed` is missing if the entry has been trimmed. */
  #take(key: string, stream: Subscription<Message>, signed?: Buffer): boolean {
    if (this.#streams.get(key) !== stream) return false;
    try {
      const body = signed && this.#signer.verify(key, signed);
      if (body) this.#deliver(stream, deserialize(body));
    } catch (error) {
      this.#options.log.error(error, 'A message from Redis was not handled');
    }
    return true;
  }

  /** If this fails the entries are read again, and their numbers show them to be repeats. */
  #acknowledge(key: string, ids: Buffer[]): void {
    if (ids.length === 0) return;
    this.#redis
      .pipeline()
      .xack(key, GROUP, ...ids)
      .xdel(key, ...ids)
      .exec()
      .catch(() => {});
  }

  #deliver(stream: Subscription<Message>, { sender, epoch, first, messages }: Entry): void {
    const { listener, position } = stream;
    if (position && epoch < position.epoch) return;
    const at = position?.sender === sender ? position : { sender, epoch, next: 0 };
    stream.position = at;
    listener.heard?.();
    if (first > at.next) {
      at.next = first;
      listener.gap();
    }
    for (const bytes of messages.slice(at.next - first)) {
      at.next += 1;
      // From a copy, or a few bytes that a game keeps would hold the whole read in memory.
      listener.received(deserialize(Buffer.from(bytes)), sender);
    }
  }
}
