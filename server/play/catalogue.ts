import { huntListing } from '../games/hunt/listing.ts';
import type { GameId, GameListing } from '../games/kit/listing.ts';
import { lightsOutListing } from '../games/lights-out/listing.ts';
import { phackManListing } from '../games/phack-man/listing.ts';

export const games: Record<GameId, GameListing> = {
  'lights-out': lightsOutListing,
  hunt: huntListing,
  'phack-man': phackManListing,
};

export function findGame(id: string): GameListing | undefined {
  return Object.values(games).find((game) => game.id === id);
}
