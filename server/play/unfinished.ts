import type { GameId } from '../games/kit/listing.ts';

/** A run or a room that a player can go back to. */
export interface Unfinished {
  game: GameId;
  title: string;
  /** Where things stand, such as "In the attic, 4:10 left". */
  detail: string;
  link: string;
}

export interface UnfinishedSource {
  unfinishedFor(playerId: number): Unfinished[];
}
