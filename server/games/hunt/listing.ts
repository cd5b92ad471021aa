import { type Board, DAILY_BOARD, type GameListing } from '../../portal/listing.ts';
import { ACHIEVEMENTS } from './rules/achievements.ts';
import { DIFFICULTY_TITLES, type Difficulty } from './rules/difficulty.ts';

function boardFor(difficulty: Difficulty): Board {
  const title = DIFFICULTY_TITLES[difficulty];
  return {
    id: difficulty,
    title,
    about: `Each player’s best score on ${title}. Practice runs do not count.`,
    unit: 'Score',
    tally: 'best',
  };
}

export const huntListing: GameListing = {
  id: 'hunt',
  title: 'The Halloween Hunt',
  boards: [
    boardFor('normal'),
    boardFor('easy'),
    boardFor('hard'),
    boardFor('nightmare'),
    DAILY_BOARD,
  ],
  achievements: ACHIEVEMENTS.map(({ id, title, description }) => ({ id, title, description })),
};
