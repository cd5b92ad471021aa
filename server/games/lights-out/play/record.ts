import type { NewSeat } from '../../../../db/lights-out/replays.ts';
import type { Seat } from '../../../arena/protocol/arena-game.ts';
import type { Clock } from '../../../platform/clock.ts';
import { abbreviate, type Log } from '../../../platform/log.ts';
import type { Finish, RatingChange } from '../../../portal/boards/ratings.ts';
import type { Writer } from '../../../portal/faults/backlog.ts';
import type { Portal } from '../../../portal/portal.ts';
import { reportFor } from '../listing.ts';
import { MODES } from '../rules/modes.ts';
import { isWalkover, type Result, resultOf } from '../rules/result.ts';
import type { MatchLineUp } from './match.ts';
import { type Replays, replayPath } from './replays.ts';

interface MatchResults {
  finishes: Finish[];
  isRated: boolean;
}

type ResultsWriter = Writer<MatchResults, Map<string, RatingChange>>;

export function matchResultsWriter({ backlog, players, ratings }: Portal): ResultsWriter {
  return backlog.register('match-results', (match: MatchResults) => {
    // A guest may have signed in while the write waited.
    const finishes = match.finishes.map((one) => ({
      ...one,
      playerId: players.currentIdOf(one.playerId),
    }));
    if (match.isRated) return ratings.recordMatch(finishes);
    ratings.recordUnrated(finishes);
    return new Map();
  });
}

export interface RecordServices {
  matchResults: ResultsWriter;
  replays: Pick<Replays, 'keep'>;
  clock: Clock;
  log: Log;
}

/** What outlasts a match: its replay, and each person's result and rating. */
export class MatchRecord {
  readonly #id: string;
  readonly #lineUp: MatchLineUp;
  readonly #services: RecordServices;
  #ratingChanges = new Map<string, RatingChange>();

  constructor(matchId: string, lineUp: MatchLineUp, services: RecordServices) {
    this.#id = matchId;
    this.#lineUp = lineUp;
    this.#services = services;
  }

  /** The results are known, but a fault keeps them out of the database. */
  get isWaiting(): boolean {
    return this.#services.matchResults.waiting(this.#id) !== undefined;
  }

  /** It is all that is kept of a match that the host cut short, perhaps because they were ahead. */
  storeReplay(result: Result, tape: Uint8Array): void {
    const seats = replaySeats(this.#lineUp, result);
    this.#services.replays.keep({
      id: this.#id,
      mode: result.mode,
      seconds: result.seconds,
      seats,
      tape,
    });
  }

  /** Never throws: what cannot be stored does not cost the room its scoreboard. */
  storeResults(result: Result, stored: () => void): void {
    const { matchResults, clock, log } = this.#services;
    const name = `the results of match ${abbreviate(this.#id)}`;
    try {
      const payload = this.#resultsOf(result, clock.now());
      matchResults.write({ key: this.#id, name, payload }, (ratingChanges) => {
        this.#ratingChanges = ratingChanges;
        stored();
      });
    } catch (error) {
      log.error(error, 'A Lights Out result could not be stored');
    }
  }

  /** Once the match is stored, if it was rated. */
  ratingOf(seat: Seat): RatingChange | undefined {
    return this.#ratingChanges.get(this.#keyOf(seat));
  }

  #resultsOf(result: Result, finishedAt: number): MatchResults {
    const finishes = this.#lineUp.players.map(
      ({ playerId, seat }): Finish => ({
        key: this.#keyOf(seat),
        game: 'lights-out',
        playerId,
        placing: resultOf(result, seat).placing,
        report: reportFor(result, seat),
        link: replayPath(this.#id),
        finishedAt,
      }),
    );
    return { finishes, isRated: MODES[result.mode].isRated && !isWalkover(result) };
  }

  #keyOf(seat: Seat): string {
    return `${this.#id}:${seat}`;
  }
}

/** People are stored by id, so that a replay follows a rename and forgets a deleted name. */
function replaySeats({ players, bots }: MatchLineUp, result: Result): NewSeat[] {
  return result.players.map(({ seat, placing, knockouts, throws, hits, pages, forfeited }) => {
    const bot = bots.find((camper) => camper.seat === seat);
    return {
      seat,
      playerId: players.find((player) => player.seat === seat)?.playerId ?? null,
      botName: bot?.name ?? null,
      botSkill: bot?.skill ?? null,
      placing,
      knockouts,
      throws,
      hits,
      pages,
      // Bots forfeit only when a person skips to the scores.
      forfeited: forfeited && !bot,
    };
  });
}
