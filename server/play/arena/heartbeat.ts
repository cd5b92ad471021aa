import type { Clock } from '../../clock.ts';
import type { Socket } from './socket.ts';

export const HEARTBEAT_MS = 3000;
export const MAX_UNANSWERED_PINGS = 3;

/**
 * Pings a socket until it closes, and cuts it off if it stops answering.
 *
 * Silence is counted in pings, not seconds, and each wait begins only once the event loop has
 * turned. So time in which no answer could have been read, whether the server stalled or a test
 * moved the clock by an hour, costs a socket one ping at most.
 */
export function keepAlive(socket: Pick<Socket, 'on' | 'ping' | 'terminate'>, clock: Clock): void {
  let unanswered = 0;
  let cancel = clock.after(HEARTBEAT_MS, beat);

  function beat(): void {
    if (unanswered >= MAX_UNANSWERED_PINGS) {
      socket.terminate();
      return;
    }
    unanswered += 1;
    const turn = setImmediate(() => {
      cancel = clock.after(HEARTBEAT_MS, beat);
    });
    cancel = () => clearImmediate(turn);
    socket.ping();
  }

  socket.on('pong', () => {
    unanswered = 0;
  });
  socket.on('close', () => cancel());
}
