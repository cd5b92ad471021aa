import { randomInt } from 'node:crypto';
import type { Storage } from '../../../db/storage.ts';
import type { Clock } from '../../clock.ts';
import {
  type Content,
  DIFFICULTIES,
  DIFFICULTY_TITLES,
  type Difficulty,
  type HuntView,
  startRun,
  viewOf,
} from '../../games/hunt/index.ts';
import { minutesAndSeconds } from '../../games/kit/clock-face.ts';
import { MAX_SEED } from '../../games/kit/random.ts';
import type { Log } from '../log.ts';
import type { Results } from '../results.ts';
import type { Unfinished, UnfinishedSource } from '../unfinished.ts';
import { RunKeeper, type RunKey, runPath } from './run-keeper.ts';
import { obey, pageHidden, pageShown, type Sitting, setPaused } from './sitting.ts';

export const MAX_UNFINISHED_RUNS = 10;

export interface DifficultyOffer {
  id: Difficulty;
  title: string;
  minutes: number;
}

export interface Answer {
  view: HuntView;
  /** The command's replies are those numbered above this. Undefined if it came after the end. */
  repliesAfter: number | undefined;
}

interface Needs {
  content: Content;
  storage: Storage;
  clock: Clock;
  results: Results;
  log: Log;
}

/** What a player can do with their hunts. Each answer is a view, which holds no secrets. */
export class Hunts implements UnfinishedSource {
  readonly difficulties: readonly DifficultyOffer[];
  readonly #content: Content;
  readonly #storage: Storage;
  readonly #log: Log;
  readonly #keeper: RunKeeper;

  constructor({ content, storage, clock, results, log }: Needs) {
    this.#content = content;
    this.#storage = storage;
    this.#log = log;
    this.#keeper = new RunKeeper(content, storage, clock, results);
    this.difficulties = DIFFICULTIES.map((difficulty) => ({
      id: difficulty,
      title: DIFFICULTY_TITLES[difficulty],
      minutes: viewOf(content, startRun(content, { difficulty, seed: 0 })).secondsLeft / 60,
    }));
  }

  /** Returns the new run's id. At the limit, the run left longest makes way for it. */
  start(playerId: number, difficulty: Difficulty, chosenSeed?: number): string {
    const run = startRun(this.#content, {
      difficulty,
      seed: chosenSeed ?? randomInt(MAX_SEED + 1),
      practice: chosenSeed !== undefined,
    });
    const { huntRuns } = this.#storage;
    return this.#storage.transaction(() => {
      for (const id of huntRuns.unfinishedIds(playerId).slice(MAX_UNFINISHED_RUNS - 1)) {
        // One that ran out of time unseen has earned its result, and stays.
        if (!this.#lookIfReadable({ playerId, id })?.ending) huntRuns.remove(id);
      }
      return this.#keeper.add(playerId, run);
    });
  }

  look(key: RunKey): HuntView {
    return this.#viewAfter(key);
  }

  command(key: RunKey, text: string, nonce?: string): Answer {
    let repliesAfter: number | undefined;
    const view = this.#viewAfter(key, (sitting) => {
      repliesAfter = obey(this.#content, sitting, text, nonce);
    });
    return { view, repliesAfter };
  }

  setPaused(key: RunKey, paused: boolean): HuntView {
    return this.#viewAfter(key, (sitting) => setPaused(sitting, paused));
  }

  setVisible(key: RunKey, watcher: string, visible: boolean): HuntView {
    return this.#viewAfter(key, (sitting) => (visible ? pageShown : pageHidden)(sitting, watcher));
  }

  unfinishedFor(playerId: number): Unfinished[] {
    return this.#storage.huntRuns.unfinishedIds(playerId).flatMap((id) => {
      const view = this.#lookIfReadable({ playerId, id });
      return view && !view.ending ? [offerToContinue(id, view)] : [];
    });
  }

  #viewAfter(key: RunKey, act?: (sitting: Sitting) => void): HuntView {
    return viewOf(this.#content, this.#keeper.touch(key, act));
  }

  /** One damaged run must not take the front page, or a new hunt, down with it. */
  #lookIfReadable(key: RunKey): HuntView | undefined {
    try {
      return this.look(key);
    } catch (error) {
      this.#log.error(error, `Hunt ${key.id} cannot be read`);
      return undefined;
    }
  }
}

function offerToContinue(id: string, view: HuntView): Unfinished {
  const ticked = view.list.filter(({ found }) => found).length;
  return {
    game: 'hunt',
    title: `${view.practice ? 'Practice' : 'Hunt'} on ${DIFFICULTY_TITLES[view.difficulty]}`,
    detail: `${view.room.name}, ${ticked} of ${view.list.length} found, ${minutesAndSeconds(view.secondsLeft)} left`,
    link: runPath(id),
  };
}
