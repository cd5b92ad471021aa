import { huntListing } from '../games/hunt/rules/listing.ts';
import { lightsOutListing } from '../games/lights-out/rules/listing.ts';
import { phackManListing } from '../games/phack-man/rules/listing.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Board, GameId, GameListing } from './listing.ts';

export const games: Record<GameId, GameListing> = {
  'lights-out': lightsOutListing,
  hunt: huntListing,
  'phack-man': phackManListing,
};

export function findGame(id: string): GameListing | undefined {
  return Object.values(games).find((game) => game.id === id);
}

/** The game that an address names, or a refusal. */
export function gameCalled(id: string): GameListing {
  const game = findGame(id);
  if (!game) throw new Refusal('missing', 'The arcade has no game of that name.');
  return game;
}

export function boardCalled({ title, boards }: GameListing, id: string): Board {
  const board = boards.find((candidate) => candidate.id === id);
  if (!board) throw new Refusal('missing', `${title} has no board of that name.`);
  return board;
}
