import { assignAwards, type Contest } from '../../../party/awards.ts';
import {
  type Effort,
  entryOf,
  type Series,
  WINS_NEEDED,
  winnersOf,
} from '../../../party/series.ts';
import { placingAmong } from '../../../party/session.ts';
import type { PlayerResult, Result } from '../rules/result.ts';
import { resultOf } from '../rules/result.ts';
import type { Camper, Match } from './match.ts';

/** An award for the series, given for a total of its matches. */
interface Prize {
  /** Names its picture too. */
  id: string;
  title: string;
  countIn(row: PlayerResult): number;
  one: string;
  many: string;
}

/** Rarest first, since nobody is given two. */
const PRIZES: readonly Prize[] = [
  {
    id: 'bookmark',
    title: 'Bookmark',
    countIn: (row) => row.pages,
    one: 'page read',
    many: 'pages read',
  },
  {
    id: 'trick-shot',
    title: 'Trick shot',
    countIn: (row) => row.bounceHits,
    one: 'hit off a wall',
    many: 'hits off a wall',
  },
  {
    id: 'lullaby',
    title: 'Lullaby',
    countIn: (row) => row.knockouts,
    one: 'sent to bed',
    many: 'sent to bed',
  },
  {
    id: 'bat-ears',
    title: 'Bat ears',
    countIn: (row) => row.darkHits,
    one: 'hit in the dark',
    many: 'hits in the dark',
  },
  {
    id: 'midnight-feast',
    title: 'Midnight feast',
    countIn: (row) => row.powerUpsTaken,
    one: 'power-up taken',
    many: 'power-ups taken',
  },
  {
    id: 'out-of-bed',
    title: 'Out of bed',
    countIn: (row) => row.caughtByCounselor,
    one: 'telling-off',
    many: 'tellings-off',
  },
  {
    id: 'feather-storm',
    title: 'Feather storm',
    countIn: (row) => row.throws,
    one: 'pillow thrown',
    many: 'pillows thrown',
  },
  {
    id: 'good-sport',
    title: 'Good sport',
    countIn: (row) => row.heartsLost,
    one: 'blow taken',
    many: 'blows taken',
  },
];

interface Contender {
  camper: Camper;
  wins: number;
  rank: number;
  counts: Effort['counts'];
}

interface Award extends Pick<Prize, 'id' | 'title'> {
  camper: Camper;
  reason: string;
}

/** A series, as the campers of one of its matches stand in it. */
export interface SeriesView {
  winsNeeded: number;
  /** Matches that have counted. */
  played: number;
  /** Who could take it with one more win. */
  atMatchPoint: Camper[];
  /** Both are empty until it is won. */
  winners: Camper[];
  awards: Award[];
}

export function effortsIn({ players, bots }: Match, result: Result): Effort[] {
  return [...players, ...bots].map(({ id, seat }) => {
    const row = resultOf(result, seat);
    const counts = Object.fromEntries(PRIZES.map((prize) => [prize.id, prize.countIn(row)]));
    return { id, won: result.winners.includes(seat), counts };
  });
}

export function seriesView(series: Series, match: Match): SeriesView {
  const entries = match.campers.map((camper) => ({
    camper,
    ...entryOf(series, match.idOf(camper.seat)),
  }));
  const contenders = entries.map((one) => ({
    ...one,
    rank: placingAmong(one, entries, (a, b) => b.wins - a.wins),
  }));
  const withWins = (count: number): Camper[] =>
    contenders.filter(({ wins }) => wins === count).map(({ camper }) => camper);
  return {
    winsNeeded: WINS_NEEDED,
    played: series.played,
    atMatchPoint: withWins(WINS_NEEDED - 1),
    winners: withWins(WINS_NEEDED),
    awards: winnersOf(series).length > 0 ? awardsFor(contenders) : [],
  };
}

function awardsFor(contenders: readonly Contender[]): Award[] {
  const contests = PRIZES.map(({ id, title, one, many }): Contest<Contender> & { id: string } => ({
    id,
    title,
    measure: ({ counts }) => counts[id] ?? 0,
    reason: (count) => `${count} ${count === 1 ? one : many}`,
  }));
  const given = assignAwards(contests, contenders, []);
  return contenders.flatMap((contender) => {
    const first = given.find(({ holder }) => holder === contender);
    if (!first) return [];
    const { id, title } = first.contest;
    return { id, title, camper: contender.camper, reason: first.reason };
  });
}
