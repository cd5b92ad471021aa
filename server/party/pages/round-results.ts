import type { GameId } from '../../portal/listing.ts';
import type { Activity } from '../activity.ts';
import { type Person, personOf } from '../awards.ts';
import type { PlayedRound } from '../night.ts';

/** What the partial `party/night/placings` shows of a round. */
export interface RoundResults {
  game: GameId;
  title: string;
  placings: (Person & { placing: number; points: number; summary: string })[];
}

/** Best first, without anyone who is not among `people`. */
export function resultsOf(
  { game, title, scores }: PlayedRound,
  people: readonly Person[],
  activities: readonly Activity[],
  { isForHost }: { isForHost: boolean },
): RoundResults {
  const known = activities.find(({ look }) => look.game.id === game)?.facts ?? [];
  const shown = known.filter(({ isPrivate }) => isForHost || !isPrivate);
  const placings = scores.flatMap(({ memberId, placing, points, facts }) => {
    const person = people.find((one) => one.memberId === memberId);
    const phrases = shown.flatMap(({ name, phrase }) => {
      const value = facts[name];
      return phrase && typeof value === 'number' ? phrase(value) : [];
    });
    return person ? { ...personOf(person), placing, points, summary: phrases.join(', ') } : [];
  });
  return { game, title, placings };
}
