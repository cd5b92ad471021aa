import { gunzipSync, gzipSync } from 'node:zlib';
import {
  type Checkpoint,
  type PhackRunRow,
  type PhackRunStore,
  RACE_RUN_PREFIX,
} from '../../../../db/phack-man/runs.ts';
import type { Durability } from '../../../arena/module.ts';
import { randomToken } from '../../../platform/chance.ts';
import { hintAt } from '../../../platform/log.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Writer } from '../../../portal/faults/backlog.ts';
import type { Portal } from '../../../portal/portal.ts';
import { reportOf, runPath } from '../listing.ts';
import { achievementsSoFar } from '../rules/achievements.ts';
import { EDITION } from '../rules/edition.ts';
import { type Result, result, scoreOf } from '../rules/model/score.ts';
import type { State } from '../rules/model/state.ts';
import { readState, writeState } from '../rules/stored.ts';

/** A run, as one player asks for it. */
export interface RunKey {
  playerId: number;
  id: string;
}

/** What decides the board, if any, that a run's score goes to. */
export interface Terms {
  practice: boolean;
  /** The date of the daily challenge that it is a try at. */
  daily: string | undefined;
}

export class NoSuchRun extends Refusal {
  constructor() {
    super('missing', 'You have no run at this address. Only its player can open one.');
  }
}

export function isRaceRun(id: string): boolean {
  return id.startsWith(RACE_RUN_PREFIX);
}

export function packState(state: State): Buffer {
  return gzipSync(writeState(state), { level: 1 });
}

/** One write. It is plain data, since it may have to wait out a database fault on disk. */
interface RunUpdate {
  checkpoint: Checkpoint;
  earned: string[];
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

  /** Returns the run's id. */
  add(playerId: number, state: State, { practice, daily }: Terms, id = randomToken()): string {
    const terms = { playerId, practice: Number(practice), daily: daily ?? null, edition: EDITION };
    this.#rows.add({ ...this.#checkpointOf(id, state), ...terms });
    return id;
  }

  find(id: string): PhackRunRow | undefined {
    return this.#rows.find(id);
  }

  /** Refuses anyone but the run's player. */
  require({ playerId, id }: RunKey): PhackRunRow {
    const row = this.find(id);
    if (row?.playerId !== playerId) throw new NoSuchRun();
    return row;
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
      this.#portal.log.error(error, `Phack Man’s run ${hintAt(id)} cannot be read`);
      return undefined;
    }
  }

  /**
   * Stores the state, its achievements and any result, all or nothing. A run that has finished or
   * been removed is left as it is. During a fault the write waits in the backlog, and play goes on.
   */
  save(id: string, state: State, durability: Durability = 'durable'): void {
    const row = this.find(id);
    if (!row) return;
    const payload = {
      checkpoint: this.#checkpointOf(id, state),
      earned: achievementsSoFar(state, this.termsOf(row).practice),
      outcome: result(state),
    };
    const write = (): void =>
      this.#writer.write({ key: id, name: `the latest of Phack Man’s run ${hintAt(id)}`, payload });
    if (durability === 'durable') write();
    else this.#portal.storage.writes.withoutSync(write);
  }

  remove(id: string): void {
    this.#rows.remove(id);
  }

  /** Ends a run that cannot be read, with the floor and score that were stored beside it. */
  finishDamaged(row: PhackRunRow): void {
    const { storage, clock } = this.#portal;
    const { floor, score } = row;
    const unknown = { seconds: 0, lives: 0, ledgers: [], upgrades: {} };
    storage.transaction(() =>
      this.#finish(row, { ending: 'abandoned', floor, score, ...unknown }, clock.now()),
    );
  }

  #update({ checkpoint, earned, outcome }: RunUpdate): void {
    const { storage, achievements } = this.#portal;
    storage.transaction(() => {
      // The owner is looked up each time, since a guest may sign in while they play.
      const row = this.find(checkpoint.id);
      if (!row || row.finished) return;
      this.#rows.update(checkpoint);
      achievements.award(row.playerId, 'phack-man', earned);
      if (outcome) this.#finish(row, outcome, checkpoint.storedAt);
    });
  }

  #finish(row: PhackRunRow, outcome: Result, finishedAt: number): void {
    const { results, daily, challenges } = this.#portal;
    const { id, playerId } = row;
    this.#rows.markFinished(id);
    // A race is ranked within its party only.
    if (isRaceRun(id)) return;
    const played = reportOf(outcome, this.termsOf(row).practice);
    const report = row.daily ? daily.reportFor('phack-man', id, played) : played;
    results.record({ key: id, game: 'phack-man', playerId, report, link: runPath(id), finishedAt });
    if (row.edition !== EDITION) challenges.forfeit('phack-man', id);
  }

  #checkpointOf(id: string, state: State): Checkpoint {
    return {
      id,
      floor: state.floor.number,
      score: scoreOf(state),
      storedAt: this.#portal.clock.now(),
      state: packState(state),
    };
  }
}
