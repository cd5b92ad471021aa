import type { PhackRunRow } from '../../../db/phack-runs.ts';
import type { Player } from '../../../db/players.ts';
import { FLOORS } from '../../games/phack-man/floors.ts';
import { phackMan } from '../../games/phack-man/game.ts';
import { endRun } from '../../games/phack-man/result.ts';
import { scoreOf } from '../../games/phack-man/score.ts';
import { freshSeed } from '../chance.ts';
import type { DailyState } from '../daily.ts';
import type { Unfinished, UnfinishedSource } from '../unfinished.ts';
import { type KeeperNeeds, type RunKeeper, runPath, type Terms } from './run-keeper.ts';

export const MAX_UNFINISHED_RUNS = 5;

/** Each player's unfinished runs, and the ways to begin another. */
export class Shelf implements UnfinishedSource {
  readonly #needs: KeeperNeeds;
  readonly #keeper: RunKeeper;
  readonly #unload: (id: string) => void;

  constructor(needs: KeeperNeeds, keeper: RunKeeper, unload: (id: string) => void) {
    this.#needs = needs;
    this.#keeper = keeper;
    this.#unload = unload;
  }

  /** Returns the run's id, as does the next. A chosen seed makes it practice. */
  start(playerId: number, seed?: number): string {
    const terms = { practice: seed !== undefined, daily: undefined };
    return this.#add(playerId, seed ?? freshSeed(), terms);
  }

  enterDaily(playerId: number): string {
    return this.#needs.daily.enter('phack-man', playerId, this.#isLive, ({ day, seed, practice }) =>
      this.#add(playerId, seed, { practice, daily: day }),
    );
  }

  dailyStateOf(player: Player | undefined): DailyState {
    return this.#needs.daily.stateOf('phack-man', player, this.#isLive);
  }

  unfinishedFor(playerId: number): Unfinished[] {
    return this.#needs.storage.phackRuns.unfinished(playerId).map((row) => ({
      game: 'phack-man',
      title: titleOf(this.#keeper.termsOf(row)),
      detail: `Floor ${row.floor} of ${FLOORS.length}, ${row.score.toLocaleString('en')} points`,
      link: runPath(row.id),
    }));
  }

  /** At the limit, the run with the lowest score makes way: of equals, the one left longest. */
  #add(playerId: number, seed: number, terms: Terms): string {
    const { storage } = this.#needs;
    return storage.transaction(() => {
      const bestFirst = storage.phackRuns.unfinished(playerId).sort((a, b) => b.score - a.score);
      for (const row of bestFirst.slice(MAX_UNFINISHED_RUNS - 1)) this.#retire(row);
      return this.#keeper.add(playerId, phackMan.start({}, seed), terms);
    });
  }

  /** It is given up with its score. One that has none, or cannot be read, leaves no trace. */
  #retire({ id }: PhackRunRow): void {
    this.#unload(id);
    // Storing hides a fault, after which the new run's transaction must not go on.
    this.#needs.backlog.requireClear();
    const state = this.#keeper.load(id);
    if (state && scoreOf(state) > 0) {
      endRun(state, 'abandoned');
      this.#keeper.store(id, state);
      this.#needs.backlog.requireClear();
    } else {
      this.#needs.storage.phackRuns.remove(id);
    }
  }

  readonly #isLive = (id: string): boolean =>
    this.#needs.storage.phackRuns.find(id)?.finished === 0;
}

function titleOf({ practice, daily }: Terms): string {
  if (daily) return `Daily ${practice ? 'practice' : 'challenge'}, ${daily}`;
  return practice ? 'Practice run' : 'Phack Man';
}
