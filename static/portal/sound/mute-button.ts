import { comfort, setComfort, watchComfort } from '../comfort/settings.ts';

/** Makes a toggle of a button. It is served hidden, since there is no sound without a script. */
export function enableMuteButton(button: HTMLElement, signal?: AbortSignal): void {
  button.hidden = false;
  button.addEventListener('click', () => setComfort({ muted: !comfort().muted }));
  // A click leaves the focus where it was, or the next Space would toggle the sound again.
  button.addEventListener('mousedown', (event) => event.preventDefault());
  const stop = watchComfort(({ muted }) => button.setAttribute('aria-pressed', String(muted)));
  signal?.addEventListener('abort', stop);
}
