import type { GameListing } from '../../portal/listing.ts';
import { BOARDS } from './play/boards.ts';
import { HOUSE_ACHIEVEMENTS } from './play/outcome.ts';
import { ACHIEVEMENTS } from './rules/report.ts';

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
  dailyPitch: 'One house for everyone',
  scoreView: { name: 'scores_hunt', columns: ['difficulty', 'outcome'], lastColumns: ['house'] },
  boards: BOARDS,
  achievements: [...ACHIEVEMENTS, ...HOUSE_ACHIEVEMENTS].map(({ id, title, description }) => ({
    id,
    title,
    description,
  })),
};
