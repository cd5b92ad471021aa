import { CLOSE } from '../../server/arena/protocol/messages.ts';
import { PAGE_PATIENCE, type Patience } from '../../server/arena/protocol/silence.ts';
import { reloadIfShutOut } from '../portal/site/passcode.ts';

/** The time, as a link reads it. Tests give a link a clock that they move by hand. */
export interface Clock {
  /** The wall clock, in milliseconds. It runs on while the machine sleeps. */
  now(): number;
  /** Milliseconds that never jump, for measuring intervals. */
  monotonic(): number;
  /** Runs `task` once, later. The returned function cancels it. */
  after(delayMs: number, task: () => void): () => void;
}

export const browserClock: Clock = {
  now: () => Date.now(),
  monotonic: () => performance.now(),
  after(delayMs, task) {
    const timer = setTimeout(task, delayMs);
    return () => clearTimeout(timer);
  },
};

/** In the last four states the link does not reconnect by itself. */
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

/** Returns undefined while the page should not have a socket. The link then waits for a `check`. */
export type OpenSocket = () => WebSocket | undefined;

/** A socket that has been left stays open this long, so that its seat is never empty. */
const OVERLAP_MS = 3000;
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
 * A connection to the server that pings, notices silence and reconnects with a backoff. A subclass
 * speaks one protocol over it, and calls `connect` when it is ready.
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

  /** A shorter `patience` makes `isQuiet` true sooner, but does not drop the socket sooner. */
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
      this.#heartbeat();
    } else if (WAITING_STATES.includes(this.#state)) {
      this.#cancelTimer?.();
      this.#retryMs = FIRST_RETRY_MS;
      this.connect();
    }
  }

  /** Like `check`, and also takes back a seat that another tab took from this one. */
  reclaim(): void {
    if (this.#state === 'replaced') this.setState('connecting');
    this.check();
  }

  /** Gives up a socket that may still work, as if it had dropped. */
  drop(isRestart: boolean): void {
    if (this.#socket) this.#retry(isRestart ? CLOSE.stopping : undefined);
  }

  /** For a game that was seen to end, but that a crash has taken back to before its ending. */
  rejoin(): void {
    if (this.#state === 'over') this.#retry();
  }

  close(): void {
    this.disconnect('over');
  }

  protected abstract receive(message: Message): void;

  /** Sends a message that the server will answer. */
  protected abstract ping(): void;

  protected connect(socket = this.#open()): void {
    if (!socket) return;
    socket.binaryType = 'arraybuffer';
    socket.onmessage = ({ data }: MessageEvent<Message>) => {
      this.#resetSilence();
      this.receive(data);
    };
    socket.onclose = ({ code }) => {
      const final = FINAL_STATES[code];
      if (final) this.disconnect(final);
      else this.#retry(code);
    };
    this.#socket = socket;
    this.#resetSilence();
    this.#heartbeat();
  }

  /** If the next socket fails, the link starts again from its own address. */
  protected moveTo(next: WebSocket): void {
    const last = this.#detach(this.#state === 'live' ? 'connecting' : this.#state);
    this.clock.after(OVERLAP_MS, () => last?.close());
    this.connect(next);
  }

  /** Opens a second socket at the link's own address, and moves to it only if it speaks. */
  protected reopen(): void {
    const last = this.#socket;
    const next = this.#open();
    if (!next) return;
    next.binaryType = 'arraybuffer';
    next.onmessage = ({ data }: MessageEvent<Message>) => {
      if (this.#socket !== last) return next.close();
      this.moveTo(next);
      this.receive(data);
    };
  }

  protected setState(state: LinkState): void {
    this.#state = state;
  }

  /** Call once the socket has proved to work, so that the next retry is quick again. */
  protected resetBackoff(): void {
    this.#retryMs = FIRST_RETRY_MS;
  }

  protected transmit(message: string | Uint8Array<ArrayBuffer>): void {
    if (this.#state === 'live') this.#socket?.send(message);
  }

  protected disconnect(state: LinkState): void {
    this.#detach(state)?.close();
  }

  #detach(state: LinkState): WebSocket | undefined {
    const socket = this.#socket;
    this.setState(state);
    this.#cancelTimer?.();
    this.#socket = undefined;
    if (socket) socket.onmessage = socket.onclose = null;
    return socket;
  }

  #resetSilence(): void {
    this.#unanswered = 0;
    this.#graceMs = PAGE_PATIENCE.beatMs * PAGE_PATIENCE.beats;
  }

  /** A dead network closes nothing, and an idle server sends nothing: only a ping tells them apart. */
  #heartbeat(): void {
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
      // No event says that the machine slept, but the wall clock then runs ahead of the timers.
      const slept = this.clock.now() - dueAt > PAGE_PATIENCE.beatMs;
      if (slept) this.#graceMs = Math.min(this.#graceMs, PAGE_PATIENCE.beatMs);
      this.#heartbeat();
    });
  }

  /** `restarting` lasts through failed attempts, until the server is back. */
  #retry(closeCode?: number): void {
    const isRestart = closeCode === CLOSE.stopping || this.#state === 'restarting';
    if (closeCode === CLOSE.full) this.disconnect('full');
    else this.disconnect(isRestart ? 'restarting' : 'reconnecting');
    // Spread out, so that a restarted server does not get everyone back in the same instant.
    const delayMs = this.#retryMs * (0.5 + Math.random() / 2);
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    this.#cancelTimer = this.clock.after(delayMs, () => this.connect());
  }
}

export function openSocket(path: string, subprotocol?: string): WebSocket {
  const url = new URL(path, location.href);
  url.protocol = url.protocol.replace('http', 'ws');
  const socket = new WebSocket(url, subprotocol);
  socket.addEventListener('error', reloadIfShutOut);
  return socket;
}

/** Checks the link whenever the network changes or the page comes back, until `signal` aborts. */
export function checkOnPageChanges(link: Link<unknown>, signal?: AbortSignal): void {
  for (const change of ['online', 'offline']) {
    addEventListener(change, () => link.check(), { signal });
  }
  document.addEventListener(
    'visibilitychange',
    () => {
      if (!document.hidden) link.reclaim();
    },
    { signal },
  );
  signal?.addEventListener('abort', () => link.close());
}

/**
 * Call before showing that the link is lost, because nothing can be drawn over a modal dialog. No
 * dialog holds unsaved changes.
 */
export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}
