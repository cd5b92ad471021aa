import type { Content } from '../content/content.ts';
import type { Run } from '../run.ts';
import { HAPPENINGS } from './happenings.ts';

/** No curfew ends an untimed run, so one left for a month must not replay the month. */
const MAX_UNTIMED_GAP_MS = 600_000;

/** Stops at every whole second, so the same things happen however the time is sliced. */
export function passTime(content: Content, run: Run, ms: number): void {
  const untilMs = run.elapsedMs + Math.round(run.untimed ? Math.min(ms, MAX_UNTIMED_GAP_MS) : ms);
  while (run.elapsedMs < untilMs && !run.paused && !run.ended) {
    const nextSecondMs = (Math.floor(run.elapsedMs / 1000) + 1) * 1000;
    run.elapsedMs = Math.min(nextSecondMs, untilMs);
    if (run.elapsedMs < nextSecondMs) return;
    for (const happening of HAPPENINGS) {
      if (!run.ended) happening({ content, run });
    }
  }
}

export function pauseRun(run: Run): void {
  run.paused = !run.ended;
}

export function resumeRun(run: Run): void {
  run.paused = false;
}
