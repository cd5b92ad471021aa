import { randomInt } from 'node:crypto';
import type { Storage } from '../../../db/storage.ts';
import type { Clock } from '../../clock.ts';
import {
  type Content,
  DIFFICULTIES,
  DIFFICULTY_TITLES,
  type Difficulty,
  type HuntView,
  type Run,
  startRun,
  viewOf,
} from '../../games/hunt/index.ts';
import { minutesAndSeconds } from '../../games/kit/clock-face.ts';
import { MAX_SEED } from '../../games/kit/random.ts';
import type { Achievements } from '../achievements.ts';
import type { Log } from '../log.ts';
import type { Results } from '../results.ts';
import type { Unfinished, UnfinishedSource } from '../unfinished.ts';
import { RunKeeper, type RunKey, runPath } from './run-keeper.ts';
import { obey, pageHidden, pageShown, setPaused } from './sitting.ts';

export const MAX_UNFINISHED_RUNS = 10;

export interface DifficultyOffer {
  id: Difficulty;
  title: string;
  minutes: number;
}

interface Needs {
  content: Content;
  storage: Storage;
  clock: Clock;
  results: Results;
  achievements: Achievements;
  log: Log;
}

/**
 * What a player can do with their hunts. Each answer is a view, which holds no secrets, and whose
 * transcript has the replies numbered above `after`.
 */
export class Hunts implements UnfinishedSource {
  readonly difficulties: readonly DifficultyOffer[];
  readonly #content: Content;
  readonly #storage: Storage;
  readonly #log: Log;
  readonly #keeper: RunKeeper;

  constructor({ content, storage, clock, results, achievements, log }: Needs) {
    this.#content = content;
    this.#storage = storage;
    this.#log = log;
    this.#keeper = new RunKeeper(content, storage, clock, results, achievements);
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

  look(key: RunKey, after = 0): HuntView {
    return this.#viewOf(key, this.#keeper.touch(key), after);
  }

  /** Without `after`, the transcript starts at the command's own replies. */
  command(key: RunKey, text: string, nonce?: string, after?: number): HuntView {
    let lastReplyBefore = 0;
    const run = this.#keeper.touch(key, (sitting) => {
      lastReplyBefore = obey(this.#content, sitting, text, nonce);
    });
    return this.#viewOf(key, run, after ?? lastReplyBefore);
  }

  setPaused(key: RunKey, paused: boolean, after = 0): HuntView {
    const run = this.#keeper.touch(key, (sitting) => setPaused(sitting, paused));
    return this.#viewOf(key, run, after);
  }

  setVisible(key: RunKey, watcher: string, visible: boolean, after = 0): HuntView {
    const report = visible ? pageShown : pageHidden;
    const run = this.#keeper.touch(key, (sitting) => report(sitting, watcher));
    return this.#viewOf(key, run, after);
  }

  unfinishedFor(playerId: number): Unfinished[] {
    return this.#storage.huntRuns.unfinishedIds(playerId).flatMap((id) => {
      const view = this.#lookIfReadable({ playerId, id });
      return view && !view.ending ? [offerToContinue(id, view)] : [];
    });
  }

  #viewOf(key: RunKey, run: Run, after: number): HuntView {
    return { ...viewOf(this.#content, run), transcript: this.#keeper.repliesAfter(key, after) };
  }

  /** One damaged run must not take the front page, or a new hunt, down with it. */
  #lookIfReadable(key: RunKey): HuntView | undefined {
    try {
      return viewOf(this.#content, this.#keeper.touch(key));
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
