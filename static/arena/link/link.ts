import { CLOSE } from '../../../server/arena/protocol/messages.ts';
import { PAGE_PATIENCE, type Patience } from '../../../server/arena/protocol/silence.ts';
import type { Clock } from '../../../server/platform/clock.ts';

/** After the last four the link does not try again by itself. */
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

/** Gives nothing while the page should not have a socket. The link then waits for a `check`. */
export type OpenSocket = () => WebSocket | undefined;

const FIRST_RETRY_MS = 250;
export const LONGEST_RETRY_MS = 4000;

const WAITING_STATES: readonly LinkState[] = ['connecting', 'reconnecting', 'restarting', 'full'];

/** Any other way of closing is worth another try. */
const FINAL_STATES: Partial<Record<number, LinkState>> = {
  [CLOSE.replaced]: 'replaced',
  [CLOSE.over]: 'over',
  [CLOSE.malformed]: 'outdated',
  [CLOSE.failed]: 'failed',
};

/**
 * A page's link to the server, across as many sockets as that takes. It is the page's half of the
 * rule for silence. A subclass speaks one protocol over it, and calls `connect` when it is ready.
 */
export abstract class Link<Message> {
  protected readonly clock: Clock;
  readonly #open: OpenSocket;
  readonly #patience: Patience;
  #state: LinkState = 'connecting';
  #socket: WebSocket | undefined;
  #cancelTimer: (() => void) | undefined;
  #retryMs = FIRST_RETRY_MS;
  #unanswered = 0;
  /** How much more silence the socket is allowed. */
  #graceMs = 0;

  /** A shorter `patience` makes the link quiet sooner. It is given up no sooner. */
  constructor(open: OpenSocket, clock: Clock, patience = PAGE_PATIENCE) {
    this.#open = open;
    this.clock = clock;
    this.#patience = patience;
  }

  get state(): LinkState {
    return this.#state;
  }

  /** The socket is open, but nothing has come for longer than the link's patience. */
  get isQuiet(): boolean {
    return this.#state === 'live' && this.#unanswered > this.#patience.beats;
  }

  /** For when the network may have changed: ends a wait to reconnect, or asks for a prompt answer. */
  check(): void {
    if (this.#socket) {
      this.#cancelTimer?.();
      this.#graceMs = PAGE_PATIENCE.beatMs;
      this.#beat();
    } else if (WAITING_STATES.includes(this.#state)) {
      this.#cancelTimer?.();
      this.#retryMs = FIRST_RETRY_MS;
      this.connect();
    }
  }

  /** The player has turned to this page, so it takes back a seat that another page took from it. */
  reclaim(): void {
    if (this.#state === 'replaced') this.enter('connecting');
    this.check();
  }

  close(): void {
    this.hangUp('over');
  }

  protected abstract receive(message: Message): void;

  /** Asks the server to say something. */
  protected abstract ping(): void;

  protected connect(): void {
    const socket = this.#open();
    if (!socket) return;
    socket.binaryType = 'arraybuffer';
    socket.onmessage = ({ data }: MessageEvent<Message>) => {
      this.#renewPatience();
      this.receive(data);
    };
    socket.onclose = ({ code }) => {
      const final = FINAL_STATES[code];
      if (final) this.hangUp(final);
      else this.#retry(code);
    };
    this.#socket = socket;
    this.#renewPatience();
    this.#beat();
  }

  protected enter(state: LinkState): void {
    this.#state = state;
  }

  /** The socket has proved useful, so the next loss starts from a short wait again. */
  protected forgetFailures(): void {
    this.#retryMs = FIRST_RETRY_MS;
  }

  protected transmit(message: string | Uint8Array<ArrayBuffer>): void {
    if (this.#state === 'live') this.#socket?.send(message);
  }

  protected hangUp(state: LinkState): void {
    this.enter(state);
    this.#cancelTimer?.();
    if (!this.#socket) return;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #renewPatience(): void {
    this.#unanswered = 0;
    this.#graceMs = PAGE_PATIENCE.beatMs * PAGE_PATIENCE.beats;
  }

  /** A dead network closes nothing, and an idle server sends nothing: only a ping tells them apart. */
  #beat(): void {
    if (this.#graceMs <= 0) {
      this.#retry();
      return;
    }
    const { beatMs } = this.#patience;
    this.#unanswered += 1;
    this.#graceMs -= beatMs;
    this.ping();
    const dueAt = this.clock.now() + beatMs;
    this.#cancelTimer = this.clock.after(beatMs, () => {
      // Waking has no event, but the wall clock ran on while the timers slept.
      const slept = this.clock.now() - dueAt > PAGE_PATIENCE.beatMs;
      if (slept) this.#graceMs = Math.min(this.#graceMs, PAGE_PATIENCE.beatMs);
      this.#beat();
    });
  }

  /** A restart stays the reason until the server is back. */
  #retry(closeCode?: number): void {
    const isRestart = closeCode === CLOSE.stopping || this.#state === 'restarting';
    if (closeCode === CLOSE.full) this.hangUp('full');
    else this.hangUp(isRestart ? 'restarting' : 'reconnecting');
    // Spread out, so that a restarted server does not get everyone back in the same instant.
    const delayMs = this.#retryMs * (0.5 + Math.random() / 2);
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    this.#cancelTimer = this.clock.after(delayMs, () => this.connect());
  }
}
