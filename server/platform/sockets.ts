import { EventEmitter, once } from 'node:events';
import { type IncomingHttpHeaders, IncomingMessage } from 'node:http';
import type { Socket as Tcp } from 'node:net';
import type { WebSocket, WebSocketServer } from 'ws';
import type { Clock } from './clock.ts';
import type { Log } from './log.ts';

/* What holds for every websocket, whichever process serves it. */

export const MAX_MESSAGE_BYTES = 1024;
/** A page sends 61 a second at the very most, but a held-up network delivers them in a heap. */
export const MESSAGE_RATE = { max: 2000, windowMs: 10_000 };
/** A reader this far behind is cut off. */
export const MAX_BACKLOG_BYTES = 256 * 1024;

/** The close code for passing the message rate, which pages know as `CLOSE.tooFast`. */
const TOO_FAST = 4007;
/** A peer that has not answered the closing of its socket by then is cut off. */
const GOODBYE_MS = 500;

export function limitSocket(socket: WebSocket, clock: Clock, isRateLimited: boolean): void {
  // `ws` answers every ping by itself, whether or not the answers are being read.
  socket.on('ping', () => socket.bufferedAmount > MAX_BACKLOG_BYTES && socket.terminate());
  if (!isRateLimited) return;
  let left = MESSAGE_RATE.max;
  let sinceMs = clock.monotonic();

  // This runs for every input, so it only counts, and reads the clock once the count is spent.
  function count(): void {
    left -= 1;
    if (left >= 0) return;
    const nowMs = clock.monotonic();
    if (socket.readyState !== socket.OPEN) socket.terminate();
    else if (nowMs - sinceMs < MESSAGE_RATE.windowMs) socket.close(TOO_FAST, 'tooFast');
    left = MESSAGE_RATE.max;
    sinceMs = nowMs;
  }

  socket.on('message', count).on('ping', count).on('pong', count);
}

/** A frame that breaks the protocol is its sender's fault, and no stranger may fill the log. */
export function isPeersFault(error: NodeJS.ErrnoException): boolean {
  return error.code?.startsWith('WS_ERR_') ?? false;
}

/** Gives sockets that are closing a moment to finish. `ws` alone would wait 30 s for a peer. */
export async function closeServer(server: WebSocketServer): Promise<void> {
  server.close();
  try {
    await once(server, 'close', { signal: AbortSignal.timeout(GOODBYE_MS) });
  } catch {
    for (const socket of server.clients) socket.terminate();
  }
}

/** All that another process needs to answer a websocket request. It holds no cookie. */
export interface Handshake {
  headers: IncomingHttpHeaders;
  isRateLimited: boolean;
}

/** Answers a request that was read elsewhere. A malformed one is refused, and `accepted` is not called. */
export function acceptSocket(
  server: WebSocketServer,
  tcp: Tcp,
  { headers, isRateLimited }: Handshake,
  { clock, log }: { clock: Clock; log: Log },
  accepted: (socket: WebSocket) => void,
): void {
  const request = new IncomingMessage(tcp);
  request.method = 'GET';
  request.headers = headers;
  server.handleUpgrade(request, tcp, Buffer.alloc(0), (socket) => {
    limitSocket(socket, clock, isRateLimited);
    socket.on('error', (error) => {
      if (!isPeersFault(error)) log.error(error, 'An arena’s socket failed');
      socket.terminate();
    });
    accepted(socket);
  });
}

type Close = (code: number, reason: string) => void;

/**
 * A websocket request that the portal has checked and not answered. It goes on standing for the
 * socket after it has been handed over: it can still be closed, and emits `close` once.
 */
export class Upgrade extends EventEmitter<{ close: [] }> {
  readonly #tcp: Tcp;
  readonly #handshake: Handshake;
  readonly #onTcpClose = (): void => this.closed();
  #close: Close;
  #isAnswered = false;
  #isClosed = false;

  /** `refuse` completes the handshake only to close, since that is how a page learns the reason. */
  constructor(tcp: Tcp, handshake: Handshake, refuse: Close) {
    super();
    this.#tcp = tcp;
    this.#handshake = handshake;
    this.#close = refuse;
    tcp.once('close', this.#onTcpClose);
  }

  close(code: number, reason: string): void {
    const close = this.#close;
    this.#close = () => {};
    this.#isAnswered = true;
    close(code, reason);
  }

  /** Gives nothing if it has been refused. The taker supplies `close`, and must call `closed`. */
  take(close: Close): { tcp: Tcp; handshake: Handshake } | undefined {
    if (this.#isAnswered) return undefined;
    this.#isAnswered = true;
    this.#close = close;
    // A page that is sent on to a node leaves this connection, and is still there.
    this.#tcp.off('close', this.#onTcpClose);
    return { tcp: this.#tcp, handshake: this.#handshake };
  }

  closed(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    // The portal's server counts it as open until this, even if another process has served it.
    this.#tcp.destroy();
    this.emit('close');
  }
}
