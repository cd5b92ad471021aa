import { openMenu } from '../portal/input/menu.ts';
import type { LinkState } from './link/link.ts';
import { clearWayForMessage } from './link/page.ts';
import { Sprite } from './sprite.ts';

/** What the page says of its link. */
export type LinkNews = LinkState | 'quiet' | 'offline';

const SLOW_PING_MS = 150;
const MENU_OPENERS = '[data-menu-toggle], [data-gadget-menu]';

function isDown(news: LinkNews): boolean {
  return news !== 'live' && news !== 'connecting';
}

/**
 * Shows a link's ping in `.hud-ping`, and its news as one of the messages of
 * views/arena/link-status.eta and in the root's `data-link`. While the root has `data-link-down`,
 * the game's menus give way to the message. Cheap enough to call every frame.
 */
export function createLinkStatus(
  root: HTMLElement,
): (news: LinkNews, pingMs: number | undefined) => void {
  const page = new Sprite(root);
  const ping = page.part('.hud-ping');
  const messages = page.parts('[data-connection]');
  let wasLost = false;

  return (news, pingMs) => {
    const isLost = isDown(news) && news !== 'quiet';
    if (isLost && !wasLost) clearWayForMessage();
    wasLost = isLost;
    page.attribute('data-link', news);
    page.attribute('data-link-down', isDown(news));
    for (const message of messages) message.show(message.element.dataset.connection === news);
    ping.text(pingMs === undefined ? '' : `${pingMs} ms`);
    ping.attribute('data-slow', pingMs !== undefined && pingMs > SLOW_PING_MS);
  };
}

/**
 * Menus work by requests, which need no socket, and every key or button for one ends in a click.
 * A page whose link is down may still pause, but must not resume a game that it cannot show.
 * A replaced page may do neither.
 */
export function guardMenus(news: () => LinkNews, signal: AbortSignal): void {
  const clicked = (event: MouseEvent): void => {
    if (!(event.target instanceof Element && event.target.closest(MENU_OPENERS))) return;
    if (news() === 'replaced' || (isDown(news()) && openMenu())) event.stopImmediatePropagation();
  };
  addEventListener('click', clicked, { capture: true, signal });
}
