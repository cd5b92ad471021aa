import { type Board, DAILY_BOARD, type GameListing } from '../../portal/listing.ts';
import { DIFFICULTY_TITLES, type Difficulty } from './rules/house/tuning.ts';
import { ACHIEVEMENTS } from './rules/report.ts';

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
  shortTitle: 'The Hunt',
  poster: {
    pitch: 'Ten minutes in a house full of candy.',
    players: '1 player, on any screen',
    play: { action: '/hunt/runs', fields: { difficulty: 'normal' } },
  },
  theme: {
    night: '#160c1d',
    surface: '#2a1833',
    accent: '#ffa04d',
    soft: '#d0b7d2',
    series: '#f2803a',
  },
  noScores: {
    title: 'The candy is all still there',
    hint: 'Bring some home and your name goes here.',
  },
  dailyPitch: 'One house and one list of candy for everyone',
  scoreView: { name: 'scores_hunt', columns: ['difficulty', 'outcome'] },
  boards: [
    boardFor('normal'),
    boardFor('easy'),
    boardFor('hard'),
    boardFor('nightmare'),
    DAILY_BOARD,
  ],
  achievements: ACHIEVEMENTS.map(({ id, title, description }) => ({ id, title, description })),
};
