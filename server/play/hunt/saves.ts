import type { ListedSave } from '../../../db/hunt-saves.ts';
import type { Storage } from '../../../db/storage.ts';
import type { Clock } from '../../clock.ts';
import {
  type Content,
  DIFFICULTY_TITLES,
  forfeitRanking,
  type Run,
  readRun,
  reopen,
  type Slots,
  viewOf,
} from '../../games/hunt/index.ts';
import { Refusal } from '../refusal.ts';
import { progressOf } from './offers.ts';
import type { RunKeeper, RunKey } from './run-keeper.ts';

/** Players' named saves. */
export class Saves {
  readonly #content: Content;
  readonly #storage: Storage;
  readonly #clock: Clock;
  readonly #keeper: RunKeeper;

  constructor(content: Content, storage: Storage, clock: Clock, keeper: RunKeeper) {
    this.#content = content;
    this.#storage = storage;
    this.#clock = clock;
    this.#keeper = keeper;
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
    return reopen(this.#content, this.#load(playerId, name), name);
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
        const detail = `${DIFFICULTY_TITLES[run.difficulty]}, ${progress}`;
        const savedAt = this.#clock.now();
        huntSaves.put({ playerId, name, runId, detail, savedAt, state: JSON.stringify(run) });
      },
    };
  }

  /** The run that was saved stops counting too: its copy would show where everything is. */
  #load(playerId: number, name: string, intoRunId?: string): Run {
    const save = this.#storage.huntSaves.find(playerId, name);
    if (!save) throw noSuchSave();
    const saved = readRun(JSON.parse(save.state));
    const { runId: id } = save;
    if (id !== intoRunId && this.#storage.huntRuns.find(playerId, id)) {
      this.#keeper.touch({ playerId, id }, ({ run }) => forfeitRanking(this.#content, run));
    }
    return saved;
  }

  #nameOf(playerId: number, saveId: number): string {
    const save = this.listOf(playerId).find(({ id }) => id === saveId);
    if (!save) throw noSuchSave();
    return save.name;
  }
}

function noSuchSave(): Refusal {
  return new Refusal('missing', 'You have no such save. It may have been replaced or deleted.');
}
