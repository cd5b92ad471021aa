import type { PhackRunRow } from '../../../db/phack-man/runs.ts';
import {
  type BoardEntry,
  DAILY_BOARD,
  type GameListing,
  type Report,
} from '../../portal/listing.ts';
import { ACHIEVEMENTS } from './rules/achievements.ts';
import { phackManKeys } from './rules/keys.ts';
import type { Ending, Result } from './rules/model/score.ts';

export const CLASSIC_DAILY_BOARD = 'classic-daily';

export const phackManListing: GameListing = {
  id: 'phack-man',
  title: 'Phack Man',
  poster: {
    pitch: 'One janitor, two miniguns, endless slime.',
    players: '1 to 4 players',
    play: { action: '/phack-man/runs' },
    withFriends: '/phack-man/rooms',
  },
  theme: {
    night: '#07141a',
    surface: '#112a33',
    accent: '#a5ef5a',
    soft: '#a2c4c9',
    series: '#4fc7b4',
  },
  noScores: { title: 'Nobody has clocked in', hint: 'Work a shift and your name goes here.' },
  dailyPitch: 'One ship and one set of mazes for everyone',
  keys: phackManKeys,
  scoreView: { name: 'scores_phack_man', columns: ['floor'], lastColumns: ['mode', 'crew'] },
  boards: [
    {
      id: 'score',
      title: 'High score',
      about: 'Each janitor’s best run, and how far it got. Practice runs do not count.',
      unit: 'Score',
      tally: 'best',
      noteTitle: 'Floor',
    },
    { ...DAILY_BOARD, noteTitle: 'Floor' },
    {
      id: 'coop',
      title: 'Co-op',
      about: 'Each janitor’s best run in a crew of two to four, which shares one score.',
      unit: 'Score',
      tally: 'best',
      noteTitle: 'Floor',
    },
    {
      id: 'classic',
      title: 'Classic',
      about: 'Scores from before chains and perks, which do not compare with today’s.',
      unit: 'Score',
      tally: 'best',
      noteTitle: 'Floor',
      isRetired: true,
    },
    {
      id: CLASSIC_DAILY_BOARD,
      title: 'Classic daily',
      about: 'Daily challenges that were begun before chains and perks.',
      unit: 'Score',
      tally: 'best',
      noteTitle: 'Floor',
      isRetired: true,
    },
  ],
  achievements: ACHIEVEMENTS.map(({ id, title, description }) => ({ id, title, description })),
};

export function runPath(id: string): string {
  return `/phack-man/runs/${id}`;
}

const SUMMARIES: Record<Ending, (floor: number) => string> = {
  victory: () => 'Reached the vault',
  killed: (floor) => `Overrun on floor ${floor}`,
  drained: (floor) => `Ran dry on floor ${floor}`,
  abandoned: (floor) => `Gave up on floor ${floor}`,
};

/** Its achievements have been awarded along the way. */
export function reportOf(outcome: Result, run: PhackRunRow, practice: boolean): Report {
  const { score, ...details } = outcome;
  const { ending, floor } = details;
  const { crew } = run;
  const summary = SUMMARIES[ending](floor);
  return {
    won: ending === 'victory',
    score,
    summary: crew > 1 ? `${summary}, in a crew of ${crew}` : summary,
    entries: practice ? [] : entriesOf(outcome, run),
    achievements: [],
    details: { ...details, crew },
  };
}

/** A run that outlived the classic rules gives each board the points that were won under its rules. */
function entriesOf({ score, ending, floor }: Result, run: PhackRunRow): BoardEntry[] {
  const { crew, classicScore, classicFloor } = run;
  const note = ending === 'victory' ? 'Vault' : `${floor}`;
  if (crew > 1) return [{ board: 'coop', amount: score, note: `${note}, crew of ${crew}` }];
  const since = { board: 'score', amount: score - classicScore, note };
  if (classicScore === 0) return [since];
  const before = { board: 'classic', amount: classicScore, note: `${classicFloor}` };
  return since.amount > 0 ? [since, before] : [before];
}
