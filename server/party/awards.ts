import pluralize from 'pluralize';
import type { Activity } from './activity.ts';
import type { PlayedRound, Score, Standing } from './night.ts';

const PODIUM_RANKS = [1, 2, 3];
const MOST_ON_A_STEP = 3;

export type Person = Pick<Standing, 'memberId' | 'name' | 'avatar'>;

export function personOf({ memberId, name, avatar }: Person): Person {
  return { memberId, name, avatar };
}

export interface Step {
  rank: number;
  points: number;
  people: Person[];
  /** Those who tied for it too, and do not fit. */
  othersCount: number;
}

export interface Award extends Person {
  title: string;
  /** Such as "31 pillows thrown". */
  reason: string;
  emblem: 'star' | 'rocket' | 'flag' | 'scales';
}

export interface Honours {
  podium: Step[];
  awards: Award[];
}

export interface Contest<Entrant> {
  title: string;
  /** More is better, and only someone above zero can win. */
  measure(entrant: Entrant): number;
  /** Nor can anyone below this. */
  atLeast?: number | undefined;
  reason(measured: number): string;
}

type NightContest = Contest<Standing> & Pick<Award, 'emblem'>;

type Results = { rounds: readonly PlayedRound[]; standings: readonly Standing[] };

/** The same results always give the same honours, so they need not be stored. */
export function honoursOf(results: Results, activities: readonly Activity[]): Honours {
  const contests = [...factContests(results, activities), ...formContests(results)];
  const awards = assignAwards(contests, results.standings, PODIUM_RANKS).map(
    ({ holder, contest: { title, emblem }, reason }) => ({
      ...personOf(holder),
      title,
      emblem,
      reason,
    }),
  );
  return { podium: podiumOf(results.standings), awards };
}

/** A tie shares a step, and leaves the next one empty. */
function podiumOf(standings: readonly Standing[]): Step[] {
  return PODIUM_RANKS.flatMap((rank) => {
    const tied = standings.filter((one) => one.rank === rank);
    if (!tied[0]) return [];
    const people = tied.slice(0, MOST_ON_A_STEP).map(personOf);
    return { rank, points: tied[0].points, people, othersCount: tied.length - people.length };
  });
}

function factContests({ rounds }: Results, activities: readonly Activity[]): NightContest[] {
  return activities.flatMap(({ look, facts }) =>
    facts.flatMap(({ name, award }): NightContest[] => {
      if (!award) return [];
      const countIn = (score: Score | undefined, index: number): number => {
        const value = rounds[index]?.game === look.game.id ? score?.facts[name] : undefined;
        return typeof value === 'number' ? value : 0;
      };
      return [
        {
          title: award.title,
          emblem: 'star',
          atLeast: award.atLeast,
          measure: ({ scores }) => scores.map(countIn).reduce((sum, count) => sum + count, 0),
          reason: (count) =>
            `${count.toLocaleString('en')} ${count === 1 ? award.one : award.many}`,
        },
      ];
    }),
  );
}

/** For how someone's night went, whatever was played. None is for doing badly. */
function formContests({ rounds }: Results): NightContest[] {
  if (rounds.length < 2) return [];
  const beaten = (index: number, score: Score | undefined): number =>
    rounds.at(index)?.scores.filter(({ placing }) => score && placing > score.placing).length ?? 0;
  /** Whoever does nothing comes last, and still gets points. A round that everyone ties has no last. */
  const cameLast = (score: Score | undefined, index: number): boolean =>
    !score || (score.placing > 1 && beaten(index, score) === 0);
  return [
    {
      title: 'Second wind',
      emblem: 'rocket',
      // Without a good round of their own, they rose only because others went home.
      measure: ({ scores, rank }) =>
        scores[0] && scores.some((score, index) => index > 0 && beaten(index, score) > 0)
          ? scores[0].placing - rank
          : 0,
      reason: (count) => `Up ${pluralize('place', count, true)} since the first round`,
    },
    {
      title: 'Early bird',
      emblem: 'flag',
      measure: ({ scores }) => beaten(0, scores[0]),
      reason: (count) => `Beat ${pluralize('player', count, true)} in the first round`,
    },
    {
      title: 'Night owl',
      emblem: 'flag',
      measure: ({ scores }) => beaten(-1, scores.at(-1)),
      reason: (count) => `Beat ${pluralize('player', count, true)} in the last round`,
    },
    {
      title: 'All-rounder',
      emblem: 'scales',
      measure: ({ scores }) =>
        scores.some(cameLast) ? 0 : Math.min(...scores.map((score) => score?.points ?? 0)),
      reason: (points) => `${points} points or more in every round`,
    },
  ];
}

/**
 * Each award goes to the best at it among those with the fewest honours so far, and a step on the
 * podium counts as one. So a reason states what its holder did, and never that nobody did more.
 */
export function assignAwards<Entrant extends { rank: number }, Kind extends Contest<Entrant>>(
  contests: readonly Kind[],
  standings: readonly Entrant[],
  podiumRanks: readonly number[],
): { holder: Entrant; contest: Kind; reason: string }[] {
  const held = new Map(standings.map((one) => [one, Number(podiumRanks.includes(one.rank))]));
  return contests.flatMap((contest) => {
    const entries = standings.map((one) => ({
      one,
      measured: contest.measure(one),
      honours: held.get(one) ?? 0,
    }));
    const best = Math.max(...entries.map(({ measured }) => measured));
    // An award for next to nothing would be a joke at its holder's expense.
    const least = Math.max(best / 2, contest.atLeast ?? 0);
    const [winner] = entries
      .filter(({ measured }) => measured > 0 && measured >= least)
      .sort((a, b) => a.honours - b.honours || b.measured - a.measured || b.one.rank - a.one.rank);
    if (!winner) return [];
    held.set(winner.one, winner.honours + 1);
    return { holder: winner.one, contest, reason: contest.reason(winner.measured) };
  });
}
