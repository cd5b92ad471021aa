import type { PhackRunRow } from '../../../../db/phack-man/runs.ts';
import type { Player } from '../../../../db/portal/players.ts';
import { freshSeed } from '../../../platform/chance.ts';
import type { DailyState } from '../../../portal/daily/daily.ts';
import {
  planRoom,
  type Unfinished,
  type UnfinishedRun,
  type UnfinishedRuns,
} from '../../../portal/unfinished.ts';
import { phackMan } from '../rules/game.ts';
import { endRun, scoreOf } from '../rules/model/score.ts';
import { FLOORS } from '../rules/tables/floors.ts';
import type { LiveRun } from './live-run.ts';
import { type KeeperNeeds, noSuchRun, type RunKeeper, runPath, type Terms } from './run-keeper.ts';

export const MAX_UNFINISHED_RUNS = 5;

/** Each player's unfinished runs, and the ways to begin another. */
export class Shelf implements UnfinishedRuns {
  readonly limit = MAX_UNFINISHED_RUNS;
  readonly #needs: KeeperNeeds;
  readonly #keeper: RunKeeper;
  readonly #live: ReadonlyMap<string, LiveRun>;

  constructor(needs: KeeperNeeds, keeper: RunKeeper, live: ReadonlyMap<string, LiveRun>) {
    this.#needs = needs;
    this.#keeper = keeper;
    this.#live = live;
  }

  /** Returns the run's id, as does the next. A chosen seed makes it practice. */
  start(playerId: number, seed?: number, toDismiss?: string): string {
    const makeRoom = planRoom(this, playerId, toDismiss);
    const terms = { practice: seed !== undefined, daily: undefined };
    return this.#needs.storage.transaction(() => {
      makeRoom();
      return this.#keeper.add(playerId, phackMan.start({}, seed ?? freshSeed()), terms);
    });
  }

  enterDaily(playerId: number, toDismiss?: string): string {
    const makeRoom = planRoom(this, playerId, toDismiss);
    const { daily } = this.#needs;
    return daily.enter('phack-man', playerId, this.#isLive, ({ day, seed, practice }) => {
      makeRoom();
      return this.#keeper.add(playerId, phackMan.start({}, seed), { practice, daily: day });
    });
  }

  dailyStateOf(player: Player | undefined): DailyState {
    return this.#needs.daily.stateOf('phack-man', player, this.#isLive);
  }

  countOf(playerId: number): number {
    return this.#needs.storage.phackRuns.unfinished(playerId).length;
  }

  /** Reads no state, which is too dear for the front page. */
  unfinishedFor(playerId: number): Unfinished[] {
    return this.#needs.storage.phackRuns.unfinished(playerId).map((row) => this.#offerOf(row));
  }

  runsOf(playerId: number): UnfinishedRun[] {
    return this.#needs.storage.phackRuns.unfinished(playerId).map((row) => {
      const state = this.#live.get(row.id)?.state ?? this.#keeper.load(row.id);
      const score = state ? scoreOf(state) : row.score;
      return {
        ...this.#offerOf({ ...row, score }),
        damaged: !state,
        played: !state || state.tick > 0 || score > 0,
        isDailyTry: this.#needs.daily.counts('phack-man', row.id),
        score,
      };
    });
  }

  dismiss(playerId: number, id: string): void {
    const { storage, backlog } = this.#needs;
    const row = storage.phackRuns.find(id);
    if (row?.playerId !== playerId) throw noSuchRun();
    if (row.finished) return;
    this.#live.get(id)?.close('over');
    // Storing hides a fault, after which the player must not be told that it is done.
    backlog.requireClear();
    const state = this.#keeper.load(id);
    if ((state ? scoreOf(state) : row.score) === 0) storage.phackRuns.remove(id);
    else if (!state) storage.transaction(() => this.#keeper.salvage(row));
    else {
      endRun(state, 'abandoned');
      this.#keeper.store(id, state);
      backlog.requireClear();
    }
  }

  #offerOf(row: PhackRunRow): Unfinished & { runId: string } {
    return {
      game: 'phack-man',
      runId: row.id,
      title: titleOf(this.#keeper.termsOf(row)),
      detail: `Floor ${row.floor} of ${FLOORS.length}, ${row.score.toLocaleString('en')} points`,
      link: runPath(row.id),
    };
  }

  readonly #isLive = (id: string): boolean =>
    this.#needs.storage.phackRuns.find(id)?.finished === 0;
}

function titleOf({ practice, daily }: Terms): string {
  if (daily) return `Daily ${practice ? 'practice' : 'challenge'}, ${daily}`;
  return practice ? 'Practice run' : 'Phack Man';
}
