import { setImmediate as nextTurn } from 'node:timers/promises';
import type { TotalStore } from '../../../db/portal/totals.ts';
import { addDays, type Calendar } from '../../platform/calendar.ts';
import type { AdminFigure, Catalogue } from '../catalogue.ts';
import type { GameId, GameListing } from '../listing.ts';

const DAYS_SHOWN = 30;
const MAX_BINS = 10;
const MAX_GRIDLINES = 4;

interface Chart {
  total: number;
  /** The counts to draw lines at, from 0 to the top of the chart. */
  gridlines: number[];
}

interface PlaysChart extends Chart {
  /** Oldest first, ending today. */
  days: { date: string; byGame: Record<string, number>; total: number }[];
}

interface SpreadChart extends Chart {
  /** Both ends are included. */
  bins: { from: number; to: number; scores: number }[];
}

export interface Overview {
  playerCount: number;
  openRooms: number;
  peopleInRooms: number;
  /** From the tabs that are plugged in. */
  figures: AdminFigure[];
  plays: PlaysChart;
  spreads: (SpreadChart & { game: GameListing })[];
}

interface Services {
  totals: TotalStore;
  calendar: Calendar;
  catalogue: Catalogue;
}

/** The figures and charts on the admin's first page. */
export class Charts {
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  async overview(): Promise<Overview> {
    const { totals, calendar, catalogue } = this.#services;
    const spreads: Overview['spreads'] = [];
    for (const game of catalogue.listings) {
      spreads.push({ game, ...(await scoreSpread(totals, game.id)) });
    }
    const games = catalogue.listings.map(({ id }) => id);
    const plays = await playsPerDay(totals, games, calendar);
    const figures = catalogue.adminTabs.flatMap((tab) => tab.figures?.() ?? []);
    return { ...catalogue.rooms.totals(), playerCount: totals.players(), figures, plays, spreads };
  }
}

export async function playsPerDay(
  totals: TotalStore,
  games: readonly GameId[],
  calendar: Calendar,
): Promise<PlaysChart> {
  const days: PlaysChart['days'] = [];
  const today = calendar.today();
  for (let daysAgo = DAYS_SHOWN - 1; daysAgo >= 0; daysAgo--) {
    const date = addDays(today, -daysAgo);
    const range = { from: calendar.startOf(date), below: calendar.startOf(addDays(date, 1)) };
    const byGame: Record<string, number> = {};
    for (const game of games) {
      const plays = await addUp(totals.plays({ game, ...range }));
      if (plays > 0) byGame[game] = plays;
    }
    days.push({ date, byGame, total: sum(Object.values(byGame)) });
  }
  return { days, ...chartOf(days.map(({ total }) => total)) };
}

export async function scoreSpread(totals: TotalStore, game: string): Promise<SpreadChart> {
  const highest = Math.max(0, totals.highestScore(game));
  const width = roundStep((highest + 1) / MAX_BINS);
  const bins: SpreadChart['bins'] = [];
  for (let from = 0; from <= highest; from += width) {
    // The first bin also takes any score below zero.
    const range = { game, from: from || Number.MIN_SAFE_INTEGER, below: from + width };
    bins.push({ from, to: range.below - 1, scores: await addUp(totals.scores(range)) });
  }
  return { bins, ...chartOf(bins.map(({ scores }) => scores)) };
}

/** Requests are answered between the parts of a long count. */
async function addUp(parts: Iterable<number>): Promise<number> {
  let total = 0;
  for (const part of parts) {
    total += part;
    if (part > 0) await nextTurn();
  }
  return total;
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
