import { createHmac } from 'node:crypto';
import type { Player } from '../../../db/portal/players.ts';
import { resultKey } from '../../../db/portal/results.ts';
import type { Storage } from '../../../db/storage.ts';
import type { Calendar } from '../../platform/calendar.ts';
import type { Clock } from '../../platform/clock.ts';
import { KEY_BYTES, type Seed } from '../../platform/seed.ts';
import type { Leaderboards } from '../boards/leaderboards.ts';
import { DAILY_BOARD, type GameId, type Report } from '../listing.ts';
import { type Streak, streakOf } from './streak.ts';

/** What a game needs to start a run of the day's challenge. */
export interface DailyStart {
  day: string;
  /** The same for everyone that day. It must never reach a player. */
  seed: Seed;
  /** The player has had their counted attempt. */
  practice: boolean;
}

/** `spent` is an attempt that will never score: it was dropped, or it became practice. */
type Attempt =
  | { kind: 'untried' | 'spent' }
  | { kind: 'playing'; runId: string }
  | { kind: 'scored'; runId: string; score: number; rank: number };

/** `twist` is a sentence about what sets today's challenge apart. */
export type DailyState = Attempt & { streak: Streak; twist?: string };

/** Whether a run is unfinished and still ranked. */
type IsLive = (runId: string) => boolean;

interface Services {
  storage: Storage;
  clock: Clock;
  calendar: Calendar;
  leaderboards: Leaderboards;
  secret: string;
}

/** Any game's daily challenge: one secret seed per day, and one counted attempt per player. */
export class Daily {
  readonly #storage: Storage;
  readonly #clock: Clock;
  readonly #calendar: Calendar;
  readonly #leaderboards: Leaderboards;
  readonly #secret: string;

  constructor({ storage, clock, calendar, leaderboards, secret }: Services) {
    this.#storage = storage;
    this.#clock = clock;
    this.#calendar = calendar;
    this.#leaderboards = leaderboards;
    this.#secret = secret;
  }

  /**
   * Returns the id of the run to play, which `start` makes if need be. A counted attempt that is
   * still live is resumed, since practice beside it would be a look at the answers.
   */
  enter(
    game: GameId,
    playerId: number,
    isLive: IsLive,
    start: (terms: DailyStart) => string,
  ): string {
    const { dailyAttempts } = this.#storage;
    const startedAt = this.#clock.now();
    const day = this.#calendar.dateOf(startedAt);
    return this.#storage.transaction(() => {
      const attempt = dailyAttempts.find(playerId, game, day);
      if (attempt && isLive(attempt.runId)) return attempt.runId;
      const seed = this.#seedOf(game, day);
      const runId = start({ day, seed, practice: attempt !== undefined });
      if (!attempt) dailyAttempts.add({ playerId, game, day, runId, startedAt });
      return runId;
    });
  }

  today(game: GameId): Pick<DailyStart, 'day' | 'seed'> {
    const day = this.#calendar.today();
    return { day, seed: this.#seedOf(game, day) };
  }

  /** Whether a counted try at this date's challenge can still be begun. */
  isOpen(day: string): boolean {
    return day >= this.#calendar.today();
  }

  streakOf(game: GameId, playerId: number | undefined): Streak {
    const days = playerId ? this.#storage.dailyAttempts.daysFinished(playerId, game) : [];
    return streakOf(days, this.#calendar.today(), (day) => this.#calendar.wasDisrupted(day));
  }

  /** A sign-in can turn a run that began as the counted attempt into a second one. */
  counts(game: GameId, runId: string): boolean {
    return this.#storage.dailyAttempts.madeBy(game, runId) !== undefined;
  }

  /** Moves a daily run's score to the daily board, on the day when the run began. */
  reportFor(game: GameId, runId: string, report: Report): Report {
    const attempt = this.#storage.dailyAttempts.madeBy(game, runId);
    const [entry] = report.entries;
    const entries =
      attempt && entry
        ? [{ ...entry, board: DAILY_BOARD.id, amount: report.score, countsAt: attempt.startedAt }]
        : [];
    return { ...report, entries, summary: `${report.summary}, daily challenge` };
  }

  stateOf(game: GameId, player: Player | undefined, isLive: IsLive): DailyState {
    return { ...this.#attemptOf(game, player, isLive), streak: this.streakOf(game, player?.id) };
  }

  #attemptOf(game: GameId, player: Player | undefined, isLive: IsLive): Attempt {
    const today = this.#calendar.today();
    const runId = player && this.#storage.dailyAttempts.find(player.id, game, today)?.runId;
    if (!runId) return { kind: 'untried' };
    if (isLive(runId)) return { kind: 'playing', runId };
    if (!this.#storage.results.find(resultKey(game, runId))?.ranked) return { kind: 'spent' };
    const row = this.#leaderboards.rowOf({ game, board: DAILY_BOARD.id, period: 'today' }, player);
    return row ? { kind: 'scored', runId, score: row.value, rank: row.rank } : { kind: 'spent' };
  }

  #seedOf(game: GameId, day: string): Seed {
    const digest = createHmac('sha256', this.#secret).update(`${game} ${day}`).digest();
    if (this.#storage.dailyAttempts.hasShortSeed(game, day)) return digest.readUInt32BE();
    return digest.toString('base64url', 0, KEY_BYTES);
  }
}
