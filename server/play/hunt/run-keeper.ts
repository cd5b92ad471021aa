import { faultOf } from '../../../db/faults.ts';
import type { HuntRunRow } from '../../../db/hunt-runs.ts';
import type { Storage } from '../../../db/storage.ts';
import type { Clock } from '../../clock.ts';
import {
  achievementsSoFar,
  type Content,
  forfeitRanking,
  passTime,
  pauseRun,
  type Reply,
  type Run,
  reportOf,
} from '../../games/hunt/index.ts';
import type { Achievements } from '../achievements.ts';
import { randomToken } from '../chance.ts';
import type { Daily } from '../daily.ts';
import type { Backlog } from '../faults/backlog.ts';
import { Refusal } from '../refusal.ts';
import type { Results } from '../results.ts';
import { CHECKPOINT_MS, RunClocks } from './run-clocks.ts';
import { columnsOf, sittingOf } from './run-row.ts';
import { lastReplyOf, type Sitting } from './sitting.ts';

export interface RunKey {
  playerId: number;
  id: string;
}

export interface KeeperNeeds {
  content: Content;
  storage: Storage;
  backlog: Backlog;
  clock: Clock;
  results: Results;
  achievements: Achievements;
  daily: Daily;
}

interface Touched {
  run: Run;
  wasStored: boolean;
}

export function runPath(id: string): string {
  return `/hunt/runs/${id}`;
}

export function noSuchRun(): Refusal {
  return new Refusal('missing', 'You have no hunt at this address. Only its player can open one.');
}

/** Joins runs to the clock and to storage. No timer runs: a run catches up when it is touched. */
export class RunKeeper {
  readonly #content: Content;
  readonly #storage: Storage;
  readonly #backlog: Backlog;
  readonly #clock: Clock;
  readonly #clocks = new RunClocks();
  readonly #results: Results;
  readonly #achievements: Achievements;
  readonly #daily: Daily;
  readonly #processId = randomToken();

  constructor({ content, storage, backlog, clock, results, achievements, daily }: KeeperNeeds) {
    this.#content = content;
    this.#storage = storage;
    this.#backlog = backlog;
    this.#clock = clock;
    this.#results = results;
    this.#achievements = achievements;
    this.#daily = daily;
  }

  add(playerId: number, run: Run): string {
    const key = { playerId, id: randomToken() };
    const sitting = { run, receipts: [], watcher: null, unwatched: false };
    const now = this.#clock.now();
    this.#storage.huntRuns.add(this.#rowOf(key, sitting, now));
    this.#clocks.stored(key, !run.paused, now);
    this.#storeReplies(key, run, 0);
    return key.id;
  }

  /** Brings a run up to date, lets `act` change it and stores it, all or nothing. */
  touch(key: RunKey, act?: (sitting: Sitting) => void): Run {
    const now = this.#clock.now();
    const row = this.#find(key);
    try {
      // A mere look seldom writes, so it does not ask for the lock until it does.
      const advance = (): Touched => this.#advance(key, row, now, act);
      const { run, wasStored } = act ? this.#storage.transaction(advance) : advance();
      if (wasStored) this.#clocks.stored(key, !run.paused && !run.ended, now);
      return run;
    } catch (error) {
      if (faultOf(error)) this.#clocks.hold(key.id, now);
      else if (!(error instanceof Refusal)) this.#clocks.forget(key.id);
      throw error;
    }
  }

  /** Up to date, or during a fault as it was last stored. */
  look(key: RunKey): Run {
    const isPartOfAWrite = this.#storage.writes.isInTransaction();
    try {
      return this.touch(key);
    } catch (error) {
      if (!faultOf(error) || isPartOfAWrite) throw error;
      this.#backlog.notice(error);
      return this.#sittingOf(this.#find(key)).run;
    }
  }

  /** The runs whose clocks are running in front of a player. */
  watched(): RunKey[] {
    return this.#clocks.watched(this.#clock.now());
  }

  repliesAfter({ id }: RunKey, number: number): Reply[] {
    return this.#storage.huntRuns.repliesAfter(id, number) as Reply[];
  }

  #find({ playerId, id }: RunKey): HuntRunRow {
    const row = this.#storage.huntRuns.find(playerId, id);
    if (row) return row;
    throw noSuchRun();
  }

  #sittingOf(row: HuntRunRow): Sitting {
    const sitting = sittingOf(row);
    if (row.storedBy !== this.#processId) pauseRun(sitting.run);
    return sitting;
  }

  #advance(key: RunKey, row: HuntRunRow, now: number, act?: (sitting: Sitting) => void): Touched {
    const sitting = this.#sittingOf(row);
    const { run } = sitting;
    if (run.ended) return { run, wasStored: false };

    const lastReply = lastReplyOf(run);
    if (run.daily && !run.practice && !this.#daily.counts('hunt', key.id)) {
      forfeitRanking(this.#content, run, 'Your account had already tried this challenge.');
    }
    const elapsedMs = run.paused ? 0 : this.#clocks.owedMs(row, now);
    passTime(this.#content, run, elapsedMs);
    if (!run.ended) act?.(sitting);
    if (run.ended) clearAway(sitting);

    const hasNews = run.ended || lastReplyOf(run) !== lastReply;
    const isDue = elapsedMs >= CHECKPOINT_MS || this.#clocks.isHeld(key.id);
    if (!act && !hasNews && !isDue) return { run, wasStored: false };
    this.#storage.transaction(() => {
      this.#storage.huntRuns.update(this.#rowOf(key, sitting, now));
      this.#storeReplies(key, run, lastReply);
      this.#achievements.award(key.playerId, 'hunt', achievementsSoFar(this.#content, run));
      this.#recordIfOver(key, run);
    });
    return { run, wasStored: true };
  }

  #storeReplies({ id }: RunKey, { transcript }: Run, after: number): void {
    for (const reply of transcript) {
      if (reply.number > after) this.#storage.huntRuns.addReply(id, reply);
    }
  }

  #recordIfOver({ playerId, id }: RunKey, run: Run): void {
    const played = reportOf(this.#content, run);
    if (!played) return;
    const report = run.daily ? this.#daily.reportFor('hunt', id, played) : played;
    this.#storage.huntRuns.markFinished(id);
    this.#results.record({ key: id, game: 'hunt', playerId, report, link: runPath(id) });
  }

  #rowOf(key: RunKey, sitting: Sitting, now: number): HuntRunRow {
    return { ...key, ...columnsOf(sitting), storedAt: now, storedBy: this.#processId };
  }
}

/** A finished run keeps only what its last page and its transcript need. */
function clearAway(sitting: Sitting): void {
  sitting.receipts = [];
  sitting.run.undo = [];
}
