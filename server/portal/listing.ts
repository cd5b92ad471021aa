/** Stored and used in addresses, so it never changes. It also names the game's folders. */
export type GameId = string;

export interface Achievement {
  /** Stored with players, so it never changes. Unique within its game. */
  id: string;
  title: string;
  /** What earns it, shown whether it is locked or earned. */
  description: string;
}

export interface Board {
  /** Stored and used in addresses, so it never changes. Unique within its game. */
  id: string;
  title: string;
  /** One sentence that says what counts. */
  about: string;
  /** The heading of the ranked column. */
  unit: string;
  /** How a player's entries become their one row. A `percent` is summed amounts over summed `outOf`. */
  tally: 'best' | 'total' | 'percent' | 'latest';
  /**
   * The summed `outOf` from which a player is listed, and what it counts. A `percent` board sums
   * it over the period, and a `latest` board over all time.
   */
  minimum?: { outOf: number; one: string; many: string };
  /** The heading of a column for each row's `note`, if its entries have one. */
  noteTitle?: string;
}

/** Listed by each game that has a daily challenge. */
export const DAILY_BOARD: Board = {
  id: 'daily',
  title: 'Daily',
  about: 'Each player’s best daily challenge. Only the first try of each day counts.',
  unit: 'Score',
  tally: 'best',
};

/** What the portal knows about a game. */
export interface GameListing {
  id: GameId;
  title: string;
  /** The first is the one shown by default. */
  boards: readonly [Board, ...Board[]];
  achievements: readonly Achievement[];
}

/** What one finished game adds to one board. */
export interface BoardEntry {
  board: string;
  amount: number;
  outOf?: number;
  /** A word or two, shown beside the value that this entry set. */
  note?: string;
  /** The moment whose day and week it belongs to, if not when the game finished. */
  countsAt?: number;
}

/** How a finished game went for one player, as the portal records it. */
export interface Report {
  won: boolean;
  score: number;
  /** A few words for lists, such as "Time Victory on Hard". */
  summary: string;
  /** Empty for practice, which stays off the boards. */
  entries: readonly BoardEntry[];
  /** Ids from the game's listing. */
  achievements: readonly string[];
  /** How the score was earned. Stored as JSON and read by the game's SQL view. */
  details: object;
}
