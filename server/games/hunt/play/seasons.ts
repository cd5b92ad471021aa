import { DAY_MS } from '../../../platform/calendar.ts';
import type { Season } from '../houses/built-in.ts';

const DECEMBER = 11;
const EASTER_DAYS = { before: 14, after: 7 };

export function seasonOn(day: string): Season | undefined {
  const date = new Date(day);
  if (date.getUTCMonth() === DECEMBER) return 'christmas';
  const days = (date.getTime() - easterSundayOf(date.getUTCFullYear())) / DAY_MS;
  return days >= -EASTER_DAYS.before && days <= EASTER_DAYS.after ? 'easter' : undefined;
}

/** The Gregorian computus, in Lichtenberg's form of Gauss's method. */
export function easterSundayOf(year: number): number {
  const century = Math.floor(year / 100);
  const droppedLeapDays = Math.floor((3 * century + 3) / 4);
  const moonShift = 15 + droppedLeapDays - Math.floor((8 * century + 13) / 25);
  const cycle = year % 19;
  const moon = (19 * cycle + moonShift) % 30;
  // These three are days of March, and run on past its end.
  const fullMoon = 21 + moon - Math.floor((moon + Math.floor(cycle / 11)) / 29);
  const firstSunday = 7 - ((year + Math.floor(year / 4) + 2 - droppedLeapDays) % 7);
  const easter = fullMoon + 7 - ((fullMoon - firstSunday) % 7);
  return Date.UTC(year, 2, easter);
}
