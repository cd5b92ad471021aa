import type { GameListing } from '../kit/listing.ts';

export const phackManListing: GameListing = {
  id: 'phack-man',
  title: 'Phack Man',
  boards: [
    {
      id: 'score',
      title: 'High score',
      about: "Each janitor's best run.",
      unit: 'Score',
      tally: 'best',
    },
  ],
  achievements: [],
};
