/** The time. Tests move theirs by hand. */
export interface Clock {
  /** Milliseconds since 1970, for anything stored or shown. */
  now(): number;
  /** Milliseconds that never jump, for measuring intervals. */
  monotonic(): number;
  /** Runs `task` once, later. The returned function cancels it. */
  after(delayMs: number, task: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  monotonic: () => performance.now(),
  after(delayMs, task) {
    const timer = setTimeout(task, delayMs);
    return () => clearTimeout(timer);
  },
};
