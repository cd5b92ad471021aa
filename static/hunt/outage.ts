import { HUNT_PATIENCE, longestSilenceMs } from '../../server/arena/protocol/silence.ts';
import { stopClock } from './clock.ts';
import { element, runStatus } from './dom.ts';

/** The server stops the run's clock after this long without a word, so the page does too. */
export const SILENCE_MS = longestSilenceMs(HUNT_PATIENCE);

/** It outlasts the silence that follows "restarting". */
let reason: string | undefined;
let hasStoppedClock = false;
let silenceTimer: number | undefined;

/** Keeps the sentence of a refusal that will pass. A proxy's error page has none. */
export function noteReason(html: string): void {
  const answer = new DOMParser().parseFromString(html, 'text/html');
  reason = answer.querySelector('.toast--error')?.textContent ?? reason;
}

/** Call whenever the server has answered, and when the page comes into sight. */
export function noteContact(): void {
  reason = undefined;
  hasStoppedClock = false;
  element('offline').hidden = true;
  clearTimeout(silenceTimer);
  silenceTimer = window.setTimeout(() => {
    if (document.hidden || runStatus() !== 'running') return;
    stopClock();
    hasStoppedClock = !element('clock').closest('[hidden]');
    showOutage();
  }, SILENCE_MS);
}

/** The run is gone or the player has signed out, so the page will ask no more. */
export function noteEndOfContact(): void {
  clearTimeout(silenceTimer);
  stopClock();
}

export function showOutage(): void {
  const cause = reason ?? 'Cannot reach the arcade.';
  const text = hasStoppedClock ? `${cause} The clock has stopped.` : cause;
  // Writing the same words again would have a screen reader repeat them.
  if (element('outage').textContent !== text) element('outage').textContent = text;
  element('offline').hidden = false;
}
