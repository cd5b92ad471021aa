import { DAY_MS } from '../boards/periods.ts';

/** Days in a row on which a player finished their try at a game's daily challenge. */
export interface Streak {
  /** It stands until a whole day has been missed. */
  current: number;
  best: number;
  includesToday: boolean;
}

/** `days` are dates, oldest first. Only the calendar is used, not the hour at which a day turns. */
export function streakOf(days: readonly string[], today: string): Streak {
  const daysSince = (day: string, later: string): number =>
    (Date.parse(later) - Date.parse(day)) / DAY_MS;
  let [length, best] = [0, 0];
  let last: string | undefined;
  for (const day of days) {
    length = last && daysSince(last, day) === 1 ? length + 1 : 1;
    best = Math.max(best, length);
    last = day;
  }
  const current = last && daysSince(last, today) <= 1 ? length : 0;
  return { current, best, includesToday: last === today };
}
