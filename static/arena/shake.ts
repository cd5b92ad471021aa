import { modeIsOn } from './comfort-mode.ts';

const JOLT_MS = 25;

/**
 * Jolts an element about at random, by `reachPx` at first and then less. It jumps between whole
 * pixels, so that scenery is copied and not resampled. Under reduced motion it does nothing.
 */
export function shake(element: HTMLElement, reachPx: number, durationMs: number): void {
  if (modeIsOn('reduced-motion')) return;
  const count = Math.ceil(durationMs / JOLT_MS);
  const jolts = Array.from({ length: count }, (_, index) => {
    const angle = 2 * Math.PI * Math.random();
    const awayPx = reachPx * (1 - (index / count) ** 2);
    const [x, y] = [Math.trunc(Math.cos(angle) * awayPx), Math.trunc(Math.sin(angle) * awayPx)];
    return { translate: `${x}px ${y}px`, easing: 'step-end' };
  });
  element.animate([...jolts, { translate: '0 0' }], durationMs);
}
