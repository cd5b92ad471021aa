import type { Database } from 'better-sqlite3';

export interface DayOfPlays {
  /** Days since 1970, UTC. */
  day: number;
  game: string;
  plays: number;
}

export interface ScoreBand {
  /** A score rounded down to two significant digits. */
  band: number;
  scores: number;
}

/** Counts for the admin's charts. Triggers keep them, so that no page has to add up results. */
export interface TotalStore {
  players(): number;
  playsSince(day: number): DayOfPlays[];
  /** Lowest first. */
  scoreBands(game: string): ScoreBand[];
}

export function totalStore(db: Database): TotalStore {
  const players = db.prepare<[], number>('SELECT count(*) FROM players').pluck();
  const plays = db.prepare<[number], DayOfPlays>(
    'SELECT day, game, plays FROM daily_plays WHERE day >= ?',
  );
  const bands = db.prepare<[string], ScoreBand>(
    'SELECT band, scores FROM score_bands WHERE game = ? ORDER BY band',
  );

  return {
    players: () => players.get() ?? 0,
    playsSince: (day) => plays.all(day),
    scoreBands: (game) => bands.all(game),
  };
}
