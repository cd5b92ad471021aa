import type { Content } from '../content/content.ts';
import type { Run } from '../run.ts';
import { HAPPENINGS } from './happenings.ts';

/** Stops at every whole second, so the same things happen however the time is sliced. */
export function passTime(content: Content, run: Run, ms: number): void {
  const untilMs = run.elapsedMs + Math.round(ms);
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
