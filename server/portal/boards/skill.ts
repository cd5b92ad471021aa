import glicko2 from 'glicko2-lite';
import type { Skill, StoredSkill } from '../../../db/portal/ratings.ts';
import { type Calendar, daysBetween } from '../../platform/calendar.ts';

export const UNRATED: Skill = { rating: 1500, deviation: 350, volatility: 0.06 };

/** Glicko-2 gives volatility on a scale this many times smaller than that of ratings. */
const GLICKO_SCALE = 173.7178;

/** Deviation has a ceiling, so its growth alone would leave a runaway leader first for good. */
const MAX_IDLE_DAYS_LISTED = 365;

export interface Rival {
  skill: Skill;
  placing: number;
}

/** A match counts as a duel with each rival. */
export function rate(own: Skill, placing: number, rivals: readonly Rival[]): Skill {
  const duels = rivals.map((rival): [number, number, number] => [
    rival.skill.rating,
    rival.skill.deviation,
    (Math.sign(rival.placing - placing) + 1) / 2,
  ]);
  const { rating, rd, vol } = glicko2(own.rating, own.deviation, own.volatility, duels);
  return { rating, deviation: rd, volatility: vol };
}

/** Each whole day without a match is a Glicko-2 rating period in which the deviation grows. */
export function skillToday(
  { rating, deviation, volatility, ratedAt }: StoredSkill,
  calendar: Calendar,
): Skill {
  const variance = deviation ** 2 + idleDays(ratedAt, calendar) * (volatility * GLICKO_SCALE) ** 2;
  return { rating, deviation: Math.min(Math.sqrt(variance), UNRATED.deviation), volatility };
}

/** What players see: a cautious estimate, which rises as the rating grows surer. */
export function displayRating({ rating, deviation }: Skill): number {
  return Math.round(rating - deviation);
}

/** What idleness has left of a rating on the board, or null once it is too old to be listed. */
export function decayed(rating: number, skill: StoredSkill, calendar: Calendar): number | null {
  if (idleDays(skill.ratedAt, calendar) >= MAX_IDLE_DAYS_LISTED) return null;
  return rating - (displayRating(skill) - displayRating(skillToday(skill, calendar)));
}

function idleDays(ratedAt: number, calendar: Calendar): number {
  return Math.max(0, daysBetween(calendar.dateOf(ratedAt), calendar.today()) - 1);
}
