import type { HuntStorage } from '../../../../db/hunt/runs.ts';
import type { ListedSave } from '../../../../db/hunt/saves.ts';
import type { Clock } from '../../../platform/clock.ts';
import { Refusal } from '../../../platform/refusal.ts';
import {
  type Content,
  DIFFICULTY_TITLES,
  forfeitRanking,
  type Run,
  readRun,
  reopen,
  type Slots,
  viewOf,
} from '../rules/index.ts';
import { progressOf } from './offers.ts';
import type { RunKey } from './run-key.ts';
import type { Runs } from './runs.ts';

/** Players' named saves. */
export class Saves {
  readonly #content: Content;
  readonly #storage: HuntStorage;
  readonly #clock: Clock;
  readonly #runs: Runs;

  constructor(content: Content, storage: HuntStorage, clock: Clock, runs: Runs) {
    this.#content = content;
    this.#storage = storage;
    this.#clock = clock;
    this.#runs = runs;
  }

  listOf(playerId: number): ListedSave[] {
    return this.#storage.huntSaves.listOf(playerId);
  }

  erase(playerId: number, saveId: number): void {
    this.#storage.huntSaves.remove(playerId, this.#nameOf(playerId, saveId));
  }

  /** A save as a new practice run, not yet stored. */
  reopen(playerId: number, saveId: number): Run {
    const name = this.#nameOf(playerId, saveId);
    const saved = this.#load(playerId, name);
    if (!saved) throw new Refusal('conflict', 'That save is damaged and cannot be loaded.');
    return reopen(this.#content, saved, name);
  }

  /** The slots as the rules use them, during a command to this run. */
  slotsFor({ playerId, id: runId }: RunKey): Slots {
    const { huntSaves } = this.#storage;
    return {
      list: () => this.listOf(playerId),
      read: (name) => this.#load(playerId, name, runId),
      erase: (name) => huntSaves.remove(playerId, name),
      write: (name, run) => {
        const progress = progressOf(viewOf(this.#content, run));
        const detail = `${run.daily ? 'Daily' : DIFFICULTY_TITLES[run.difficulty]}, ${progress}`;
        const savedAt = this.#clock.now();
        huntSaves.put({ playerId, name, runId, detail, savedAt, state: JSON.stringify(run) });
      },
    };
  }

  /** The run that was saved stops counting too: its copy would show where everything is. */
  #load(playerId: number, name: string, intoRunId?: string): Run | undefined {
    const save = this.#storage.huntSaves.find(playerId, name);
    const saved = save && runIn(save.state);
    if (!saved) return undefined;
    const source = this.#storage.huntRuns.find(playerId, save.runId);
    // A run that has been restarted since is another house.
    if (source && source.id !== intoRunId && runIn(source.state)?.seed === saved.seed) {
      this.#runs.update({ playerId, id: source.id }, undefined, ({ run }) =>
        forfeitRanking(this.#content, run, 'You loaded a save of this hunt somewhere else.'),
      );
    }
    return saved;
  }

  #nameOf(playerId: number, saveId: number): string {
    const save = this.listOf(playerId).find(({ id }) => id === saveId);
    if (save) return save.name;
    throw new Refusal('missing', 'You have no such save. It may have been replaced or deleted.');
  }
}

function runIn(state: string): Run | undefined {
  try {
    return readRun(JSON.parse(state));
  } catch {
    return undefined;
  }
}
