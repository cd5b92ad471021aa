import { systemClock } from '../../../server/clock.ts';
import type { ArenaWire } from '../../../server/games/kit/arena-game.ts';
import { ArenaSocket, type LinkListener } from './arena-socket.ts';

/** Links this page to an arena until `signal` aborts, and checks the link whenever the page returns. */
export function openLink<Input, View>(
  url: string,
  wire: ArenaWire<Input, View>,
  listener: LinkListener<View>,
  signal: AbortSignal,
): ArenaSocket<Input, View> {
  const link = new ArenaSocket(() => new WebSocket(url), wire, systemClock, listener);
  addEventListener('online', () => link.check(), { signal });
  document.addEventListener('visibilitychange', () => document.hidden || link.check(), { signal });
  signal.addEventListener('abort', () => link.close());
  return link;
}
