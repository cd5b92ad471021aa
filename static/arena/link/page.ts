import type { Link } from './link.ts';

export function socketTo(path: string): WebSocket {
  const url = new URL(path, location.href);
  url.protocol = url.protocol.replace('http', 'ws');
  return new WebSocket(url);
}

/** Checks the link whenever the network changes or the page comes back, until `signal` aborts. */
export function followPage(link: Link<unknown>, signal?: AbortSignal): void {
  for (const change of ['online', 'offline']) {
    addEventListener(change, () => link.check(), { signal });
  }
  document.addEventListener(
    'visibilitychange',
    () => {
      if (!document.hidden) link.reclaim();
    },
    { signal },
  );
  signal?.addEventListener('abort', () => link.close());
}

/**
 * Call as a page begins to say that its link is lost. Nothing can be drawn over a modal dialog, and
 * none of them holds anything unsaved.
 */
export function clearWayForMessage(): void {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}
