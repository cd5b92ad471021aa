import type { LinkState } from './arena-socket.ts';
import { Sprite } from './sprite.ts';

const SLOW_PING_MS = 150;

/**
 * Shows a link's ping in `.hud-ping`, and its state as one of the messages of
 * views/shared/link-status.eta and in the root's `data-link`. Cheap enough to call every frame.
 */
export function createLinkStatus(
  root: HTMLElement,
): (state: LinkState, pingMs: number | undefined) => void {
  const page = new Sprite(root);
  const ping = page.part('.hud-ping');
  const messages = page.parts('[data-connection]');

  return (state, pingMs) => {
    const shown = state === 'reconnecting' && !navigator.onLine ? 'offline' : state;
    page.attribute('data-link', shown);
    for (const message of messages) message.show(message.element.dataset.connection === shown);
    ping.text(pingMs === undefined ? '' : `${pingMs} ms`);
    ping.attribute('data-slow', pingMs !== undefined && pingMs > SLOW_PING_MS);
  };
}
