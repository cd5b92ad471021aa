import type { Seat } from '../../arena/protocol/arena-game.ts';
import type { GameListing, Report } from '../../portal/listing.ts';
import { ACHIEVEMENTS } from './rules/achievements.ts';
import { CABINS, type CabinId } from './rules/cabins/index.ts';
import { lightsOutKeys } from './rules/keys.ts';
import { MODES } from './rules/modes.ts';
import { type PlayerResult, type Result, resultOf } from './rules/result.ts';
import { ACCURACY_MIN_THROWS, POINTS, RATING_MIN_MATCHES } from './rules/tuning.ts';

export const lightsOutListing: GameListing = {
  id: 'lights-out',
  title: 'Lights Out',
  poster: {
    pitch: 'A pillow fight in the pitch dark.',
    players: 'You and 3 bots',
    play: { action: '/lights-out/quick' },
    withFriends: '/lights-out/rooms',
  },
  theme: {
    night: '#080d1c',
    surface: '#14203c',
    accent: '#ffe27a',
    soft: '#abbbdc',
    series: '#ffe9a0',
  },
  noScores: { title: 'Not a feather out of place', hint: 'Land a pillow and your name goes here.' },
  linkTag: 'Replay',
  keys: lightsOutKeys,
  scoreView: {
    name: 'scores_lights_out',
    columns: ['placing', 'knockouts', 'accuracy'],
    lastColumns: ['cabin', 'mode'],
  },
  boards: [
    {
      id: 'wins',
      title: 'Wins',
      about: 'Matches won, alone or in a team, in any mode.',
      unit: 'Wins',
      tally: 'total',
    },
    {
      id: 'rating',
      title: 'Rating',
      about: `Skill, judged by how you place in ${RATING_MIN_MATCHES} or more free-for-alls against other people. It fades while you are away.`,
      unit: 'Rating',
      tally: 'rating',
      minimum: { outOf: RATING_MIN_MATCHES, one: 'rated match', many: 'rated matches' },
    },
    {
      id: 'knockouts',
      title: 'Knockouts',
      about: 'Rivals whose last heart you took.',
      unit: 'Knockouts',
      tally: 'total',
    },
    {
      id: 'accuracy',
      title: 'Accuracy',
      about: `The share of your throws that hit, once you have made ${ACCURACY_MIN_THROWS}.`,
      unit: 'Accuracy',
      tally: 'percent',
      minimum: { outOf: ACCURACY_MIN_THROWS, one: 'throw', many: 'throws' },
    },
  ],
  achievements: ACHIEVEMENTS.map(({ id, title, description }) => ({ id, title, description })),
};

const PLACINGS = ['First', 'Second', 'Third', 'Fourth'];

/** What is stored with a score. */
export interface ScoreDetails
  extends PlayerResult,
    Pick<Result, 'cabin' | 'mode' | 'ending' | 'seconds'> {
  /** How many took part. */
  players: number;
}

/** Matches from before there was a choice name neither. */
export function settingOf({
  cabin = 'pinecone',
  mode = 'free-for-all',
}: Partial<ScoreDetails>): string {
  return `${MODES[mode].name}, ${CABINS[cabin].name}`;
}

/** A score, itemised. */
export function pointsOf(
  { knockouts, hits }: PlayerResult,
  won: boolean,
): { label: string; points: number }[] {
  return [
    { label: 'Winning', points: Number(won) * POINTS.win },
    { label: `Knockouts: ${knockouts} × ${POINTS.knockout}`, points: knockouts * POINTS.knockout },
    { label: `Hits: ${hits} × ${POINTS.hit}`, points: hits * POINTS.hit },
  ];
}

export function scoreOf(player: PlayerResult, won: boolean): number {
  return pointsOf(player, won).reduce((sum, { points }) => sum + points, 0);
}

export function reportFor(result: Result, seat: Seat): Report {
  const player = resultOf(result, seat);
  const won = result.winners.includes(seat);
  const { knockouts, hits, throws } = player;
  return {
    won,
    score: scoreOf(player, won),
    summary: summaryOf(player, result),
    entries: [
      { board: 'wins', amount: Number(won) },
      { board: 'knockouts', amount: knockouts },
      { board: 'accuracy', amount: hits, outOf: throws },
    ],
    achievements: ACHIEVEMENTS.filter(({ earned }) => earned(player, result)).map(({ id }) => id),
    details: {
      ...player,
      players: result.players.length,
      cabin: result.cabin,
      mode: result.mode,
      ending: result.ending,
      seconds: result.seconds,
    } satisfies ScoreDetails,
  };
}

function summaryOf(player: PlayerResult, { mode, winners, players }: Result): string {
  const { name, hasTeams } = MODES[mode];
  const kind = mode === 'free-for-all' ? '' : `${name} `;
  const match = hasTeams ? 'a team match' : `a ${kind}match of ${players.length}`;
  if (player.forfeited) return `Left ${match}`;
  if (player.placing === 1) return `${winners.length === 0 ? 'Drew' : 'Won'} ${match}`;
  return hasTeams ? `Lost ${match}` : `${PLACINGS[player.placing - 1]} in ${match}`;
}

/** A path below static/. */
export function thumbnailOf(cabin: CabinId): string {
  return `lights-out/art/cabins/${cabin}/thumbnail.svg`;
}
