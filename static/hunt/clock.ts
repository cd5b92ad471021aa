import { minutesAndSeconds } from '../../server/platform/clock.ts';
import { element, runStatus } from './page.ts';

/** The stylesheet colours the clock by these names. The first that fits is used. */
const URGENCIES = [
  { name: 'desperate', underSeconds: 30 },
  { name: 'late', underSeconds: 60 },
];

let timer: number | undefined;

export function stopClock(): void {
  clearTimeout(timer);
}

/** Counts down from the seconds that the server has just put on the clock. Only the server ends a run. */
export function startClock(): void {
  const clock = element('clock');
  const deadline = performance.now() + Number(clock.dataset.seconds) * 1000;

  function tick(): void {
    const leftMs = Math.max(0, deadline - performance.now());
    const seconds = Math.ceil(leftMs / 1000);
    clock.textContent = minutesAndSeconds(seconds);
    clock.dataset.seconds = String(seconds);
    clock.dataset.urgency = URGENCIES.find((row) => seconds <= row.underSeconds)?.name ?? 'none';
    if (leftMs > 0) timer = window.setTimeout(tick, leftMs % 1000 || 1000);
  }

  stopClock();
  if (runStatus() === 'running' && !clock.closest('[hidden], [data-waiting]')) tick();
}
