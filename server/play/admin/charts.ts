import type { ScoreBand, TotalStore } from '../../../db/totals.ts';

const DAY_MS = 86_400_000;
const DAYS_SHOWN = 30;
const MAX_BINS = 10;
const MAX_GRIDLINES = 4;

interface Chart {
  total: number;
  /** The counts to draw lines at, from 0 to the top of the chart. */
  gridlines: number[];
}

export interface PlaysChart extends Chart {
  /** Oldest first, ending today. */
  days: { date: string; byGame: Record<string, number>; total: number }[];
}

export interface SpreadChart extends Chart {
  /** Both ends are included. */
  bins: { from: number; to: number; scores: number }[];
}

export function playsPerDay(totals: TotalStore, now: number): PlaysChart {
  const firstDay = Math.floor(now / DAY_MS) - DAYS_SHOWN + 1;
  const counts = totals.playsSince(firstDay);
  const days = Array.from({ length: DAYS_SHOWN }, (_, index) => {
    const played = counts.filter(({ day }) => day === firstDay + index);
    return {
      date: new Date((firstDay + index) * DAY_MS).toISOString().slice(0, 10),
      byGame: Object.fromEntries(played.map(({ game, plays }) => [game, plays])),
      total: sum(played.map(({ plays }) => plays)),
    };
  });
  return { days, ...chartOf(days.map(({ total }) => total)) };
}

/** With so few bins of a round width, no band straddles two of them, so the counts are exact. */
export function scoreSpread(bands: readonly ScoreBand[]): SpreadChart {
  const highest = bands.at(-1)?.band ?? 0;
  const width = roundStep((highest + 1) / MAX_BINS);
  const bins = Array.from({ length: Math.floor(highest / width) + 1 }, (_, index) => ({
    from: index * width,
    to: (index + 1) * width - 1,
    scores: sum(
      bands.filter(({ band }) => Math.floor(band / width) === index).map(({ scores }) => scores),
    ),
  }));
  return { bins, ...chartOf(bins.map(({ scores }) => scores)) };
}

function chartOf(counts: number[]): Chart {
  const tallest = Math.max(1, ...counts);
  const step = roundStep(tallest / MAX_GRIDLINES);
  const gridlines = Array.from({ length: Math.ceil(tallest / step) + 1 }, (_, line) => line * step);
  return { total: sum(counts), gridlines };
}

/** The least of 1, 2, 5, 10, 20, 50 and so on that is not below `least`. */
function roundStep(least: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((candidate) => candidate >= least);
    if (step) return step;
  }
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
