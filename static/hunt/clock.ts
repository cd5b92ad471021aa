import { minutesAndSeconds } from '../../server/platform/clock.ts';
import { element, runStatus } from './page.ts';

/** The stylesheet colours the clock by these names. The first that fits is used. */
const URGENCIES = [
  { name: 'desperate', underSeconds: 30 },
  { name: 'late', underSeconds: 60 },
];

const timers = new Map<HTMLElement, number>();

export function stopClock(): void {
  for (const timer of timers.values()) clearTimeout(timer);
  timers.clear();
}

/** Counts down the run's clock, and that of each power-up. Only the server ends either. */
export function startClock(): void {
  stopClock();
  if (runStatus() !== 'running') return;
  const clock = element('clock');
  if (!clock.closest('[hidden], [data-waiting]')) countDown(clock);
  element('power-ups').querySelectorAll<HTMLElement>('[role="timer"]').forEach(countDown);
}

/** From the seconds that the server has just put on it. */
function countDown(clock: HTMLElement): void {
  const deadline = performance.now() + Number(clock.dataset.seconds) * 1000;

  function tick(): void {
    const leftMs = Math.max(0, deadline - performance.now());
    const seconds = Math.ceil(leftMs / 1000);
    clock.textContent = minutesAndSeconds(seconds);
    clock.dataset.seconds = String(seconds);
    clock.dataset.urgency = URGENCIES.find((row) => seconds <= row.underSeconds)?.name ?? 'none';
    if (leftMs > 0) timers.set(clock, window.setTimeout(tick, leftMs % 1000 || 1000));
  }

  tick();
}
