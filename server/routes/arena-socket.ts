import type { Writable } from 'node:stream';
import type { WebSocket } from 'ws';
import type { Socket } from '../play/arena/socket.ts';

/** RFC 6455, section 5.2: a whole binary message this short needs only a byte of length. */
const WHOLE_BINARY = 0x82;
const MAX_SHORT_BYTES = 125;

/** Each is corked, with one message waiting. */
const held = new Set<Writable>();

/**
 * A websocket as an arena uses it, with `tcp` the stream under it. Messages wait for the end of
 * the tick: a system call between every two views would keep pushing the rules out of the
 * processor's caches.
 */
export function arenaSocket(socket: WebSocket, tcp: Writable): Socket {
  return {
    get bufferedAmount() {
      return socket.bufferedAmount;
    },
    send(message) {
      if (socket.readyState !== socket.OPEN) return;
      hold(tcp);
      // `ws` writes a header and its message separately, which costs more than joining them.
      if (message.length <= MAX_SHORT_BYTES) tcp.write(withHeader(message));
      else socket.send(message);
    },
    ping: () => socket.ping(),
    close: (code, reason) => socket.close(code, reason),
    terminate: () => socket.terminate(),
    on: socket.on.bind(socket),
  };
}

function hold(tcp: Writable): void {
  if (held.size === 0) process.nextTick(releaseAll);
  // Or ticks that catch up would pile up messages, and the reader would seem to be behind.
  if (held.has(tcp)) tcp.uncork();
  held.add(tcp);
  tcp.cork();
}

function releaseAll(): void {
  for (const tcp of held) tcp.uncork();
  held.clear();
}

function withHeader(message: Uint8Array): Buffer {
  const whole = Buffer.allocUnsafe(2 + message.length);
  whole[0] = WHOLE_BINARY;
  whole[1] = message.length;
  whole.set(message, 2);
  return whole;
}
