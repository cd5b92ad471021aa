import type { Clock } from '../platform/clock.ts';
import { CLOSE, type CloseReason } from './protocol/messages.ts';
import { type Patience, SERVER_PATIENCE } from './protocol/silence.ts';

/** The part of a `ws` socket that play needs. */
export interface Socket {
  readonly bufferedAmount: number;
  send(data: Uint8Array): void;
  ping(): void;
  close(code: number, reason: string): void;
  terminate(): void;
  on(event: 'message', listener: (data: unknown, isBinary: boolean) => void): unknown;
  on(event: 'pong' | 'close', listener: () => void): unknown;
}

export function closeSocket(socket: Pick<Socket, 'close'>, reason: CloseReason): void {
  socket.close(CLOSE[reason], reason);
}

/** For an owner that must know of silence long before the socket is cut off. */
export interface SilenceWatcher {
  patience: Patience;
  /** At every beat for as long as the silence outlasts that patience. */
  quiet(): void;
  /** A quiet socket has answered after all. */
  heard(): void;
}

const CUT_OFF_MS = SERVER_PATIENCE.beatMs * SERVER_PATIENCE.beats;

/**
 * Pings a socket until it closes, and cuts it off if it stops answering. It is the server's half of
 * the rule for silence. Only a pong shows that both directions work, so messages can stand in for
 * one only during the beats on trust that follow it.
 *
 * Each wait begins only once the event loop has turned. So time in which no answer could have been
 * read, whether the server stalled or a test moved the clock by an hour, costs one beat at most.
 */
export function keepAlive(
  socket: Pick<Socket, 'on' | 'ping' | 'terminate'>,
  clock: Clock,
  watcher?: SilenceWatcher,
): void {
  const { beatMs, beats, beatsOnTrust = 0 } = watcher?.patience ?? SERVER_PATIENCE;
  let unanswered = 0;
  let trustLeft = 0;
  let isTrusted = false;
  let hasSpoken = false;
  let cancel = clock.after(beatMs, beat);

  function beat(): void {
    if (unanswered * beatMs >= CUT_OFF_MS) {
      socket.terminate();
      return;
    }
    isTrusted = hasSpoken && trustLeft > 0;
    trustLeft = isTrusted ? trustLeft - 1 : 0;
    hasSpoken = false;
    unanswered += 1;
    const turn = setImmediate(() => {
      cancel = clock.after(beatMs, beat);
    });
    cancel = () => clearImmediate(turn);
    if (!isTrusted) socket.ping();
    if (unanswered > beats) watcher?.quiet();
  }

  socket.on('message', () => {
    hasSpoken = true;
    if (isTrusted) unanswered = 0;
  });
  socket.on('pong', () => {
    trustLeft = beatsOnTrust;
    const wasQuiet = unanswered > beats;
    unanswered = 0;
    if (wasQuiet) watcher?.heard();
  });
  socket.on('close', () => cancel());
}
