import { faultOf } from '../../../../db/faults.ts';
import { abbreviate } from '../../../platform/log.ts';
import { randomToken } from '../../../platform/random.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { withNewCards } from '../cards/finds.ts';
import { draftTestedIn } from '../house-ids.ts';
import {
  announce,
  forfeitRanking,
  lastReplyNumber,
  passTime,
  pauseRun,
  type Reply,
  resumeRun,
  retell,
  viewOf,
} from '../rules/index.ts';
import { pathOfSceneAfter } from './house-picker.ts';
import { recordOutcome } from './outcome.ts';
import {
  DamagedRun,
  type LoadedRun,
  noSuchRun,
  type RunInHouse,
  type RunKey,
  type RunView,
} from './run.ts';
import { RunRecords, unstoredRepliesOf } from './run-records.ts';
import { type Contact, RunTimers } from './run-timers.ts';
import type { RunServices } from './services.ts';

/** Runs stored in one tick of the timers. More would keep requests waiting. */
const CHECKPOINT_BATCH = 40;
const CHECKPOINT_RETRY_MS = 5000;

const SILENCE_NOTICES = {
  page: 'The connection was lost, so the hunt paused and waited for you.',
  player: 'You were quiet for a minute, so the hunt paused and waited for you.',
};

/**
 * Joins the hunt's rules to the clock and the database. The database has the last word: each request
 * calls `load`, then `advance`, then `applyAndStore` if it changes anything.
 */
export class Runs {
  readonly records: RunRecords;
  readonly #services: RunServices;
  readonly #timers: RunTimers;
  #checkpointsWaitUntil = 0;

  constructor(services: RunServices) {
    this.#services = services;
    this.records = new RunRecords(services.storage.huntRuns, services.revisions);
    this.#timers = new RunTimers(services.clock, () => this.#checkpoint());
  }

  /** Its caller holds the transaction. Returns the id of the new run, whose clock is waiting. */
  add(playerId: number, { houseId, house, run }: RunInHouse): string {
    const { revisions, storage, clock } = this.#services;
    const id = randomToken();
    revisions.keep(house);
    const fresh = { isClockWaiting: true, receipts: [], playedAt: clock.now() };
    this.records.add({ playerId, id, houseId, house, run, ...fresh });
    if (draftTestedIn(houseId)) storage.huntRuns.dropOldTests(playerId);
    return id;
  }

  /** The run as it was last stored. Refuses one that is missing, someone else's or damaged. */
  load({ playerId, id }: RunKey, contact?: Contact): LoadedRun {
    const row = this.#services.storage.huntRuns.find(playerId, id);
    if (!row) throw noSuchRun();
    const loaded = this.#readOrReportDamage(id, () => this.records.read(row));
    loaded.contact = contact;
    return loaded;
  }

  /** Plays out the time that has passed since the run was stored. That may end it. */
  advance(loaded: LoadedRun): void {
    const { id, house, run, contact } = loaded;
    if (run.ended) return;
    if (run.daily && !run.practice && !this.#services.daily.counts('hunt', id)) {
      forfeitRanking(house.content, run, 'Your account had already tried this challenge.');
    }
    this.#forfeitIfInsider(loaded);
    this.#readOrReportDamage(id, () => passTime(house.content, run, this.#timers.owedMs(id)));
    if (!contact) return;
    this.#timers.hear(id, contact);
    if (isWatchedAgain(loaded, contact)) {
      loaded.unwatched = undefined;
      resumeRun(run);
    }
  }

  /** One transaction, since a change may write saves. A run that is over takes no change. */
  applyAndStore(loaded: LoadedRun, change: (loaded: LoadedRun) => void): void {
    if (loaded.stored.isOver) return;
    loaded.playedAt = this.#services.clock.now();
    this.#commit([loaded], () => {
      if (!loaded.run.ended) change(loaded);
    });
  }

  /** All three steps, for a change that needs nothing between them. */
  update(key: RunKey, change: (loaded: LoadedRun) => void, contact?: Contact): LoadedRun {
    const loaded = this.load(key, contact);
    this.advance(loaded);
    this.applyAndStore(loaded, change);
    return loaded;
  }

  /** The run at present. It is stored only if something has happened, so most polls write nothing. */
  catchUp(key: RunKey, contact?: Contact): LoadedRun {
    const loaded = this.load(key, contact);
    const { run, stored } = loaded;
    if (stored.isOver) return loaded;
    this.advance(loaded);
    const hasNews = run.ended || lastReplyNumber(run) > stored.lastReply;
    const needsItsTimer = isTicking(loaded) && this.#timers.isIdle(key.id);
    if (hasNews || needsItsTimer) this.#commit([loaded]);
    return loaded;
  }

  /** Like `catchUp`, but while the database takes no writes it gives the run as last stored. */
  read(key: RunKey, contact?: Contact): LoadedRun {
    const isPartOfAWrite = this.#services.storage.writes.isInTransaction();
    try {
      return this.catchUp(key, contact);
    } catch (error) {
      if (!faultOf(error) || isPartOfAWrite) throw error;
      this.#services.backlog.notice(error);
      return this.load(key);
    }
  }

  /** Holds no secrets. Its transcript has the replies numbered above `after`. */
  view(loaded: LoadedRun, after = lastReplyNumber(loaded.run)): RunView {
    const { id, houseId, house, run, isClockWaiting } = loaded;
    const view = this.#readOrReportDamage(id, () => viewOf(house.content, run));
    const nextScenePath = view.ending?.won ? pathOfSceneAfter(houseId) : undefined;
    // A pause may withhold them, which is for the store to decide.
    const justStored =
      after === loaded.stored.lastReply && !run.paused ? loaded.newReplies : undefined;
    const transcript = justStored ?? this.repliesAfter(id, after);
    const retelling = view.ending ? retell(house.content, run) : [];
    return {
      houseId,
      retelling,
      isChallengeTry: run.challenge === 'first-try',
      isClockWaiting,
      nextScenePath,
      ...view,
      transcript,
    };
  }

  repliesAfter(id: string, after: number): Reply[] {
    return this.#services.storage.huntRuns.repliesAfter(id, after) as Reply[];
  }

  /** A page has gone out of sight. The run pauses, unless another page still shows it. */
  leave(key: RunKey, watcher: string): LoadedRun {
    return this.update(key, (loaded) => {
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

  /** Changes and stores runs in one transaction, and then sets their timers to match. */
  #commit(runs: readonly LoadedRun[], change?: (loaded: LoadedRun) => void): void {
    try {
      this.#services.storage.transaction(() => {
        for (const loaded of runs) {
          change?.(loaded);
          this.#forfeitIfInsider(loaded);
          const replies = withNewCards(loaded, loaded.stored.milestones, unstoredRepliesOf(loaded));
          this.records.update(loaded, replies);
          recordOutcome(this.#services, loaded);
        }
      });
    } catch (error) {
      // A player whose run cannot be stored loses no time until it can be.
      if (faultOf(error)) for (const { id } of runs) this.#timers.hold(id);
      throw error;
    }
    for (const loaded of runs) {
      const { id, contact } = loaded;
      if (isTicking(loaded)) this.#timers.reset(id);
      else this.#timers.stop(id);
      // A run that has just resumed had no timer when it was advanced.
      if (contact) this.#timers.hear(id, contact);
    }
  }

  /** A run may come to need this after it begins: by a sign-in, a copy or `restart`. */
  #forfeitIfInsider({ playerId, houseId, house, run }: LoadedRun): void {
    if (run.practice || !this.#services.houses.knowsAnswers(playerId, houseId)) return;
    forfeitRanking(house.content, run, 'You have seen this house’s answers.');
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
      announce({ content: loaded.house.content, run: loaded.run }, SILENCE_NOTICES[silence]);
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
  #updateTogether(ids: readonly string[], change: (loaded: LoadedRun) => void): void {
    const runs = ids.flatMap((id) => {
      try {
        // A sign-in may have passed the run to an account since its timer started.
        const playerId = this.#services.storage.huntRuns.ownerOf(id);
        if (playerId === undefined) throw noSuchRun();
        const loaded = this.load({ playerId, id });
        this.advance(loaded);
        return [loaded];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.#timers.stop(id);
        return [];
      }
    });
    if (runs.length > 0) this.#commit(runs, change);
  }

  /** `read` is pure, so that its failure can only mean a state that the rules cannot use. */
  #readOrReportDamage<Value>(id: string, read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      this.#services.log.error(error, `Hunt ${abbreviate(id)} cannot be read`);
      this.#timers.stop(id);
      throw new DamagedRun();
    }
  }
}

function isTicking({ run, isClockWaiting }: LoadedRun): boolean {
  return !run.paused && !run.ended && !isClockWaiting;
}

/** A page that is heard again resumes the run. A late request from one that has left does not. */
function isWatchedAgain({ unwatched }: LoadedRun, { isWatching, watcher }: Contact): boolean {
  if (!unwatched || !isWatching) return false;
  if (unwatched.leftBy === undefined) return true;
  return watcher !== undefined && watcher !== unwatched.leftBy;
}
