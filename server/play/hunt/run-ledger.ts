import type { HuntRunRow } from '../../../db/hunt-runs.ts';
import type { Storage } from '../../../db/storage.ts';
import {
  achievementsSoFar,
  type Content,
  pauseRun,
  type Reply,
  type Run,
  reportOf,
} from '../../games/hunt/index.ts';
import type { Achievements } from '../achievements.ts';
import { randomToken } from '../chance.ts';
import type { Daily } from '../daily.ts';
import type { Results } from '../results.ts';
import { noSuchRun, type RunKey, runPath } from './run-key.ts';
import { RunStates } from './run-states.ts';
import type { Sitting } from './sitting.ts';

export interface LedgerNeeds {
  content: Content;
  storage: Storage;
  results: Results;
  achievements: Achievements;
  daily: Daily;
}

/** Reads and writes runs, with their replies and what they earn. Its caller holds the transaction. */
export class RunLedger {
  readonly #needs: LedgerNeeds;
  readonly #processId = randomToken();
  readonly #states = new RunStates();

  constructor(needs: LedgerNeeds) {
    this.#needs = needs;
  }

  find({ playerId, id }: RunKey): HuntRunRow {
    const row = this.#needs.storage.huntRuns.find(playerId, id);
    if (row) return row;
    throw noSuchRun();
  }

  /** A run that another process stored has been through a restart, and is paused. */
  open({ id, state, storedBy, receipts, watcher, unwatched }: HuntRunRow): Sitting {
    const run = this.#states.read(id, state);
    if (storedBy !== this.#processId) pauseRun(run);
    return { run, receipts: JSON.parse(receipts), watcher, unwatched: Boolean(unwatched) };
  }

  repliesAfter({ id }: RunKey, number: number): Reply[] {
    return this.#needs.storage.huntRuns.repliesAfter(id, number) as Reply[];
  }

  add(key: RunKey, run: Run, now: number): void {
    const sitting = { run, receipts: [], watcher: null, unwatched: false };
    this.#needs.storage.huntRuns.add(this.#rowOf(key, sitting, now));
    this.#addReplies(key, run, 0);
  }

  /** `lastReply` is the number of the last one that is stored already. */
  update(key: RunKey, sitting: Sitting, lastReply: number, now: number): void {
    const { content, storage, achievements } = this.#needs;
    const { run } = sitting;
    storage.huntRuns.update(this.#rowOf(key, sitting, now));
    this.#addReplies(key, run, lastReply);
    achievements.award(key.playerId, 'hunt', achievementsSoFar(content, run));
    this.#recordIfOver(key, run);
  }

  #addReplies({ id }: RunKey, { transcript }: Run, after: number): void {
    for (const reply of transcript) {
      if (reply.number > after) this.#needs.storage.huntRuns.addReply(id, reply);
    }
  }

  #recordIfOver({ playerId, id }: RunKey, run: Run): void {
    const { content, storage, daily, results } = this.#needs;
    const played = reportOf(content, run);
    if (!played) return;
    const report = run.daily ? daily.reportFor('hunt', id, played) : played;
    storage.huntRuns.markFinished(id);
    results.record({ key: id, game: 'hunt', playerId, report, link: runPath(id) });
  }

  #rowOf({ playerId, id }: RunKey, sitting: Sitting, now: number): HuntRunRow {
    return {
      playerId,
      id,
      storedAt: now,
      storedBy: this.#processId,
      watcher: sitting.watcher,
      unwatched: Number(sitting.unwatched),
      receipts: JSON.stringify(sitting.receipts),
      state: this.#states.write(id, sitting.run),
    };
  }
}
