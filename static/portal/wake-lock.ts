/**
 * Keeps the screen on until `signal` aborts. It does nothing over plain HTTP, where browsers offer
 * no wake lock, or if the device refuses, as it may to save its battery.
 */
export function keepScreenOn(signal?: AbortSignal): void {
  if (!('wakeLock' in navigator)) return;

  async function acquire(): Promise<void> {
    if (document.hidden) return;
    const lock = await navigator.wakeLock.request('screen').catch(() => undefined);
    if (signal?.aborted) await lock?.release();
    else signal?.addEventListener('abort', () => lock?.release());
  }

  // The browser takes the lock away whenever the page is hidden.
  document.addEventListener('visibilitychange', acquire, { signal });
  void acquire();
}
