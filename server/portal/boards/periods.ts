export const DAY_MS = 86_400_000;

export const PERIODS = ['today', 'week', 'all'] as const;

export type Period = (typeof PERIODS)[number];

export function utcDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** When the day or week that holds `time` began. Days are UTC, and weeks begin on Monday. */
export function periodStart(period: Period, time: number): number {
  if (period === 'all') return 0;
  const daysBack = period === 'week' ? (new Date(time).getUTCDay() + 6) % 7 : 0;
  return (Math.floor(time / DAY_MS) - daysBack) * DAY_MS;
}

/** The stored key of the day or week that holds `time`. */
export function periodKey(period: Period, time: number): string {
  if (period === 'all') return period;
  return `${period === 'today' ? 'day' : 'week'}:${utcDate(periodStart(period, time))}`;
}

const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

/** What players call a day or week other than the present one, such as "week of 26 Oct 2026". */
export function periodTitle(period: Period, time: number): string {
  return `${period === 'week' ? 'week of ' : ''}${dates.format(periodStart(period, time))}`;
}
