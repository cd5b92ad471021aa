import { DAILY_BOARD, type GameListing, type Report } from '../../portal/listing.ts';
import { ACHIEVEMENTS } from './rules/achievements.ts';
import { phackManKeys } from './rules/keys.ts';
import type { Ending, Result } from './rules/model/score.ts';

export const phackManListing: GameListing = {
  id: 'phack-man',
  title: 'Phack Man',
  poster: {
    pitch: 'One janitor, two miniguns, endless slime.',
    players: '1 player',
    play: { action: '/phack-man/runs' },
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
  scoreView: { name: 'scores_phack_man', columns: ['floor'] },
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
export function reportOf({ score, ...details }: Result, practice: boolean): Report {
  const { ending, floor } = details;
  const won = ending === 'victory';
  return {
    won,
    score,
    summary: SUMMARIES[ending](floor),
    entries: practice ? [] : [{ board: 'score', amount: score, note: won ? 'Vault' : `${floor}` }],
    achievements: [],
    details,
  };
}
