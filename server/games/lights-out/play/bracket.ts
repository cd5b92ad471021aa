import type { PlayerResult } from '../rules/result.ts';
import { MATCH } from '../rules/tuning.ts';

export const CABIN_SEATS = MATCH.players.max;

/** Behind everyone who stayed to fight. */
export const WALKED_OUT = CABIN_SEATS + 1;

/** How a person did in one heat. */
export interface Showing
  extends Pick<PlayerResult, 'placing' | 'pages' | 'hearts' | 'knockouts' | 'hits'> {
  /** Among the heat's people, so that a bot takes nobody's place. */
  rank: number;
  forfeited: boolean;
}

/** How far a person has got. */
export interface Reach {
  stage: number;
  rank: number;
}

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

/**
 * `people` are the rows of one heat's result, without its bots. Team-mates share a placing, but the
 * next stage may have room for only one, so `splitsTeams` ranks them by what each did.
 */
export function showingOf(
  row: PlayerResult,
  people: readonly PlayerResult[],
  splitsTeams: boolean,
): Showing {
  const lead = (rival: PlayerResult): number =>
    row.placing - rival.placing ||
    (splitsTeams ? rival.hits - row.hits || rival.hearts - row.hearts || row.seat - rival.seat : 0);
  const ahead = people.filter((rival) => !rival.forfeited && lead(rival) > 0);
  return { ...row, rank: row.forfeited ? WALKED_OUT : 1 + ahead.length };
}

/** Best first, across heats. */
export function byShowing(a: Showing, b: Showing): number {
  return (
    a.rank - b.rank ||
    b.pages - a.pages ||
    b.hearts - a.hearts ||
    b.knockouts - a.knockouts ||
    b.hits - a.hits ||
    a.placing - b.placing
  );
}

/** Best first. Those who went out at one stage with one rank are equal, whatever their heats. */
export function byReach(a: Reach, b: Reach): number {
  return b.stage - a.stage || a.rank - b.rank;
}
