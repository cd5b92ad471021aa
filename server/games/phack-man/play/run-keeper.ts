import { gunzipSync, gzipSync } from 'node:zlib';
import type { Checkpoint, PhackRunRow, PhackStorage } from '../../../../db/phack-man/runs.ts';
import { randomToken } from '../../../platform/chance.ts';
import type { Clock } from '../../../platform/clock.ts';
import { hintAt, type Log } from '../../../platform/log.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Achievements } from '../../../portal/achievements/achievements.ts';
import type { Results } from '../../../portal/boards/results.ts';
import type { Daily } from '../../../portal/daily/daily.ts';
import type { Backlog, Writer } from '../../../portal/faults/backlog.ts';
import { reportOf } from '../listing.ts';
import { achievementsSoFar } from '../rules/achievements.ts';
import { type Result, result, scoreOf } from '../rules/model/score.ts';
import type { State } from '../rules/model/state.ts';
import { readState, writeState } from '../rules/stored.ts';

export interface KeeperNeeds {
  storage: PhackStorage;
  backlog: Backlog;
  clock: Clock;
  results: Results;
  achievements: Achievements;
  daily: Daily;
  log: Log;
}

/** What sets one run apart from another on the boards. */
export interface Terms {
  practice: boolean;
  /** The date of the daily challenge that it is a try at. */
  daily: string | undefined;
}

export function runPath(id: string): string {
  return `/phack-man/runs/${id}`;
}

export function noSuchRun(): Refusal {
  return new Refusal('missing', 'You have no run at this address. Only its player can open one.');
}

export function packState(state: State): Buffer {
  return gzipSync(writeState(state), { level: 1 });
}

interface Progress {
  checkpoint: Checkpoint;
  earned: ReturnType<typeof achievementsSoFar>;
  outcome: ReturnType<typeof result>;
}

/** Joins runs to storage, and finished ones to the boards. */
export class RunKeeper {
  readonly #needs: KeeperNeeds;
  readonly #writer: Writer<Progress>;

  constructor(needs: KeeperNeeds) {
    this.#needs = needs;
    this.#writer = needs.backlog.register('phack-man-run', (run: Progress) => this.#update(run));
  }

  add(playerId: number, state: State, { practice, daily }: Terms): string {
    const id = randomToken();
    const terms = { playerId, practice: Number(practice), daily: daily ?? null };
    this.#needs.storage.phackRuns.add({ ...this.#checkpointOf(id, state), ...terms });
    return id;
  }

  /** Undefined if it is damaged, or in a later release's format. */
  load(id: string): State | undefined {
    try {
      const waiting = this.#writer.waiting(id)?.checkpoint.state;
      const packed = waiting ?? this.#needs.storage.phackRuns.stateOf(id);
      return readState(gunzipSync(packed ?? '').toString());
    } catch (error) {
      this.#needs.log.error(error, `Phack Man’s run ${hintAt(id)} cannot be read`);
      return undefined;
    }
  }

  /**
   * The state, its achievements and any result, all or nothing. A finished run is left as it is.
   * During a fault they wait in the backlog, and play goes on.
   */
  store(id: string, state: State): void {
    const known = this.#needs.storage.phackRuns.find(id);
    if (!known) return;
    this.#writer.write({
      key: id,
      name: `the latest of Phack Man’s run ${hintAt(id)}`,
      payload: {
        checkpoint: this.#checkpointOf(id, state),
        earned: achievementsSoFar(state, this.termsOf(known).practice),
        outcome: result(state),
      },
    });
  }

  /** Ends a run that cannot be read, with the floor and score that were stored beside it. */
  salvage(row: PhackRunRow): void {
    const { floor, score } = row;
    const unknown = { seconds: 0, lives: 0, ledgers: [], upgrades: {} };
    this.#record(row, { ending: 'abandoned', floor, score, ...unknown }, this.#needs.clock.now());
  }

  /** Signing in can turn the day's counted attempt into a second one. */
  termsOf({ id, practice, daily }: PhackRunRow): Terms {
    const isSecondTry = daily !== null && !this.#needs.daily.counts('phack-man', id);
    return { practice: Boolean(practice) || isSecondTry, daily: daily ?? undefined };
  }

  #update({ checkpoint, earned, outcome }: Progress): void {
    const { storage, achievements } = this.#needs;
    storage.transaction(() => {
      // The owner is looked up each time, since a guest may sign in while they play.
      const row = storage.phackRuns.find(checkpoint.id);
      if (!row || row.finished) return;
      storage.phackRuns.update(checkpoint);
      achievements.award(row.playerId, 'phack-man', earned);
      if (outcome) this.#record(row, outcome, checkpoint.storedAt);
    });
  }

  #record(row: PhackRunRow, outcome: Result, finishedAt: number): void {
    const { id, playerId, daily } = row;
    const played = reportOf(outcome, this.termsOf(row).practice);
    const report = daily ? this.#needs.daily.reportFor('phack-man', id, played) : played;
    this.#needs.storage.phackRuns.markFinished(id);
    this.#needs.results.record({
      key: id,
      game: 'phack-man',
      playerId,
      report,
      link: runPath(id),
      finishedAt,
    });
  }

  #checkpointOf(id: string, state: State): Checkpoint {
    return {
      id,
      floor: state.floor.number,
      score: scoreOf(state),
      storedAt: this.#needs.clock.now(),
      state: packState(state),
    };
  }
}
