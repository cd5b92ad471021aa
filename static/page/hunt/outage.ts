import { element } from './dom.ts';

/** It outlasts the silence that follows "restarting". */
let reason: string | undefined;

/** Keeps the sentence of a refusal that will pass. A proxy's error page has none. */
export function noteReason(html: string): void {
  const answer = new DOMParser().parseFromString(html, 'text/html');
  reason = answer.querySelector('.toast--error')?.textContent ?? reason;
}

export function showOutage(isOut: boolean): void {
  if (!isOut) reason = undefined;
  const text = reason ?? 'Cannot reach the arcade.';
  // Writing the same words again would have a screen reader repeat them.
  if (element('outage').textContent !== text) element('outage').textContent = text;
  element('offline').hidden = !isOut;
}
