import { DAILY_BOARD, type GameListing, type Report } from '../../portal/listing.ts';
import { ACHIEVEMENTS } from './rules/achievements.ts';
import type { Ending, Result } from './rules/model/score.ts';

export const phackManListing: GameListing = {
  id: 'phack-man',
  title: 'Phack Man',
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
