import { runStatus } from './dom.ts';
import { addressOf, beginShowing, currentWatcher } from './exchange.ts';
import type { Outbox } from './outbox.ts';

/** Has the server stop the clock for as long as the page is hidden or closed. */
export function reportVisibility(outbox: Outbox): void {
  function report(): void {
    if (runStatus() === 'over') return;
    if (!document.hidden) {
      beginShowing();
      outbox.send('visibility', { watcher: currentWatcher(), visible: 'true' });
      return;
    }
    const farewell = { watcher: currentWatcher(), visible: 'false' };
    void fetch(addressOf('visibility'), {
      method: 'POST',
      body: new URLSearchParams(farewell),
      redirect: 'manual',
      keepalive: true,
    }).catch(() => outbox.send('visibility', farewell));
    // Whatever is still on its way would start the clock again.
    if (outbox.isBusy) outbox.send('visibility', farewell);
  }

  document.addEventListener('visibilitychange', report);
  report();
}
