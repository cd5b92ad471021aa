import { gunzipSync } from 'node:zlib';
import {
  type Checkpoint,
  type PhackRunRow,
  type PhackRunStore,
  RACE_RUN_PREFIX,
  type SeatRow,
} from '../../../../db/phack-man/runs.ts';
import type { Durability } from '../../../arena/module.ts';
import type { Seat } from '../../../arena/protocol/arena-game.ts';
import { abbreviate } from '../../../platform/log.ts';
import { randomToken } from '../../../platform/random.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { FinishedGame } from '../../../portal/boards/results.ts';
import type { Writer } from '../../../portal/faults/backlog.ts';
import type { Portal } from '../../../portal/portal.ts';
import { checkpointOf, type RunCheckpoint } from '../checkpoint.ts';
import { CLASSIC_DAILY_BOARD, reportOf, runPath } from '../listing.ts';
import { forPractice } from '../rules/achievements.ts';
import { EDITION } from '../rules/edition.ts';
import { endRun, type Result, result } from '../rules/model/score.ts';
import { isNoShow, resultFor } from '../rules/model/share.ts';
import type { State } from '../rules/model/state.ts';
import { readState } from '../rules/stored.ts';

/** A run, as one player asks for it. */
export interface RunKey {
  playerId: number;
  id: string;
}

/** A run, and where in its crew one player is. */
export interface SeatedRun extends PhackRunRow {
  seat: Seat;
}

/** What decides the board, if any, that a run's score goes to. */
export interface Terms {
  practice: boolean;
  /** The date of the daily challenge that it is a try at. */
  daily: string | undefined;
}

/** The part of a crew's run that counts for one of its players. */
export interface Credit extends Pick<Result, 'floor' | 'score'> {
  playerId: number;
}

export class NoSuchRun extends Refusal {
  constructor() {
    super('missing', 'You have no run at this address. Only its players can open one.');
  }
}

export function isRaceRun(id: string): boolean {
  return id.startsWith(RACE_RUN_PREFIX);
}

/** Each member of a crew has a result of their own. */
export function resultKeyOf({ id, crew }: PhackRunRow, seat: Seat): string {
  return crew > 1 ? `${id}:${seat}` : id;
}

/** One write. It is plain data, since it may have to wait out a database fault on disk. */
interface RunUpdate {
  checkpoint: Checkpoint;
  earned: RunCheckpoint['earned'];
  outcome: Result | undefined;
}

/** Runs in the database: their states, their achievements, and the results of those that end. */
export class StoredRuns {
  readonly #portal: Portal;
  readonly #rows: PhackRunStore;
  readonly #writer: Writer<RunUpdate>;

  constructor(portal: Portal, rows: PhackRunStore) {
    this.#portal = portal;
    this.#rows = rows;
    this.#writer = portal.backlog.register('phack-man-run', (run: RunUpdate) => this.#update(run));
  }

  /** The players are given by seat. Returns the run's id. */
  add(
    playerIds: readonly number[],
    state: State,
    { practice, daily }: Terms,
    id = randomToken(),
  ): string {
    const terms = { practice: Number(practice), daily: daily ?? null, edition: EDITION };
    const run = { ...this.#columnsOf(id, checkpointOf(state)), ...terms };
    this.#portal.storage.transaction(() => this.#rows.add(run, playerIds));
    return id;
  }

  find(id: string): PhackRunRow | undefined {
    return this.#rows.find(id);
  }

  /** Without anyone who has left. */
  seatsOf(id: string): SeatRow[] {
    return this.#rows.seatsOf(id);
  }

  seatOf({ playerId, id }: RunKey): Seat | undefined {
    return this.seatsOf(id).find((one) => one.playerId === playerId)?.seat;
  }

  /** What each of its crew would record if it ended now. Anyone who took no part is left out. */
  creditsOf(id: string): Credit[] {
    const row = this.find(id);
    if (!row) return [];
    const outcome = this.#outcomeSoFar(row);
    return this.seatsOf(id)
      .filter(({ seat }) => !isNoShow(outcome, seat))
      .map(({ playerId, seat }) => {
        const { floor, score } = resultFor(outcome, seat);
        return { playerId, floor, score };
      });
  }

  /** Whether the run is unfinished, and the player shares it with anyone. */
  hasMates(key: RunKey): boolean {
    return !this.require(key).finished && this.seatsOf(key.id).length > 1;
  }

  /** Refuses anyone but the run's crew. */
  require(key: RunKey): SeatedRun {
    const row = this.find(key.id);
    const seat = this.seatOf(key);
    if (!row || seat === undefined) throw new NoSuchRun();
    return { ...row, seat };
  }

  /** The latest played first. */
  unfinished(playerId: number): PhackRunRow[] {
    return this.#rows.unfinished(playerId);
  }

  raceRunIds(): string[] {
    return this.#rows.raceRunIds();
  }

  /** Signing in can turn the day's counted attempt into a second one. */
  termsOf({ id, practice, daily }: PhackRunRow): Terms {
    const isSecondTry = daily !== null && !this.#portal.daily.counts('phack-man', id);
    return { practice: Boolean(practice) || isSecondTry, daily: daily ?? undefined };
  }

  /** Undefined if it is damaged, or in a later release's format. */
  load(id: string): State | undefined {
    try {
      const packed = this.#writer.waiting(id)?.checkpoint.state ?? this.#rows.stateOf(id);
      return readState(gunzipSync(packed ?? '').toString());
    } catch (error) {
      this.#portal.log.error(error, `Phack Man’s run ${abbreviate(id)} cannot be read`);
      return undefined;
    }
  }

  /**
   * Stores the state, its achievements and any result, all or nothing. A run that has finished or
   * been removed is left as it is. During a fault the write waits in the backlog, and play goes on.
   */
  save(id: string, checkpoint: RunCheckpoint, durability: Durability = 'durable'): void {
    const row = this.find(id);
    if (!row) return;
    const { earned, outcome } = checkpoint;
    const payload = {
      checkpoint: this.#columnsOf(id, checkpoint),
      earned: this.termsOf(row).practice ? earned.map(forPractice) : earned,
      outcome,
    };
    const write = (): void =>
      this.#writer.write({
        key: id,
        name: `the latest of Phack Man’s run ${abbreviate(id)}`,
        payload,
      });
    if (durability === 'durable') write();
    else this.#portal.storage.writes.withoutSync(write);
  }

  remove(id: string): void {
    this.#rows.remove(id);
  }

  /** Ends a run that cannot be read, with the floor and score that were stored beside it. */
  finishDamaged(row: PhackRunRow): void {
    const { storage, clock } = this.#portal;
    storage.transaction(() => this.#finish(row, damagedResultOf(row), clock.now()));
  }

  /** One of a crew goes, with the score as it stands. The run is the others' from then on. */
  leave(key: RunKey): void {
    const { storage, clock, backlog } = this.#portal;
    // The run's end may be waiting there, and it would be recorded without them.
    backlog.requireClear();
    const run = this.require(key);
    const outcome = resultFor(this.#outcomeSoFar(run), run.seat);
    storage.transaction(() => {
      this.#rows.removeSeat(run.id, run.seat);
      if (outcome.score === 0) return;
      this.#record(run, { ...key, seat: run.seat }, outcome, { finishedAt: clock.now() });
    });
  }

  #outcomeSoFar(row: PhackRunRow): Result {
    const state = this.load(row.id);
    if (state) endRun(state, 'abandoned');
    return (state && result(state)) ?? damagedResultOf(row);
  }

  #update({ checkpoint, earned, outcome }: RunUpdate): void {
    const { storage, achievements } = this.#portal;
    storage.transaction(() => {
      const row = this.find(checkpoint.id);
      if (!row || row.finished) return;
      this.#rows.update(checkpoint);
      // The crew is looked up each time, since a guest may sign in while they play.
      for (const { playerId, seat } of this.seatsOf(row.id)) {
        achievements.award(playerId, 'phack-man', earned[seat] ?? []);
      }
      if (outcome) this.#finish(row, outcome, checkpoint.storedAt);
    });
  }

  #finish(row: PhackRunRow, outcome: Result, finishedAt: number): void {
    const { id } = row;
    this.#rows.markFinished(id);
    // A race is ranked within its party only.
    if (isRaceRun(id)) return;
    for (const seat of this.seatsOf(id)) {
      if (isNoShow(outcome, seat.seat)) continue;
      this.#record(row, seat, resultFor(outcome, seat.seat), { finishedAt, link: runPath(id) });
    }
    if (row.edition !== EDITION) this.#portal.challenges.forfeit('phack-man', id);
  }

  #record(
    row: PhackRunRow,
    { seat, playerId }: Pick<SeatRow, 'seat' | 'playerId'>,
    outcome: Result,
    about: Pick<FinishedGame, 'finishedAt' | 'link'>,
  ): void {
    const { results, daily } = this.#portal;
    const played = reportOf(outcome, row, this.termsOf(row).practice);
    const report = row.daily ? daily.reportFor('phack-man', row.id, played) : played;
    if (row.daily && row.classicScore > 0) {
      report.entries = report.entries.map((entry) => ({ ...entry, board: CLASSIC_DAILY_BOARD }));
    }
    results.record({ key: resultKeyOf(row, seat), game: 'phack-man', playerId, report, ...about });
  }

  #columnsOf(id: string, { floor, score, state }: RunCheckpoint): Checkpoint {
    return { id, floor, score, state, storedAt: this.#portal.clock.now() };
  }
}

function damagedResultOf({ floor, score }: PhackRunRow): Result {
  return { ending: 'abandoned', floor, score, seconds: 0, lives: 0, ledgers: [], upgrades: {} };
}
