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

/** 125 becomes "2:05". A part of a second counts as a whole one, as on a countdown. */
export function minutesAndSeconds(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

// Marked pure, so that an arena's bundle drops it and never loads the calendars behind it.
const DAYS = /* @__PURE__ */ new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  timeZone: 'UTC',
});

/** "2026-10-28" is "28 Oct". */
export function dayAndMonth(isoDate: string): string {
  return DAYS.format(new Date(isoDate));
}
