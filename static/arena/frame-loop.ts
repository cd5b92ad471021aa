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
