/** Dates are written `2026-10-31`, so they compare as text. Only `Calendar` knows of time zones. */
import type { Clock } from './clock.ts';

export const DAY_MS = 86_400_000;

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY_MS;
}

export function mondayOf(date: string): string {
  return addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
}

/** Intl also takes abbreviations that are not IANA's, and reads BST as Bangladesh's. */
const ABBREVIATION = /^(?!GMT|UCT|[CEMW]ET|[EHM]ST)[A-Z]{2}T$/i;

/** The standard spelling of an IANA name, if it is one. */
export function zoneNamed(typed: string): string | undefined {
  if (!/^[a-z]/i.test(typed) || ABBREVIATION.test(typed)) return undefined;
  try {
    return formatIn(typed.replaceAll(' ', '_'), {}).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

export interface ZoneChange {
  since: number;
  zone: string;
}

/** A stretch of time in one zone. */
interface Era extends ZoneChange {
  dates: Intl.DateTimeFormat;
  /** The date that had been reached when it began, or blank for the first. */
  dateReached: string;
}

const DATE = { year: 'numeric', month: '2-digit', day: '2-digit' } as const;
const TIME = { hour: '2-digit', minute: '2-digit', timeZoneName: 'short' } as const;

/**
 * The arcade's days. A moment is dated by the zone that was set at the time, so a change of zone
 * moves no score to another day. Nor does the date ever go back: it waits for the new zone.
 */
export class Calendar {
  /** As it follows "midnight": "UTC", or "Central European Time". */
  readonly zoneTitle: string;
  readonly #clock: Clock;
  readonly #eras: [Era, ...Era[]];
  readonly #times: Intl.DateTimeFormat;
  readonly #disrupted = new Set<string>();

  /** `changes` are oldest first, and UTC comes before them. */
  constructor(clock: Clock, changes: readonly ZoneChange[] = []) {
    this.#clock = clock;
    this.#eras = [{ since: 0, zone: 'UTC', dates: formatIn('UTC', DATE), dateReached: '' }];
    for (const { since, zone } of changes) {
      const dateReached = this.dateOf(since);
      this.#eras.push({ since, zone, dates: formatIn(zone, DATE), dateReached });
      for (let date = dateReached; date <= this.dateOf(since); date = addDays(date, 1)) {
        this.#disrupted.add(date);
      }
    }
    const zone = changes.at(-1)?.zone ?? 'UTC';
    this.#times = formatIn(zone, { ...DATE, ...TIME });
    const { timeZoneName } = partsOf(formatIn(zone, { timeZoneName: 'longGeneric' }), clock.now());
    this.zoneTitle = zone === 'UTC' ? zone : (timeZoneName ?? zone);
  }

  today(): string {
    return this.dateOf(this.#clock.now());
  }

  dateOf(time: number): string {
    const { dates, dateReached } =
      this.#eras.findLast(({ since }) => since <= time) ?? this.#eras[0];
    const { year, month, day } = partsOf(dates, time);
    const date = `${year}-${month}-${day}`;
    return date < dateReached ? dateReached : date;
  }

  /** A date's first moment. It is searched for, since a zone may skip midnight or have two. */
  startOf(date: string): number {
    let [before, start] = [Date.parse(date) - DAY_MS, Date.parse(date) + DAY_MS];
    while (start - before > 1) {
      const middle = Math.floor((before + start) / 2);
      if (this.dateOf(middle) < date) before = middle;
      else start = middle;
    }
    return start;
  }

  /** Whether a change of zone may have cut this date short, or skipped it. */
  wasDisrupted(date: string): boolean {
    return this.#disrupted.has(date);
  }

  /** In the present zone: "2026-10-28 21:00 CET". */
  timeOf(time: number): string {
    const { year, month, day, hour, minute, timeZoneName } = partsOf(this.#times, time);
    return `${year}-${month}-${day} ${hour}:${minute} ${timeZoneName}`;
  }
}

function formatIn(timeZone: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat('en-GB', { ...options, timeZone });
}

function partsOf(
  format: Intl.DateTimeFormat,
  time: number,
): Partial<Record<Intl.DateTimeFormatPartTypes, string>> {
  return Object.fromEntries(format.formatToParts(time).map(({ type, value }) => [type, value]));
}
