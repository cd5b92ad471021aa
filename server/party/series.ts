import type { LineUp } from './session.ts';

export const WINS_NEEDED = 3;

type Counts = Readonly<Record<string, number>>;

/** One person's or bot's part in a round. Team-mates each win it. */
export interface Effort {
  id: number;
  won: boolean;
  /** Whatever the game gives awards for. */
  counts: Counts;
}

interface Entry {
  id: number;
  wins: number;
  counts: Counts;
}

/** The running tally of a few friends at one game. A games night has its points instead. */
export interface Series {
  played: number;
  /** Someone who goes and comes back still has their wins. */
  entries: readonly Entry[];
}

/** How far someone has got, for showing. */
export interface Tally {
  wins: number;
  outOf: number;
}

export const NEW_SERIES: Series = { played: 0, entries: [] };

export function entryOf({ entries }: Series, id: number): Entry {
  return entries.find((entry) => entry.id === id) ?? { id, wins: 0, counts: {} };
}

export function tallyOf(series: Series, id: number): Tally {
  return { wins: entryOf(series, id).wins, outOf: WINS_NEEDED };
}

/** Empty until the series is won. Team-mates can get there together. */
export function winnersOf({ entries }: Series): number[] {
  return entries.filter(({ wins }) => wins >= WINS_NEEDED).map(({ id }) => id);
}

export function afterRound(series: Series, efforts: readonly Effort[]): Series {
  const absent = series.entries.filter((entry) => efforts.every(({ id }) => id !== entry.id));
  const present = efforts.map(({ id, won, counts }) => {
    const before = entryOf(series, id);
    const sums = Object.entries(counts).map(([name, n]) => [name, n + (before.counts[name] ?? 0)]);
    return { id, wins: before.wins + Number(won), counts: Object.fromEntries(sums) };
  });
  return { played: series.played + 1, entries: [...absent, ...present] };
}

/**
 * The series that a round about to start belongs to. Wins against bots alone are no head start on
 * a friend, so a series goes on with a newcomer only if it was between people.
 */
export function seriesFor(series: Series, lineUp: LineUp, memberIds: readonly number[]): Series {
  const people = series.entries.filter(({ id }) => memberIds.includes(id));
  const hasNewcomer = lineUp.players.some(({ id }) => people.every((one) => one.id !== id));
  if (winnersOf(series).length > 0 || (hasNewcomer && people.length < 2)) return NEW_SERIES;
  // A bot that has gone never comes back. A game's own stand-ins, with ids below zero, may.
  const bots = series.entries.filter(
    ({ id }) => id < 0 || lineUp.bots.some((bot) => bot.id === id),
  );
  return { ...series, entries: [...people, ...bots] };
}
