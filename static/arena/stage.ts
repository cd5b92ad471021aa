import type { Point } from '../../server/games/kit/geometry.ts';
import { enableMuteButton, Speaker } from '../portal/sound/speaker.ts';

interface Stage {
  /** How many of the page's pixels one of the play area's takes up. */
  scale(): number;
  /** Where a pointer is, in the play area's own pixels. */
  toArena(clientX: number, clientY: number): Point;
}

/**
 * Keeps a play area of fixed size as large as its parent allows, and centred in it. `marginPx` of
 * scenery round the area stays in sight too. The area must be positioned at the parent's top left.
 */
export function createStage(
  area: HTMLElement,
  size: { widthPx: number; heightPx: number; marginPx: number },
): Stage {
  const frame = area.parentElement;
  if (!frame) throw new Error('A play area needs a parent to fit');
  let scale = 1;
  let left = 0;
  let top = 0;

  // Scenery that starts on a whole pixel is copied to the screen; otherwise it is resampled.
  const centred = (framePx: number, areaPx: number): number => {
    const margin = size.marginPx * scale;
    return Math.round((framePx - areaPx * scale) / 2 - margin) + margin;
  };

  const rescale = (): void => {
    const { clientWidth, clientHeight } = frame;
    if (clientWidth === 0 || clientHeight === 0) return;
    scale = Math.min(
      clientWidth / (size.widthPx + 2 * size.marginPx),
      clientHeight / (size.heightPx + 2 * size.marginPx),
    );
    left = centred(clientWidth, size.widthPx);
    top = centred(clientHeight, size.heightPx);
    area.style.transform = `translate(${left}px,${top}px) scale(${scale})`;
  };

  area.style.transformOrigin = '0 0';
  rescale();
  new ResizeObserver(rescale).observe(frame);

  return {
    scale: () => scale,
    toArena(clientX: number, clientY: number): Point {
      const origin = frame.getBoundingClientRect();
      return { x: (clientX - origin.x - left) / scale, y: (clientY - origin.y - top) / scale };
    },
  };
}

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
