import type { ListedSave, SavedState } from '../../../../db/hunt/saves.ts';
import { minutesAndSeconds } from '../../../platform/clock.ts';
import { Refusal } from '../../../platform/refusal.ts';
import {
  DIFFICULTY_TITLES,
  forfeitChallenge,
  forfeitRanking,
  type HuntView,
  readRun,
  reopen,
  type Slots,
  viewOf,
} from '../rules/index.ts';
import type { LoadedRun, RunInHouse, RunKey } from './run.ts';
import type { Runs } from './runs.ts';
import type { RunServices } from './services.ts';

export interface SaveInRun extends ListedSave {
  /** It cannot be loaded into this run, only opened as a run of its own. */
  isInOtherHouse: boolean;
}

/** Players' named saves. */
export class Saves {
  readonly #services: RunServices;
  readonly #runs: Runs;

  constructor(services: RunServices, runs: Runs) {
    this.#services = services;
    this.#runs = runs;
  }

  listOf(playerId: number): ListedSave[] {
    return this.#services.storage.huntSaves.listOf(playerId);
  }

  /** The player's saves, as seen from one of their runs. */
  listFor({ playerId, id }: RunKey): SaveInRun[] {
    const saves = this.listOf(playerId);
    if (saves.length === 0) return [];
    const revision = this.#services.storage.huntRuns.revisionOf(id);
    return saves.map((save) => ({
      ...save,
      isInOtherHouse: save.revision !== revision,
    }));
  }

  erase(playerId: number, saveId: number): void {
    this.#services.storage.huntSaves.remove(playerId, this.#nameOf(playerId, saveId));
  }

  /** A save as a new practice run, not yet stored. */
  reopen(playerId: number, saveId: number): RunInHouse {
    const name = this.#nameOf(playerId, saveId);
    const saved = this.#load(playerId, name);
    if (!saved) throw new Refusal('conflict', 'That save is damaged and cannot be loaded.');
    return { ...saved, run: reopen(saved.house.content, saved.run, name) };
  }

  /** The slots as the rules use them, during a command to this run. */
  slotsFor({ playerId, id: runId, houseId, house }: LoadedRun): Slots {
    const { storage, clock } = this.#services;
    return {
      list: () => this.listFor({ playerId, id: runId }),
      read: (name) => this.#load(playerId, name, runId)?.run,
      erase: (name) => storage.huntSaves.remove(playerId, name),
      write: (name, run) => {
        const progress = progressOf(viewOf(house.content, run));
        const level = run.daily ? 'Daily' : DIFFICULTY_TITLES[run.difficulty];
        storage.huntSaves.put({
          playerId,
          name,
          runId,
          houseId,
          revision: house.id,
          detail: `${house.content.house.title}, ${level}, ${progress}`,
          savedAt: clock.now(),
          state: JSON.stringify(run),
        });
      },
    };
  }

  /** The run that was saved stops counting too: its copy would show where everything is. */
  #load(playerId: number, name: string, intoRunId?: string): RunInHouse | undefined {
    const { huntSaves, huntRuns } = this.#services.storage;
    const save = huntSaves.find(playerId, name);
    const saved = save && this.#readable(save);
    if (!saved) return undefined;
    const source = huntRuns.find(playerId, save.runId);
    // A run that has been restarted since has another seed, so the save gives nothing away.
    if (source && source.id !== intoRunId && this.#readable(source)?.run.seed === saved.run.seed) {
      const reason = 'You loaded a save of this hunt somewhere else.';
      this.#runs.update(source, ({ house, run }) => {
        forfeitRanking(house.content, run, reason);
        forfeitChallenge(house.content, run, reason);
      });
    }
    return saved;
  }

  #readable({ houseId, revision, state }: Omit<SavedState, 'runId'>): RunInHouse | undefined {
    try {
      return {
        houseId,
        house: this.#services.revisions.get(revision),
        run: readRun(JSON.parse(state)),
      };
    } catch {
      return undefined;
    }
  }

  #nameOf(playerId: number, saveId: number): string {
    const save = this.listOf(playerId).find(({ id }) => id === saveId);
    if (save) return save.name;
    throw new Refusal('missing', 'You have no such save. It may have been replaced or deleted.');
  }
}

/** "Attic, 2 of 5 found, 4:10 left" */
export function progressOf({ list, room, secondsLeft, untimed }: HuntView): string {
  const ticked = list.filter(({ found }) => found).length;
  const time = untimed ? 'untimed' : `${minutesAndSeconds(secondsLeft)} left`;
  return `${room.name}, ${ticked} of ${list.length} found, ${time}`;
}
