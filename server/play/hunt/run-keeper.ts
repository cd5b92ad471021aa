import { faultOf } from '../../../db/faults.ts';
import type { HuntRunRow } from '../../../db/hunt-runs.ts';
import type { Clock } from '../../clock.ts';
import { forfeitRanking, passTime, type Reply, type Run } from '../../games/hunt/index.ts';
import { randomToken } from '../chance.ts';
import type { Backlog } from '../faults/backlog.ts';
import { Refusal } from '../refusal.ts';
import { CHECKPOINT_MS, RunClocks } from './run-clocks.ts';
import type { RunKey } from './run-key.ts';
import { type LedgerNeeds, RunLedger } from './run-ledger.ts';
import { lastReplyOf, type Sitting } from './sitting.ts';

export interface KeeperNeeds extends LedgerNeeds {
  backlog: Backlog;
  clock: Clock;
}

interface Touched {
  run: Run;
  wasStored: boolean;
}

/** Joins runs to the clock. No timer runs: a run catches up when it is touched. */
export class RunKeeper {
  readonly #needs: KeeperNeeds;
  readonly #ledger: RunLedger;
  readonly #clocks = new RunClocks();

  constructor(needs: KeeperNeeds) {
    this.#needs = needs;
    this.#ledger = new RunLedger(needs);
  }

  add(playerId: number, run: Run): string {
    const key = { playerId, id: randomToken() };
    const now = this.#needs.clock.now();
    this.#ledger.add(key, run, now);
    this.#clocks.stored(key, !run.paused, now);
    return key.id;
  }

  /** Brings a run up to date, lets `act` change it and stores it, all or nothing. */
  touch(key: RunKey, act?: (sitting: Sitting) => void): Run {
    const now = this.#needs.clock.now();
    const row = this.#ledger.find(key);
    try {
      // A mere look seldom writes, so it does not ask for the lock until it does.
      const advance = (): Touched => this.#advance(key, row, now, act);
      const { run, wasStored } = act ? this.#needs.storage.transaction(advance) : advance();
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
    const isPartOfAWrite = this.#needs.storage.writes.isInTransaction();
    try {
      return this.touch(key);
    } catch (error) {
      if (!faultOf(error) || isPartOfAWrite) throw error;
      this.#needs.backlog.notice(error);
      return this.#ledger.open(this.#ledger.find(key)).run;
    }
  }

  /** The runs whose clocks are running in front of a player. */
  watched(): RunKey[] {
    return this.#clocks.watched(this.#needs.clock.now());
  }

  repliesAfter(key: RunKey, number: number): Reply[] {
    return this.#ledger.repliesAfter(key, number);
  }

  #advance(key: RunKey, row: HuntRunRow, now: number, act?: (sitting: Sitting) => void): Touched {
    const sitting = this.#ledger.open(row);
    const { run } = sitting;
    if (run.ended) return { run, wasStored: false };

    const lastReply = lastReplyOf(run);
    if (run.daily && !run.practice && !this.#needs.daily.counts('hunt', key.id)) {
      forfeitRanking(this.#needs.content, run, 'Your account had already tried this challenge.');
    }
    const elapsedMs = run.paused ? 0 : this.#clocks.owedMs(row, now);
    passTime(this.#needs.content, run, elapsedMs);
    if (!run.ended) act?.(sitting);
    if (run.ended) clearAway(sitting);

    const hasNews = run.ended || lastReplyOf(run) !== lastReply;
    const isDue = elapsedMs >= CHECKPOINT_MS || this.#clocks.isHeld(key.id);
    if (!act && !hasNews && !isDue) return { run, wasStored: false };
    const store = (): void => this.#ledger.update(key, sitting, lastReply, now);
    if (act) store();
    else this.#needs.storage.transaction(store);
    return { run, wasStored: true };
  }
}

/** A finished run keeps only what its last page and its transcript need. */
function clearAway(sitting: Sitting): void {
  sitting.receipts = [];
  sitting.run.undo = [];
}
