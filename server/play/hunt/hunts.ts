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
import { freshSeed } from '../chance.ts';
import type { Log } from '../log.ts';
import { Refusal } from '../refusal.ts';
import { RunKeeper } from './run-keeper.ts';
import type { RunKey } from './run-key.ts';
import { Saves } from './saves.ts';
import { Shelf, type ShelfNeeds } from './shelf.ts';
import { lastReplyOf, obey, pageHidden, pageShown, setPaused } from './sitting.ts';

export const STATUSES = ['running', 'paused', 'over'] as const;
export type Status = (typeof STATUSES)[number];

export function statusOf(isOver: boolean, paused: boolean): Status {
  if (isOver) return 'over';
  return paused ? 'paused' : 'running';
}

export interface DifficultyOffer {
  id: Difficulty;
  title: string;
  minutes: number;
  scoreFactor: number;
}

/**
 * What a player can do with their hunts. Each answer is a view, which holds no secrets, and whose
 * transcript has the replies numbered above `after`.
 */
export class Hunts {
  readonly difficulties: readonly DifficultyOffer[];
  readonly saves: Saves;
  readonly shelf: Shelf;
  readonly #content: Content;
  readonly #keeper: RunKeeper;
  readonly #log: Log;

  constructor(needs: ShelfNeeds) {
    const { content, storage, clock } = needs;
    this.#content = content;
    this.#log = needs.log;
    this.#keeper = new RunKeeper(needs);
    this.saves = new Saves(content, storage, clock, this.#keeper);
    this.shelf = new Shelf(needs, this.#keeper, this.saves);
    this.difficulties = DIFFICULTIES.map((difficulty) => ({
      id: difficulty,
      title: DIFFICULTY_TITLES[difficulty],
      minutes: viewOf(content, startRun(content, { difficulty, seed: 0 })).secondsLeft / 60,
      scoreFactor: content.gameData.difficulties[difficulty].scoreFactor,
    }));
  }

  limitBrokenBy(text: string): string | undefined {
    return limitBrokenBy(this.#content.grammar, text);
  }

  look(key: RunKey): HuntView {
    return this.#viewOf(key, this.#keeper.look(key), 0);
  }

  /** Nothing, if a page that shows this much is up to date. Every open page asks each second. */
  changesSince(key: RunKey, shown: Status, after = 0): HuntView | undefined {
    const run = this.#keeper.touch(key);
    const hasReplies = !run.paused && lastReplyOf(run) > after;
    const isCurrent = shown === statusOf(run.ended !== undefined, run.paused) && !hasReplies;
    return isCurrent ? undefined : this.#viewOf(key, run, after);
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
  save(key: RunKey, name: string, nonce?: string, after?: number): HuntView {
    const command = commandToSave(this.#content, name);
    if (command) return this.command(key, command, nonce, after);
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

  /** Stores the hunts in play as they are this moment, and returns how many there were. */
  pauseAll(): number {
    const keys = this.#keeper.watched();
    for (const key of keys) {
      try {
        this.#keeper.touch(key, (sitting) => setPaused(sitting, true));
      } catch (error) {
        // A run that is refused has been deleted, or has passed to an account.
        if (!(error instanceof Refusal)) this.#log.error(error, 'A hunt’s clock was not stored');
      }
    }
    return keys.length;
  }

  #viewOf(key: RunKey, run: Run, after: number): HuntView {
    // The run holds only its latest replies, which are all that a page that is keeping up lacks.
    const transcript = run.transcript.some(({ number }) => number === after)
      ? run.transcript.filter(({ number }) => number > after)
      : this.#keeper.repliesAfter(key, after);
    return { ...viewOf(this.#content, run), transcript };
  }
}
