import type { Writable } from 'node:stream';
import type { WebSocket } from 'ws';
import type { Socket } from './socket.ts';

/** RFC 6455, section 5.2: a whole binary message this short needs only a byte of length. */
const WHOLE_BINARY = 0x82;
const MAX_SHORT_BYTES = 125;

/**
 * A websocket as an arena uses it, with `tcp` the stream under it. A message waits for the
 * end of the tick: a system call between every two views would keep pushing the rules out of the
 * processor's caches.
 */
export class ArenaWebSocket implements Socket {
  static #holding: ArenaWebSocket[] = [];
  readonly on: Socket['on'];
  readonly #socket: WebSocket;
  readonly #tcp: Writable;
  #held: Uint8Array | undefined;

  constructor(socket: WebSocket, tcp: Writable) {
    this.on = socket.on.bind(socket);
    this.#socket = socket;
    this.#tcp = tcp;
  }

  get bufferedAmount(): number {
    return this.#tcp.writableLength + (this.#held?.length ?? 0);
  }

  send(message: Uint8Array): void {
    this.#release();
    this.#held = message;
    if (ArenaWebSocket.#holding.push(this) === 1) process.nextTick(ArenaWebSocket.#releaseAll);
  }

  ping(): void {
    this.#socket.ping();
  }

  close(code: number, reason: string): void {
    this.#release();
    this.#socket.close(code, reason);
  }

  terminate(): void {
    this.#socket.terminate();
  }

  static #releaseAll(): void {
    for (const socket of ArenaWebSocket.#holding.splice(0)) socket.#release();
  }

  #release(): void {
    const message = this.#held;
    this.#held = undefined;
    if (!message || this.#socket.readyState !== this.#socket.OPEN) return;
    // `ws` writes a header and its message separately, which costs more than joining them.
    if (message.length <= MAX_SHORT_BYTES) this.#tcp.write(withHeader(message));
    else this.#socket.send(message);
  }
}

function withHeader(message: Uint8Array): Buffer {
  const whole = Buffer.allocUnsafe(2 + message.length);
  whole[0] = WHOLE_BINARY;
  whole[1] = message.length;
  whole.set(message, 2);
  return whole;
}
