import type { WebSocket } from 'ws';
import { SERVER_PATIENCE } from '../../arena/protocol/silence.ts';
import type { Clock } from '../../platform/clock.ts';
import { push } from './feed.ts';

/**
 * The rule for silence, for the sockets of rooms' pages. There are thousands and most are idle, so
 * they share one timer, and each costs one exchange a beat: the page's own ping, and its answer.
 * The server pings only a page that has missed a beat, as one does in a hidden tab.
 */
export class Heartbeats {
  readonly #clock: Clock;
  /** How many beats each has been silent for. */
  readonly #silences = new Map<WebSocket, number>();
  #cancel = (): void => {};

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Until it closes. */
  follow(socket: WebSocket): void {
    const heard = (): void => void this.#silences.set(socket, 0);
    if (this.#silences.size === 0) this.#awaitBeat();
    heard();
    socket.on('pong', heard);
    // Script cannot see a websocket's own pings, so the page sends a message, and any answer will do.
    socket.on('message', () => {
      heard();
      push(socket, '');
    });
    socket.on('close', () => {
      this.#silences.delete(socket);
      if (this.#silences.size === 0) this.#cancel();
    });
  }

  #awaitBeat(): void {
    this.#cancel = this.#clock.after(SERVER_PATIENCE.beatMs, () => {
      // Once the event loop has turned, so that a stall of any length is one beat.
      const turn = setImmediate(() => this.#awaitBeat());
      this.#cancel = () => clearImmediate(turn);
      for (const [socket, beats] of this.#silences) {
        this.#silences.set(socket, beats + 1);
        if (beats >= SERVER_PATIENCE.beats) socket.terminate();
        else if (beats > 0) socket.ping();
      }
    });
  }
}
