import { randomInt } from 'node:crypto';
import type { Player } from '../../../db/players.ts';
import type { Storage } from '../../../db/storage.ts';
import {
  type Content,
  commandToSave,
  DIFFICULTIES,
  DIFFICULTY_TITLES,
  type Difficulty,
  type HuntView,
  limitBrokenBy,
  type Run,
  startRun,
  viewOf,
} from '../../games/hunt/index.ts';
import { MAX_SEED } from '../../games/kit/random.ts';
import type { Daily, DailyState } from '../daily.ts';
import type { Log } from '../log.ts';
import { Refusal } from '../refusal.ts';
import type { Unfinished, UnfinishedSource } from '../unfinished.ts';
import { offerToContinue } from './offers.ts';
import { type KeeperNeeds, RunKeeper, type RunKey } from './run-keeper.ts';
import { Saves } from './saves.ts';
import { obey, pageHidden, pageShown, setPaused } from './sitting.ts';

export const MAX_UNFINISHED_RUNS = 10;
const DAILY_DIFFICULTY = 'normal';

export interface DifficultyOffer {
  id: Difficulty;
  title: string;
  minutes: number;
}

/** A chosen seed or a stopped clock makes the run practice. */
export interface NewHunt {
  difficulty: Difficulty;
  seed?: number;
  untimed?: boolean;
}

interface Needs extends KeeperNeeds {
  log: Log;
}

/**
 * What a player can do with their hunts. Each answer is a view, which holds no secrets, and whose
 * transcript has the replies numbered above `after`.
 */
export class Hunts implements UnfinishedSource {
  readonly difficulties: readonly DifficultyOffer[];
  readonly saves: Saves;
  readonly #daily: Daily;
  readonly #content: Content;
  readonly #storage: Storage;
  readonly #log: Log;
  readonly #keeper: RunKeeper;

  constructor(needs: Needs) {
    const { content, storage, clock, daily, log } = needs;
    this.#content = content;
    this.#storage = storage;
    this.#log = log;
    this.#keeper = new RunKeeper(needs);
    this.#daily = daily;
    this.saves = new Saves(content, storage, clock, this.#keeper);
    this.difficulties = DIFFICULTIES.map((difficulty) => ({
      id: difficulty,
      title: DIFFICULTY_TITLES[difficulty],
      minutes: viewOf(content, startRun(content, { difficulty, seed: 0 })).secondsLeft / 60,
    }));
  }

  limitBrokenBy(text: string): string | undefined {
    return limitBrokenBy(this.#content.grammar, text);
  }

  /** Returns the new run's id, as do the next two. */
  start(playerId: number, { difficulty, seed, untimed = false }: NewHunt): string {
    const practice = untimed || seed !== undefined;
    const setup = { difficulty, seed: seed ?? freshSeed(), practice, untimed };
    return this.#add(playerId, startRun(this.#content, setup));
  }

  startFromSave(playerId: number, saveId: number): string {
    return this.#storage.transaction(() =>
      this.#add(playerId, this.saves.reopen(playerId, saveId)),
    );
  }

  enterDaily(playerId: number): string {
    const isLive = (id: string): boolean => this.#isLive({ playerId, id });
    return this.#daily.enter('hunt', playerId, isLive, ({ day, seed, practice }) => {
      const run = startRun(this.#content, {
        difficulty: DAILY_DIFFICULTY,
        seed,
        practice,
        drawList: true,
      });
      return this.#add(playerId, { ...run, daily: day });
    });
  }

  dailyStateOf(player: Player | undefined): DailyState {
    const isLive = (id: string): boolean => !!player && this.#isLive({ playerId: player.id, id });
    return this.#daily.stateOf('hunt', player, isLive);
  }

  look(key: RunKey, after = 0): HuntView {
    return this.#viewOf(key, this.#keeper.touch(key), after);
  }

  /** Without `after`, the transcript starts at the command's own replies. */
  command(key: RunKey, text: string, nonce?: string, after?: number): HuntView {
    const host = { slots: this.saves.slotsFor(key), freshSeed };
    let lastReplyBefore = 0;
    const run = this.#keeper.touch(key, (sitting) => {
      lastReplyBefore = obey(this.#content, sitting, host, text, nonce);
    });
    return this.#viewOf(key, run, after ?? lastReplyBefore);
  }

  /** The same as typing "save" and the name. */
  save(key: RunKey, name: string, after?: number): HuntView {
    const command = commandToSave(this.#content, name);
    if (command) return this.command(key, command, undefined, after);
    throw new Refusal('invalid', 'That name reads as two commands. Try one or two plain words.');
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

  /** At the limit, the run left longest makes way for the new one. */
  #add(playerId: number, run: Run): string {
    const { huntRuns } = this.#storage;
    return this.#storage.transaction(() => {
      for (const id of huntRuns.unfinishedIds(playerId).slice(MAX_UNFINISHED_RUNS - 1)) {
        // One that ran out of time unseen has earned its result, and stays.
        if (!this.#lookIfReadable({ playerId, id })?.ending) huntRuns.remove(id);
      }
      return this.#keeper.add(playerId, run);
    });
  }

  #isLive(key: RunKey): boolean {
    const view = this.#storage.huntRuns.find(key.playerId, key.id) && this.#lookIfReadable(key);
    return view !== undefined && !view.ending && !view.practice;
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

function freshSeed(): number {
  return randomInt(MAX_SEED + 1);
}
