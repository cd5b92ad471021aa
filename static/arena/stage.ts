import { enableMuteButton, Speaker } from '../portal/sound/speaker.ts';

const JOLT_MS = 25;

/**
 * Jolts an element about at random, by `reachPx` at first and then less. It jumps between whole
 * pixels, so that scenery is copied and not resampled. Under reduced motion it does nothing.
 */
export function shake(element: HTMLElement, reachPx: number, durationMs: number): void {
  if (isModeOn('reduced-motion')) return;
  const count = Math.ceil(durationMs / JOLT_MS);
  const jolts = Array.from({ length: count }, (_, index) => {
    const angle = 2 * Math.PI * Math.random();
    const awayPx = reachPx * (1 - (index / count) ** 2);
    const [x, y] = [Math.trunc(Math.cos(angle) * awayPx), Math.trunc(Math.sin(angle) * awayPx)];
    return { translate: `${x}px ${y}px`, easing: 'step-end' };
  });
  element.animate([...jolts, { translate: '0 0' }], durationMs);
}

/** Reads the attribute that the stylesheets follow, so that script and CSS never disagree. */
export function isModeOn(mode: 'reduced-motion' | 'sound-visualisation'): boolean {
  return document.documentElement.hasAttribute(`data-${mode}`);
}

/** One for the page, so that a click in a lobby has started the audio before the countdown. */
const speaker = new Speaker();

/** Enables the mute button in `root`, and starts the page's speaker if the browser allows it yet. */
export function startSound(root: HTMLElement, signal: AbortSignal): Speaker {
  for (const button of root.querySelectorAll<HTMLElement>('.mute'))
    enableMuteButton(button, signal);
  speaker.wake();
  return speaker;
}

/** Calls `frame` before every repaint, on the clock of `performance.now()`, until `signal` aborts. */
export function runFrames(
  frame: (nowMs: number, elapsedMs: number) => void,
  signal: AbortSignal,
): void {
  let previousMs: number | undefined;
  const run = (nowMs: number): void => {
    if (signal.aborted) return;
    requestAnimationFrame(run);
    const elapsedMs = nowMs - (previousMs ?? nowMs);
    previousMs = nowMs;
    frame(nowMs, elapsedMs);
  };
  requestAnimationFrame(run);
}
