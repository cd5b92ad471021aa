import type { Clock } from '../../../server/clock.ts';
import type { ArenaWire, Viewer } from '../../../server/games/kit/arena-game.ts';
import { ByteReader, ByteWriter } from '../../../server/games/kit/bytes.ts';
import { CLOSE } from '../../../server/games/kit/protocol/close-codes.ts';
import { MESSAGE, PROTOCOL_VERSION } from '../../../server/games/kit/protocol/envelope.ts';
import { decodeFrame, type Frame } from '../../../server/games/kit/protocol/frame.ts';
import { decodeGreeting } from '../../../server/games/kit/protocol/greeting.ts';
import { encodeInputs, type InputBatch } from '../../../server/games/kit/protocol/inputs.ts';
import { decodePingStamp, encodePing } from '../../../server/games/kit/protocol/ping.ts';

/** The last four are final: the socket does not try again. */
export type LinkState =
  | 'connecting'
  | 'live'
  | 'reconnecting'
  | 'restarting'
  | 'full'
  | 'outdated'
  | 'replaced'
  | 'over'
  | 'failed';

export interface LinkListener<View> {
  /** Each new socket starts afresh: inputs are numbered from 1, and the tick may have jumped. */
  greeted(viewer: Viewer): void;
  framed(frame: Frame<View>): void;
}

export const PING_EVERY_MS = 2000;
export const MAX_UNANSWERED_PINGS = 3;
const FIRST_RETRY_MS = 250;
export const LONGEST_RETRY_MS = 4000;

/** Any other way of closing is worth another try. */
const FINAL_STATES: Partial<Record<number, LinkState>> = {
  [CLOSE.replaced]: 'replaced',
  [CLOSE.over]: 'over',
  [CLOSE.malformed]: 'outdated',
  [CLOSE.failed]: 'failed',
};

/** A page's link to its arena, across as many sockets as that takes. */
export class ArenaSocket<Input, View> {
  state: LinkState = 'connecting';
  /** The latest round trip on this socket. */
  pingMs: number | undefined;
  readonly #open: () => WebSocket;
  readonly #wire: ArenaWire<Input, View>;
  readonly #clock: Clock;
  readonly #listener: LinkListener<View>;
  readonly #out = new ByteWriter(1024);
  #socket: WebSocket | undefined;
  #cancelTimer: (() => void) | undefined;
  #retryMs = FIRST_RETRY_MS;
  #unanswered = 0;

  constructor(
    open: () => WebSocket,
    wire: ArenaWire<Input, View>,
    clock: Clock,
    listener: LinkListener<View>,
  ) {
    this.#open = open;
    this.#wire = wire;
    this.#clock = clock;
    this.#listener = listener;
    this.#connect();
  }

  send(batch: InputBatch<Input>): void {
    if (this.state === 'live') this.#socket?.send(encodeInputs(batch, this.#wire, this.#out));
  }

  /** For when the network may have changed: ends a wait to reconnect, or gives the socket one ping. */
  check(): void {
    if (this.#socket) {
      this.#cancelTimer?.();
      this.#unanswered = MAX_UNANSWERED_PINGS - 1;
      this.#beat();
    } else if (['reconnecting', 'restarting', 'full'].includes(this.state)) {
      this.#cancelTimer?.();
      this.#retryMs = FIRST_RETRY_MS;
      this.#connect();
    }
  }

  close(): void {
    this.#hangUp('over');
  }

  #connect(): void {
    const socket = this.#open();
    const readView = this.#wire.viewReader();
    socket.binaryType = 'arraybuffer';
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) =>
      this.#receive(new ByteReader(new Uint8Array(data)), readView);
    socket.onclose = ({ code }) => {
      const final = FINAL_STATES[code];
      if (final) this.#hangUp(final);
      else this.#retry(code);
    };
    this.#socket = socket;
    this.#unanswered = 0;
    this.#beat();
  }

  #receive(bytes: ByteReader, readView: (bytes: ByteReader) => View): void {
    this.#unanswered = 0;
    const kind = bytes.u8();
    if (kind === MESSAGE.greeting) {
      this.#greet(bytes);
    } else if (kind === MESSAGE.frame) {
      this.#retryMs = FIRST_RETRY_MS;
      this.#listener.framed(decodeFrame(bytes, readView));
    } else if (kind === MESSAGE.pong) {
      this.pingMs = (this.#stamp() - decodePingStamp(bytes)) >>> 0;
    }
  }

  #greet(bytes: ByteReader): void {
    const { protocolVersion, gameVersion, viewer } = decodeGreeting(bytes);
    if (protocolVersion !== PROTOCOL_VERSION || gameVersion !== this.#wire.version) {
      this.#hangUp('outdated');
      return;
    }
    this.state = 'live';
    this.#listener.greeted(viewer);
    this.#ping();
  }

  /** A dead network closes nothing, and a quiet arena sends nothing: only a ping tells them apart. */
  #beat(): void {
    if (this.#unanswered >= MAX_UNANSWERED_PINGS) {
      this.#retry();
      return;
    }
    this.#unanswered += 1;
    if (this.state === 'live') this.#ping();
    const since = this.#clock.now();
    this.#cancelTimer = this.#clock.after(PING_EVERY_MS, () => {
      // Waking has no event, but the wall clock ran on while the timers slept.
      const slept = this.#clock.now() - since > 2 * PING_EVERY_MS;
      if (slept && this.#unanswered < MAX_UNANSWERED_PINGS) this.check();
      else this.#beat();
    });
  }

  #ping(): void {
    this.#socket?.send(encodePing({ kind: 'ping', stamp: this.#stamp() }, this.#out));
  }

  #stamp(): number {
    return Math.round(this.#clock.monotonic());
  }

  /** A restart stays the reason until the server is back. */
  #retry(closeCode?: number): void {
    const isRestart = closeCode === CLOSE.stopping || this.state === 'restarting';
    if (closeCode === CLOSE.full) this.#hangUp('full');
    else this.#hangUp(isRestart ? 'restarting' : 'reconnecting');
    // Spread out, so that a restarted server does not get everyone back in the same instant.
    const delayMs = this.#retryMs * (0.5 + Math.random() / 2);
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    this.#cancelTimer = this.#clock.after(delayMs, () => this.#connect());
  }

  #hangUp(state: LinkState): void {
    this.state = state;
    this.pingMs = undefined;
    this.#cancelTimer?.();
    if (!this.#socket) return;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}
