import type { ScoreView } from '../../db/portal/score-sheets.ts';
import type { KeyTable } from './key-table.ts';

/** Stored and used in addresses, so it never changes. It also names the game's folders. */
export type GameId = string;

export interface Achievement {
  /** Stored with players, so it never changes. Unique within its game. */
  id: string;
  title: string;
  /** What earns it, shown whether it is locked or earned. */
  description: string;
}

/** A ranking. A game lists one for each of its variants and measures. */
export interface Board {
  /** Stored and used in addresses, so it never changes. Unique within its game. */
  id: string;
  title: string;
  /** Boards with the same `title` here share a tab, and go by their `label` under it. */
  group?: { title: string; label: string };
  /** One sentence that says what counts. */
  about: string;
  /** The heading of the ranked column. */
  unit: string;
  /**
   * How a player's entries become their one row. A `percent` is summed amounts over summed `outOf`.
   * A `rating` is the player's latest Glicko-2 rating on this board, which only `Ratings` enters.
   */
  tally: 'best' | 'total' | 'percent' | 'rating';
  /**
   * The summed `outOf` from which a player is listed, and what it counts. A `percent` board sums
   * it over the period, and a `rating` board over all time.
   */
  minimum?: { outOf: number; one: string; many: string };
  /** The heading of a column for each row's `note`, if its entries have one. */
  noteTitle?: string;
  /** It keeps scores from rules that have gone, so an arcade that has none does not offer it. */
  isRetired?: true;
}

/** Listed by each game that has a daily challenge. */
export const DAILY_BOARD: Board = {
  id: 'daily',
  title: 'Daily',
  about: 'Each player’s best daily challenge. Only the first try of each day counts.',
  unit: 'Score',
  tally: 'best',
};

/** What a button posts. */
interface PlayForm {
  action: string;
  fields?: Readonly<Record<string, string>>;
}

/** A game's place on the front page. */
interface Poster {
  /** One sentence. */
  pitch: string;
  /** Who plays, such as "1 player". */
  players: string;
  /** The form that Play posts. */
  play: PlayForm;
  /** Where With friends posts, if the game has rooms. */
  withFriends?: string;
}

/** What a poster offers one visitor today, in place of or beside what it always does. */
export interface PosterOffer {
  pitch?: string;
  play?: PlayForm;
  /** A second, smaller way in. */
  other?: PlayForm & { label: string };
  /** A small link to something to do besides playing. */
  link?: { label: string; path: string };
  /** Pinned to the poster. Its `picture` is a path below static/, twice as wide as it is tall. */
  featured?: PlayForm & { tag: string; title: string; picture: string };
}

/** CSS colours. The rest of a game's palette is mixed from the first four. */
interface Theme {
  night: string;
  surface: string;
  accent: string;
  soft: string;
  /** Its bars in the admin's charts. Accents are too alike to stack, so vary the lightness too. */
  series: string;
}

/**
 * All that the portal shows of a game. Its art is `poster.svg`, `badge.svg`, `preview.jpg` and
 * `achievements/<id>.svg` in static/<id>/art. Whatever is optional, the art included, has a default.
 */
export interface GameListing {
  id: GameId;
  title: string;
  /** For the masthead, if the title is long. */
  shortTitle?: string;
  poster: Poster;
  theme?: Theme;
  /** The first is the default. To add one while the portal runs, replace the whole array. */
  boards: readonly [Board, ...Board[]];
  achievements: readonly Achievement[];
  /** What the front page says until somebody has scored. */
  noScores?: { title: string; hint: string };
  /** What everyone shares in the daily challenge, such as "One maze for everyone". */
  dailyPitch?: string;
  /** Tags a finished game's link on the profile, such as "Replay". */
  linkTag?: string;
  /** The keys that players may rebind in the settings. */
  keys?: KeyTable;
  /** A SQL view, made by a migration, and the columns that it adds to the admin's CSV. */
  scoreView?: ScoreView;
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
