import type { Clock } from '../../../clock.ts';
import type { Seat } from '../../../games/kit/arena-game.ts';
import { reportFor } from '../../../games/lights-out/listing.ts';
import { Recorder } from '../../../games/lights-out/replay/recorder.ts';
import { isWalkover, type Result, resultOf } from '../../../games/lights-out/result.ts';
import type { State } from '../../../games/lights-out/state.ts';
import type { Finish, RatingChange, Ratings } from '../../boards/ratings.ts';
import type { Backlog } from '../../faults/backlog.ts';
import { hintAt, type Log } from '../../log.ts';
import { type Replays, replayPath } from '../../replays.ts';
import type { LineUp } from '../bot-campers.ts';
import { replaySeats } from './replay-seats.ts';

export interface RecordServices {
  ratings: Pick<Ratings, 'recordMatch' | 'recordUnrated'>;
  replays: Pick<Replays, 'keep'>;
  backlog: Backlog;
  clock: Clock;
  log: Log;
}

/** What outlasts a match: its replay, and each person's result and rating. */
export class MatchRecord {
  readonly #id: string;
  readonly #lineUp: LineUp;
  readonly #services: RecordServices;
  #recorder = new Recorder();
  #ratingChanges = new Map<string, RatingChange>();

  constructor(matchId: string, lineUp: LineUp, services: RecordServices) {
    this.#id = matchId;
    this.#lineUp = lineUp;
    this.#services = services;
  }

  /** The results are known, but a fault keeps them out of the database. */
  get isWaiting(): boolean {
    return this.#services.backlog.waiting(this.#backlogKey) !== undefined;
  }

  get #backlogKey(): string {
    return `match:${this.#id}`;
  }

  /** Call after every tick. */
  follow(state: State): void {
    this.#recorder.follow(state);
  }

  /** Never throws: what cannot be stored does not cost the room its scoreboard. */
  store(result: Result, stored: () => void): void {
    const { replays, backlog, clock, log } = this.#services;
    replays.keep({
      id: this.#id,
      seconds: result.seconds,
      seats: replaySeats(this.#lineUp, result),
      tape: this.#recorder.tape,
    });
    // Results that have to wait must not keep the whole tape in memory.
    this.#recorder = new Recorder();
    const finishedAt = clock.now();
    const run = (): void => {
      this.#storeResults(result, finishedAt);
      stored();
    };
    try {
      backlog.write({
        key: this.#backlogKey,
        name: `the results of match ${hintAt(this.#id)}`,
        run,
      });
    } catch (error) {
      log.error(error, 'A Lights Out result could not be stored');
    }
  }

  /** Once the match is stored, if it was rated. */
  ratingOf(seat: Seat): RatingChange | undefined {
    return this.#ratingChanges.get(this.#keyOf(seat));
  }

  #storeResults(result: Result, finishedAt: number): void {
    const { ratings } = this.#services;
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
    if (isWalkover(result)) ratings.recordUnrated(finishes);
    else this.#ratingChanges = ratings.recordMatch(finishes);
  }

  #keyOf(seat: Seat): string {
    return `${this.#id}:${seat}`;
  }
}
