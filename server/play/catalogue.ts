import type { GameId, GameListing } from '../games/kit/listing.ts';
import { phackManListing } from '../games/phack-man/listing.ts';

export const games: Record<GameId, GameListing> = {
  'lights-out': { ...phackManListing, id: 'lights-out' },
  hunt: { ...phackManListing, id: 'hunt' },
  'phack-man': phackManListing,
};

export function findGame(id: string): GameListing | undefined {
  return Object.values(games).find((game) => game.id === id);
}
