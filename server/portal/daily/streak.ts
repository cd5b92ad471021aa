import { addDays } from '../../platform/calendar.ts';

/** Days in a row on which a player finished their try at a game's daily challenge. */
export interface Streak {
  /** It stands until a whole day has been missed. */
  current: number;
  best: number;
  includesToday: boolean;
}

/** `days` are dates, oldest first. Missing a day that `isExcused` breaks no streak. */
export function streakOf(
  days: readonly string[],
  today: string,
  isExcused: (day: string) => boolean = () => false,
): Streak {
  function missesNone(day: string, later: string): boolean {
    const next = addDays(day, 1);
    return next >= later || (isExcused(next) && missesNone(next, later));
  }

  let [length, best] = [0, 0];
  let last: string | undefined;
  for (const day of days) {
    length = last && missesNone(last, day) ? length + 1 : 1;
    best = Math.max(best, length);
    last = day;
  }
  const current = last && missesNone(last, today) ? length : 0;
  return { current, best, includesToday: last === today };
}
