import { faultOf } from '../../../db/faults.ts';
import type { Player } from '../../../db/players.ts';
import {
  type Difficulty,
  type HuntView,
  type Run,
  startRun,
  viewOf,
} from '../../games/hunt/index.ts';
import { freshSeed } from '../chance.ts';
import type { DailyState } from '../daily.ts';
import { hintAt, type Log } from '../log.ts';
import type { Unfinished, UnfinishedSource } from '../unfinished.ts';
import { offerToContinue } from './offers.ts';
import type { KeeperNeeds, RunKeeper } from './run-keeper.ts';
import type { RunKey } from './run-key.ts';
import type { Saves } from './saves.ts';
import { type Sitting, setPaused } from './sitting.ts';

export const MAX_UNFINISHED_RUNS = 10;
const DAILY_DIFFICULTY = 'normal';

/** A chosen seed or a stopped clock makes the run practice. */
export interface NewHunt {
  difficulty: Difficulty;
  seed?: number;
  untimed?: boolean;
}

export interface ShelfNeeds extends KeeperNeeds {
  log: Log;
}

/** Each player's unfinished runs, and the ways to begin another. */
export class Shelf implements UnfinishedSource {
  readonly #needs: ShelfNeeds;
  readonly #keeper: RunKeeper;
  readonly #saves: Saves;

  constructor(needs: ShelfNeeds, keeper: RunKeeper, saves: Saves) {
    this.#needs = needs;
    this.#keeper = keeper;
    this.#saves = saves;
  }

  /** Returns the new run's id, as do the next two. */
  start(playerId: number, { difficulty, seed, untimed }: NewHunt): string {
    const setup = { difficulty, seed: seed ?? freshSeed(), practice: seed !== undefined, untimed };
    return this.#add(playerId, startRun(this.#needs.content, setup));
  }

  startFromSave(playerId: number, saveId: number): string {
    return this.#needs.storage.transaction(() =>
      this.#add(playerId, this.#saves.reopen(playerId, saveId)),
    );
  }

  enterDaily(playerId: number): string {
    const { content, daily } = this.#needs;
    const isLive = (id: string): boolean => this.#isLive({ playerId, id });
    return daily.enter('hunt', playerId, isLive, ({ day, seed, practice }) => {
      const setup = { difficulty: DAILY_DIFFICULTY, seed, practice, drawList: true } as const;
      return this.#add(playerId, { ...startRun(content, setup), daily: day });
    });
  }

  dailyStateOf(player: Player | undefined): DailyState {
    const isLive = (id: string): boolean => !!player && this.#isLive({ playerId: player.id, id });
    return this.#needs.daily.stateOf('hunt', player, isLive);
  }

  unfinishedFor(playerId: number): Unfinished[] {
    return this.#needs.storage.huntRuns.unfinishedIds(playerId).flatMap((id) => {
      const view = this.#lookIfReadable({ playerId, id });
      return view && !view.ending ? offerToContinue(id, view) : [];
    });
  }

  /** Stops the clocks of a player who is being kept out, so that their runs wait for them. */
  pauseAllOf(playerId: number): void {
    for (const id of this.#needs.storage.huntRuns.unfinishedIds(playerId)) {
      this.#lookIfReadable({ playerId, id }, (sitting) => setPaused(sitting, true));
    }
  }

  /** At the limit, the run left longest makes way for the new one. */
  #add(playerId: number, run: Run): string {
    const { storage } = this.#needs;
    return storage.transaction(() => {
      for (const id of storage.huntRuns.unfinishedIds(playerId).slice(MAX_UNFINISHED_RUNS - 1)) {
        // One that ran out of time unseen has earned its result, and stays.
        if (!this.#lookIfReadable({ playerId, id })?.ending) storage.huntRuns.remove(id);
      }
      return this.#keeper.add(playerId, run);
    });
  }

  #isLive(key: RunKey): boolean {
    const isKept = this.#needs.storage.huntRuns.find(key.playerId, key.id);
    const view = isKept && this.#lookIfReadable(key);
    return view !== undefined && !view.ending && !view.practice;
  }

  /** One damaged run must not take the front page down with it. */
  #lookIfReadable(key: RunKey, act?: (sitting: Sitting) => void): HuntView | undefined {
    try {
      const run = act ? this.#keeper.touch(key, act) : this.#keeper.look(key);
      return viewOf(this.#needs.content, run);
    } catch (error) {
      if (faultOf(error)) throw error;
      this.#needs.log.error(error, `Hunt ${hintAt(key.id)} cannot be read`);
      return undefined;
    }
  }
}
