import { SCOREBOARD_MS } from '../../../party/limits.ts';
import type { Clock } from '../../../platform/clock.ts';
import type { Result } from '../rules/result.ts';

/** A match's result, for as long as its scoreboard shows. */
export interface Ending {
  result: Result;
  msLeft(): number;
  cancel(): void;
}

export function beginEnding(result: Result, clock: Clock, expired: () => void): Ending {
  const expiresAtMs = clock.monotonic() + SCOREBOARD_MS;
  return {
    result,
    msLeft: () => expiresAtMs - clock.monotonic(),
    cancel: clock.after(SCOREBOARD_MS, expired),
  };
}
