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
  readRun,
  reportOf,
} from '../../games/hunt/index.ts';
import type { Achievements } from '../achievements.ts';
import { randomToken } from '../chance.ts';
import type { Daily } from '../daily.ts';
import { Refusal } from '../refusal.ts';
import type { Results } from '../results.ts';
import { lastReplyOf, type Sitting } from './sitting.ts';

/** A run that is only being watched is stored this often: the most that a restart gives back. */
const CHECKPOINT_MS = 5000;

export interface RunKey {
  playerId: number;
  id: string;
}

export interface KeeperNeeds {
  content: Content;
  storage: Storage;
  clock: Clock;
  results: Results;
  achievements: Achievements;
  daily: Daily;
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
  readonly #clock: Clock;
  readonly #results: Results;
  readonly #achievements: Achievements;
  readonly #daily: Daily;
  readonly #processId = randomToken();

  constructor({ content, storage, clock, results, achievements, daily }: KeeperNeeds) {
    this.#content = content;
    this.#storage = storage;
    this.#clock = clock;
    this.#results = results;
    this.#achievements = achievements;
    this.#daily = daily;
  }

  add(playerId: number, run: Run): string {
    const key = { playerId, id: randomToken() };
    const sitting = { run, receipts: [], watcher: null, unwatched: false };
    this.#storage.huntRuns.add(this.#rowOf(key, sitting, this.#clock.now()));
    this.#storeReplies(key, run, 0);
    return key.id;
  }

  /** Brings a run up to date, lets `act` change it and stores it, all or nothing. */
  touch(key: RunKey, act?: (sitting: Sitting) => void): Run {
    return this.#storage.transaction(() => {
      const row = this.#storage.huntRuns.find(key.playerId, key.id);
      if (!row) throw noSuchRun();
      const sitting = sittingOf(row);
      const { run } = sitting;
      if (run.ended) return run;

      const now = this.#clock.now();
      const lastReply = lastReplyOf(run);
      if (row.storedBy !== this.#processId) pauseRun(run);
      if (run.daily && !run.practice && !this.#daily.counts('hunt', key.id)) {
        forfeitRanking(this.#content, run, 'Your account had already tried this challenge.');
      }
      const elapsedMs = run.paused ? 0 : Math.max(0, now - row.storedAt);
      passTime(this.#content, run, elapsedMs);
      if (!run.ended) act?.(sitting);
      if (run.ended) clearAway(sitting);

      const hasNews = run.ended || lastReplyOf(run) !== lastReply;
      if (act || hasNews || elapsedMs >= CHECKPOINT_MS) {
        this.#storage.huntRuns.update(this.#rowOf(key, sitting, now));
        this.#storeReplies(key, run, lastReply);
        this.#achievements.award(key.playerId, 'hunt', achievementsSoFar(this.#content, run));
        this.#recordIfOver(key, run);
      }
      return run;
    });
  }

  repliesAfter({ id }: RunKey, number: number): Reply[] {
    return this.#storage.huntRuns.repliesAfter(id, number) as Reply[];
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

  #rowOf(key: RunKey, { run, receipts, watcher, unwatched }: Sitting, now: number): HuntRunRow {
    return {
      ...key,
      storedAt: now,
      storedBy: this.#processId,
      watcher,
      unwatched: Number(unwatched),
      receipts: JSON.stringify(receipts),
      // The rules need only the last reply, to number the next. So a long run stays as small as a new one.
      state: JSON.stringify({ ...run, transcript: run.transcript.slice(-1) }),
    };
  }
}

/** A finished run keeps only what its last page and its transcript need. */
function clearAway(sitting: Sitting): void {
  sitting.receipts = [];
  sitting.run.undo = [];
}

function sittingOf({ state, receipts, watcher, unwatched }: HuntRunRow): Sitting {
  return {
    run: readRun(JSON.parse(state)),
    receipts: JSON.parse(receipts),
    watcher,
    unwatched: Boolean(unwatched),
  };
}
