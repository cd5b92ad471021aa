/** A clock that moves only when told to, running the timers that fall due on the way. */
export function manualClock(start = '2026-10-28T20:00:00Z') {
  let epoch = Date.parse(start);
  const timers = new Set();
  let elapsed = 0;

  const firstDueBy = (limit) =>
    [...timers].filter(({ at }) => at <= limit).sort((a, b) => a.at - b.at)[0];

  return {
    now: () => epoch + Math.floor(elapsed),
    monotonic: () => elapsed,
    after(delayMs, task) {
      // Like Node's own timers, none is shorter than a millisecond.
      const timer = { at: elapsed + Math.max(1, delayMs), task };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    advance(ms) {
      const target = elapsed + ms;
      for (let timer = firstDueBy(target); timer; timer = firstDueBy(target)) {
        timers.delete(timer);
        elapsed = Math.max(elapsed, timer.at);
        timer.task();
      }
      elapsed = target;
    },
    /** The host's clock is set, forwards or back. No time passes. */
    stepWallClock(ms) {
      epoch += ms;
    },
    /** The process stands still, and then its overdue timers all run late. */
    freeze(ms) {
      elapsed += ms;
      this.advance(0);
    },
  };
}
