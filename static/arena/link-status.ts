import { activeMenu, MENU_OPENERS } from '../portal/input/page-state.ts';
import { closeDialogs, type LinkState } from './link.ts';
import { createSwitch, Sprite } from './sprite.ts';

/** The link's state, or one of two finer cases that have messages of their own. */
export type LinkStatus = LinkState | 'quiet' | 'offline';

const SLOW_PING_MS = 150;

function isDown(status: LinkStatus): boolean {
  return status !== 'live' && status !== 'connecting';
}

/**
 * Shows a link's ping in `.hud-ping`, and its status as one of the messages of
 * views/arena/link-status.eta and in the root's `data-link`. While the root has `data-link-down`,
 * the game's menus give way to the message. A solo player has nobody to compare a ping with, and is
 * told only when it is slow. Cheap enough to call every frame.
 */
export function createLinkStatus(
  root: HTMLElement,
  isSolo: boolean,
): (status: LinkStatus, pingMs: number | undefined) => void {
  const page = new Sprite(root);
  const ping = page.part('.hud-ping');
  const showMessage = createSwitch(page, 'connection');
  let wasLost = false;

  return (status, pingMs) => {
    const isLost = isDown(status) && status !== 'quiet';
    if (isLost && !wasLost) closeDialogs();
    wasLost = isLost;
    page.attribute('data-link', status);
    page.attribute('data-link-down', isDown(status));
    showMessage(status);
    const isSlow = pingMs !== undefined && pingMs > SLOW_PING_MS;
    if (isSolo || pingMs === undefined) ping.text(isSlow ? 'Lag' : '');
    else ping.text(`${pingMs} ms`);
    ping.attribute('data-slow', isSlow);
  };
}

/**
 * Menus work by HTTP requests, which need no socket, and every key for one clicks its button.
 * A page whose link is down may still pause, but must not resume a game that it cannot show.
 * A replaced page may do neither.
 */
export function guardMenus(status: () => LinkStatus, signal: AbortSignal): void {
  const clicked = (event: MouseEvent): void => {
    if (!(event.target instanceof Element && event.target.closest(MENU_OPENERS))) return;
    if (status() === 'replaced' || (isDown(status()) && activeMenu()))
      event.stopImmediatePropagation();
  };
  addEventListener('click', clicked, { capture: true, signal });
}
