import { mondayOf } from '../../platform/calendar.ts';

export const PERIODS = ['today', 'week', 'all'] as const;

export type Period = (typeof PERIODS)[number];

/** The first date of the day or week that holds `date`. Weeks begin on Monday. */
export function firstDateOf(period: Period, date: string): string {
  return period === 'week' ? mondayOf(date) : date;
}

/** The stored key of the day or week that holds `date`. */
export function periodKey(period: Period, date: string): string {
  if (period === 'all') return period;
  return `${period === 'today' ? 'day' : 'week'}:${firstDateOf(period, date)}`;
}

const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

/** What players call a day or week other than the present one, such as "week of 26 Oct 2026". */
export function periodTitle(period: Period, date: string): string {
  const title = dates.format(new Date(firstDateOf(period, date)));
  return period === 'week' ? `week of ${title}` : title;
}
