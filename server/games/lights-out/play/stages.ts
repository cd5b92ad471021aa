/** How many heats a stage has, and how many people go through from it. */
import { MATCH } from '../rules/tuning.ts';

export const CABIN_SEATS = MATCH.players.max;

export function heatsFor(people: number): number {
  return Math.ceil(people / CABIN_SEATS);
}

/** As few heats as will hold everyone, with sizes that differ by one at most. */
export function deal<Person>(people: readonly Person[]): Person[][] {
  const count = heatsFor(people.length);
  return Array.from({ length: count }, (_, heat) =>
    people.filter((_, index) => index % count === heat),
  );
}

/** Whole cabins, and enough of them for the best of every heat. */
export function placesAfter(heats: number): number {
  return heatsFor(heats) * CABIN_SEATS;
}

export function nextStageName(heats: number): string {
  return heats > CABIN_SEATS ? 'the semi-finals' : 'the final';
}

/** Who goes through from this many heats, in words. */
export function ruleFor(heats: number): string {
  const spare = placesAfter(heats) - heats;
  const next = nextStageName(heats);
  if (spare === heats) return `The best two people in each cabin reach ${next}.`;
  const others = spare === 1 ? 'the best runner-up' : `the ${spare} best runners-up`;
  return `The best person in each cabin reaches ${next}${spare ? `, with ${others}` : ''}.`;
}
