import type { Seat } from '../../games/kit/arena-game.ts';
import { reportFor } from '../../games/lights-out/listing.ts';
import { Recorder } from '../../games/lights-out/replay/recorder.ts';
import { isWalkover, type Result, resultOf } from '../../games/lights-out/result.ts';
import type { State } from '../../games/lights-out/state.ts';
import type { RatingChange, Ratings } from '../boards/ratings.ts';
import type { Log } from '../log.ts';
import { type Replays, replayPath } from '../replays.ts';
import type { LineUp } from './bot-campers.ts';
import { replaySeats } from './replay-seats.ts';

export interface RecordServices {
  ratings: Pick<Ratings, 'recordMatch'>;
  replays: Pick<Replays, 'keep'>;
  log: Log;
}

/** What outlasts a match: its replay, and each person's result and rating. */
export class MatchRecord {
  readonly #id: string;
  readonly #lineUp: LineUp;
  readonly #services: RecordServices;
  readonly #recorder = new Recorder();
  #ratingChanges = new Map<string, RatingChange>();

  constructor(matchId: string, lineUp: LineUp, services: RecordServices) {
    this.#id = matchId;
    this.#lineUp = lineUp;
    this.#services = services;
  }

  /** Call after every tick. */
  follow(state: State): void {
    this.#recorder.follow(state);
  }

  /** Never throws: what cannot be stored does not cost the room its scoreboard. */
  store(result: Result): void {
    this.#services.replays.keep({
      id: this.#id,
      seconds: result.seconds,
      seats: replaySeats(this.#lineUp, result),
      tape: this.#recorder.tape,
    });
    try {
      this.#ratingChanges = this.#storeResults(result);
    } catch (error) {
      this.#services.log.error(error, 'A Lights Out result could not be stored');
    }
  }

  ratingOf(seat: Seat): RatingChange | undefined {
    return this.#ratingChanges.get(this.#keyOf(seat));
  }

  #storeResults(result: Result): Map<string, RatingChange> {
    return this.#services.ratings.recordMatch(
      this.#lineUp.players.map(({ playerId, seat }) => ({
        key: this.#keyOf(seat),
        game: 'lights-out',
        playerId,
        placing: resultOf(result, seat).placing,
        report: reportFor(result, seat),
        link: replayPath(this.#id),
      })),
      { rated: !isWalkover(result) },
    );
  }

  #keyOf(seat: Seat): string {
    return `${this.#id}:${seat}`;
  }
}
