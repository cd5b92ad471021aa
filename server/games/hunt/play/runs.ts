import { z } from 'zod';
import { faultOf } from '../../../../db/faults.ts';
import type { HuntRunRow, HuntStorage } from '../../../../db/hunt/runs.ts';
import { randomToken } from '../../../platform/chance.ts';
import type { Clock } from '../../../platform/clock.ts';
import { hintAt, type Log } from '../../../platform/log.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Achievements } from '../../../portal/achievements/achievements.ts';
import type { Results } from '../../../portal/boards/results.ts';
import type { Daily } from '../../../portal/daily/daily.ts';
import type { Backlog } from '../../../portal/faults/backlog.ts';
import {
  achievementsSoFar,
  announce,
  forfeitRanking,
  type HuntView,
  lastReplyNumber,
  passTime,
  pauseRun,
  type Reply,
  type Run,
  readRun,
  reportOf,
  resumeRun,
  viewOf,
} from '../rules/index.ts';
import type { Revision, Revisions } from './revisions.ts';
import { type Contact, RunTimers } from './run-timers.ts';

/** Runs stored in one tick of the timers. More would keep the arenas waiting. */
const CHECKPOINT_BATCH = 40;
const CHECKPOINT_RETRY_MS = 5000;

const SILENCE_NEWS = {
  page: 'The connection was lost, so the hunt paused and waited for you.',
  player: 'You were quiet for a minute, so the hunt paused and waited for you.',
};

/** For each of the latest commands: its nonce, and the number of the last reply before it. */
const receiptsSchema = z.compile(z.array(z.tuple([z.string(), z.number()])));

export interface RunKey {
  playerId: number;
  id: string;
}

/** A run as it is loaded, with what the portal remembers of the pages that play it. */
export interface LoadedRun extends RunKey {
  house: Revision;
  run: Run;
  receipts: z.infer<typeof receiptsSchema>;
  /** Set while it is paused only because no page shows it. `leftBy` is the page that was hidden or closed. */
  unwatched?: { leftBy?: string };
  /** The server has restarted since it was stored. */
  isInterrupted?: boolean;
  playedAt: number;
  lastStoredReply: number;
}

export interface RunServices {
  revisions: Revisions;
  storage: HuntStorage;
  backlog: Backlog;
  clock: Clock;
  results: Results;
  achievements: Achievements;
  daily: Daily;
  log: Log;
}

export function runPath(id: string): string {
  return `/hunt/runs/${id}`;
}

export function noSuchRun(): Refusal {
  return new Refusal('missing', 'You have no hunt at this address. Only its player can open one.');
}

export class DamagedRun extends Refusal {
  constructor() {
    super('conflict', 'This hunt’s record is damaged, so it cannot be played.');
  }
}

/** Joins the hunt's rules to the clock and the database. */
export class Runs {
  readonly #services: RunServices;
  readonly #timers: RunTimers;
  #checkpointsWaitUntil = 0;

  constructor(services: RunServices) {
    this.#services = services;
    this.#timers = new RunTimers(services.clock, () => this.#checkpoint());
  }

  /** Its caller holds the transaction. Returns the new run's id. */
  add(playerId: number, house: Revision, run: Run): string {
    const { storage, clock } = this.#services;
    const id = randomToken();
    const playedAt = clock.now();
    const loaded = { playerId, id, house, run, receipts: [], playedAt, lastStoredReply: 0 };
    storage.huntRuns.add(rowOf(loaded));
    storage.huntRuns.addReplies(id, run.transcript);
    this.#resetTimer(loaded);
    return id;
  }

  /**
   * Loads a run, advances it to the present, applies a change and stores it, all or nothing. With
   * no change to apply, it is stored only if something happened. `contact` is the player's request.
   */
  update(key: RunKey, contact?: Contact, apply?: (loaded: LoadedRun) => void): LoadedRun {
    const loaded = this.#load(key);
    const { run } = loaded;
    if (run.ended) return loaded;

    this.#advance(loaded);
    if (contact) this.#hear(loaded, contact);

    const hasNews = run.ended || lastReplyNumber(run) > loaded.lastStoredReply;
    const isRestarting = !run.paused && this.#timers.isIdle(key.id);
    if (!apply && !hasNews && !isRestarting) return loaded;

    if (apply) loaded.playedAt = this.#services.clock.now();
    this.#commit([loaded], () => {
      if (!run.ended) apply?.(loaded);
      this.#store(loaded);
    });
    // A run that has just resumed had no timer to hear this before.
    if (contact) this.#timers.hear(key.id, contact);
    return loaded;
  }

  /** The run at present or, while the database takes no writes, as it was last stored. */
  read(key: RunKey, contact?: Contact): LoadedRun {
    const isPartOfAWrite = this.#services.storage.writes.isInTransaction();
    try {
      return this.update(key, contact);
    } catch (error) {
      if (!faultOf(error) || isPartOfAWrite) throw error;
      this.#services.backlog.notice(error);
      return this.#load(key);
    }
  }

  /** Holds no secrets. Its transcript has the replies numbered above `after`. */
  view({ id, house, run }: LoadedRun, after = lastReplyNumber(run)): HuntView {
    const { storage } = this.#services;
    const view = this.#readOrReportDamage(id, () => viewOf(house.content, run));
    return { ...view, transcript: storage.huntRuns.repliesAfter(id, after) as Reply[] };
  }

  /** A page has gone out of sight. The run waits, unless another page still shows it. */
  leave(key: RunKey, watcher: string): LoadedRun {
    return this.update(key, undefined, (loaded) => {
      if (this.#timers.leave(key.id, watcher)) return;
      if (loaded.unwatched || !loaded.run.paused) loaded.unwatched = { leftBy: watcher };
      pauseRun(loaded.run);
    });
  }

  /** Pauses and stores every running hunt, and returns how many there were. */
  pauseAll(): number {
    const ids = this.#timers.runningIds;
    try {
      this.#updateTogether(ids, ({ run }) => pauseRun(run));
    } catch (error) {
      this.#services.log.error(error, 'The hunts’ clocks were not stored');
    }
    for (const id of ids) this.#timers.stop(id);
    return ids.length;
  }

  #load(key: RunKey): LoadedRun {
    const { revisions, storage } = this.#services;
    const row = storage.huntRuns.find(key.playerId, key.id);
    if (!row) throw noSuchRun();
    return this.#readOrReportDamage(key.id, () => {
      const house = revisions.get(row.revision);
      const run = readRun(JSON.parse(row.state));
      if (!house.content.rooms.has(run.room)) throw new RangeError('Its room is not in the house');
      if (row.interrupted) pauseRun(run);
      return {
        playerId: key.playerId,
        id: key.id,
        house,
        run,
        receipts: receiptsSchema.parse(JSON.parse(row.receipts)),
        unwatched: row.unwatched ? { leftBy: row.watcher ?? undefined } : undefined,
        isInterrupted: Boolean(row.interrupted),
        playedAt: row.storedAt,
        lastStoredReply: lastReplyNumber(run),
      };
    });
  }

  #advance({ id, house: { content }, run }: LoadedRun): void {
    const { daily } = this.#services;
    if (run.daily && !run.practice && !daily.counts('hunt', id)) {
      forfeitRanking(content, run, 'Your account had already tried this challenge.');
    }
    this.#readOrReportDamage(id, () => passTime(content, run, this.#timers.owedMs(id)));
  }

  /** A page that is heard again resumes the run. A late request from one that has left does not. */
  #hear(loaded: LoadedRun, contact: Contact): void {
    this.#timers.hear(loaded.id, contact);
    if (!loaded.unwatched || !contact.isWatching) return;
    const { leftBy } = loaded.unwatched;
    if (leftBy !== undefined && leftBy === (contact.watcher ?? leftBy)) return;
    loaded.unwatched = undefined;
    resumeRun(loaded.run);
  }

  /** One transaction. A player whose run cannot be stored loses no time until it can be. */
  #commit(runs: readonly LoadedRun[], write: () => void): void {
    try {
      this.#services.storage.transaction(write);
    } catch (error) {
      if (faultOf(error)) for (const { id } of runs) this.#timers.hold(id);
      throw error;
    }
    for (const loaded of runs) this.#resetTimer(loaded);
  }

  #store(loaded: LoadedRun): void {
    const { storage, achievements, daily, results } = this.#services;
    const { playerId, id, run, lastStoredReply } = loaded;
    const { content } = loaded.house;
    storage.huntRuns.update(rowOf(loaded));
    const replies = run.transcript.filter(({ number }) => number > lastStoredReply);
    storage.huntRuns.addReplies(id, replies);
    achievements.award(playerId, 'hunt', achievementsSoFar(content, run));

    const played = reportOf(content, run);
    if (!played) return;
    const report = run.daily ? daily.reportFor('hunt', id, played) : played;
    results.record({ key: id, game: 'hunt', playerId, report, link: runPath(id) });
    storage.huntRuns.markFinished(playerId, id);
  }

  #resetTimer({ id, run }: LoadedRun): void {
    if (run.paused || run.ended) this.#timers.stop(id);
    else this.#timers.reset(id);
  }

  /** Stores the time that has passed, and pauses the runs whose players have fallen silent. */
  #checkpoint(): void {
    const { storage, clock, backlog, log } = this.#services;
    if (clock.monotonic() < this.#checkpointsWaitUntil) return;
    const ids = this.#timers.dueIds.slice(0, CHECKPOINT_BATCH);
    if (ids.length === 0) return;
    const pauseIfSilent = (loaded: LoadedRun): void => {
      const silence = this.#timers.silenceOf(loaded.id);
      if (!silence || loaded.run.ended) return;
      announce({ content: loaded.house.content, run: loaded.run }, SILENCE_NEWS[silence]);
      pauseRun(loaded.run);
      loaded.unwatched = {};
    };
    try {
      storage.writes.withoutSync(() => this.#updateTogether(ids, pauseIfSilent));
    } catch (error) {
      this.#checkpointsWaitUntil = clock.monotonic() + CHECKPOINT_RETRY_MS;
      backlog.notice(error);
      if (faultOf(error)) return;
      log.error(error, 'The hunts’ clocks were not stored');
      for (const id of ids) this.#timers.stop(id);
    }
  }

  /** Like `update`, with one write to the disk for all. It skips runs that are gone or damaged. */
  #updateTogether(ids: readonly string[], apply: (loaded: LoadedRun) => void): void {
    const runs = ids.flatMap((id) => {
      try {
        // A sign-in may have passed the run to an account since its timer started.
        const playerId = this.#services.storage.huntRuns.ownerOf(id);
        if (playerId === undefined) throw noSuchRun();
        const loaded = this.#load({ playerId, id });
        this.#advance(loaded);
        return [loaded];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.#timers.stop(id);
        return [];
      }
    });
    if (runs.length === 0) return;
    this.#commit(runs, () => {
      for (const loaded of runs) {
        apply(loaded);
        this.#store(loaded);
      }
    });
  }

  /** `read` is pure, so that its failure can only mean a state that the rules cannot use. */
  #readOrReportDamage<Value>(id: string, read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      this.#services.log.error(error, `Hunt ${hintAt(id)} cannot be read`);
      this.#timers.stop(id);
      throw new DamagedRun();
    }
  }
}

function rowOf({ playerId, id, house, run, receipts, unwatched, playedAt }: LoadedRun): HuntRunRow {
  return {
    playerId,
    id,
    revision: house.id,
    storedAt: playedAt,
    watcher: unwatched?.leftBy ?? null,
    unwatched: Number(unwatched !== undefined),
    receipts: JSON.stringify(run.ended ? [] : receipts),
    // Replies have their own table. The rules need only the last, to number the next.
    state: JSON.stringify({
      ...run,
      transcript: run.transcript.slice(-1),
      undo: run.ended ? [] : run.undo,
    }),
  };
}
