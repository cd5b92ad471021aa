import { keepScreenOn } from '../portal/wake-lock.ts';
import { runStatus } from './page.ts';
import { lastReplyNumber } from './transcript.ts';

/** An untimed hunt that has been put down must not flatten the battery. */
const IDLE_MS = 5 * 60_000;

/** Keeps the screen on while the hunt runs, so that it does not dim over a riddle. */
export function keepScreenOnInPlay(): void {
  let turn: string | undefined;
  let awake: AbortController | undefined;
  let idleTimer: number | undefined;

  function follow(): void {
    const now = `${runStatus()} ${lastReplyNumber()}`;
    if (now === turn) return;
    turn = now;
    clearTimeout(idleTimer);
    awake?.abort();
    if (runStatus() !== 'running') return;
    awake = new AbortController();
    keepScreenOn(awake.signal);
    idleTimer = window.setTimeout(() => awake?.abort(), IDLE_MS);
  }

  document.addEventListener('htmx:after:swap', follow);
  follow();
}
