const DAY_MS = 86_400_000;

export const PERIODS = ['today', 'week', 'all'] as const;

export type Period = (typeof PERIODS)[number];

export function utcDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Names the day or week that holds `time`. Days are UTC, and weeks begin on Monday. */
export function periodKey(period: Period, time: number): string {
  switch (period) {
    case 'today':
      return `day:${utcDate(time)}`;
    case 'week': {
      const daysSinceMonday = (new Date(time).getUTCDay() + 6) % 7;
      return `week:${utcDate(time - daysSinceMonday * DAY_MS)}`;
    }
    case 'all':
      return 'all';
  }
}
