import type { HuntStorage } from '../../../../db/hunt/runs.ts';
import { freshSeed } from '../../../platform/chance.ts';
import type { Portal } from '../../../portal/portal.ts';
import {
  commandToSave,
  DIFFICULTIES,
  DIFFICULTY_TITLES,
  type Difficulty,
  type EndingView,
  type HuntView,
  lastReplyNumber,
  limitBrokenBy,
  pauseRun,
  perform,
  resumeRun,
  startRun,
  viewOf,
} from '../rules/index.ts';
import { PlayerRuns } from './player-runs.ts';
import type { Revisions } from './revisions.ts';
import type { Contact } from './run-timers.ts';
import { type RunKey, type RunServices, Runs } from './runs.ts';
import { Saves } from './saves.ts';

/** A page sends one command at a time, so a repeat is never far behind its original. */
const RECEIPTS_KEPT = 32;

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

/** What is left of a finished hunt whose record has been dropped or damaged. */
export interface PastResult extends Pick<EndingView, 'lines' | 'multipliers'> {
  difficulty: Difficulty;
  daily?: string;
  summary: string;
  score: number;
  finishedAt: number;
}

/** What any request to a run may say about the page that sends it. */
export interface Sender {
  /** The number of the last reply that the page has. */
  after?: number;
  /** An id that the page makes up each time it becomes visible. A page that gives one also polls. */
  watcher?: string;
  /** A post that repeats one acts only once. */
  nonce?: string;
}

function contactOf({ watcher }: Sender): Contact {
  return { isWatching: watcher !== undefined, watcher };
}

/**
 * What a player can do with their hunts. Each answer is a view, which holds no secrets, and whose
 * transcript has the replies that the sender lacks.
 */
export class Hunts {
  readonly difficulties: readonly DifficultyOffer[];
  readonly saves: Saves;
  readonly playerRuns: PlayerRuns;
  readonly #revisions: Revisions;
  readonly #storage: HuntStorage;
  readonly #runs: Runs;

  constructor(services: RunServices) {
    const { revisions, storage } = services;
    const { content } = revisions.current;
    this.#revisions = revisions;
    this.#storage = storage;
    this.#runs = new Runs(services);
    this.saves = new Saves(services, this.#runs);
    this.playerRuns = new PlayerRuns(services, this.#runs, this.saves);
    this.difficulties = DIFFICULTIES.map((difficulty) => ({
      id: difficulty,
      title: DIFFICULTY_TITLES[difficulty],
      minutes: viewOf(content, startRun(content, { difficulty, seed: 0 })).secondsLeft / 60,
      scoreFactor: content.gameData.difficulties[difficulty].scoreFactor,
    }));
  }

  limitBrokenBy(text: string): string | undefined {
    return limitBrokenBy(this.#revisions.current.content.grammar, text);
  }

  look(key: RunKey): HuntView {
    return this.#runs.view(this.#runs.read(key, { isWatching: false }), 0);
  }

  resultOf({ playerId, id }: RunKey): PastResult | undefined {
    const row = this.#storage.huntRuns.resultOf(playerId, id);
    if (!row) return undefined;
    const { details, daily, ...result } = row;
    return { ...JSON.parse(details), ...result, daily: daily ?? undefined };
  }

  /** Nothing, if a page that shows this much is up to date. Every open page asks each second. */
  changesSince(key: RunKey, shown: Status, { after = 0, watcher }: Sender): HuntView | undefined {
    const loaded = this.#runs.update(key, { isWatching: true, watcher });
    const { run } = loaded;
    const hasReplies = !run.paused && lastReplyNumber(run) > after;
    const isCurrent = shown === statusOf(run.ended !== undefined, run.paused) && !hasReplies;
    return isCurrent ? undefined : this.#runs.view(loaded, after);
  }

  /** Without `after`, the transcript starts at the command's own replies. */
  command(key: RunKey, text: string, sender: Sender): HuntView {
    const { nonce, after } = sender;
    let lastReplyBefore = 0;
    const updated = this.#runs.update(key, contactOf(sender), (loaded) => {
      const receipt = loaded.receipts.find(([kept]) => kept === nonce);
      lastReplyBefore = receipt?.[1] ?? lastReplyNumber(loaded.run);
      // A restart lost the answer and paused the run. The retry resumes it, as the command did.
      if (receipt && loaded.isInterrupted) resumeRun(loaded.run);
      if (receipt) return;
      if (nonce) loaded.receipts.push([nonce, lastReplyBefore]);
      loaded.receipts = loaded.receipts.slice(-RECEIPTS_KEPT);
      loaded.unwatched = undefined;
      perform(loaded.house.content, loaded.run, text, {
        slots: this.saves.slotsFor(loaded),
        freshSeed,
      });
    });
    return this.#runs.view(updated, after ?? lastReplyBefore);
  }

  /** The same as typing "save" and the name. */
  save(key: RunKey, name: string, sender: Sender): HuntView {
    return this.command(key, commandToSave(name), sender);
  }

  setPaused(key: RunKey, paused: boolean, sender: Sender): HuntView {
    const updated = this.#runs.update(key, contactOf(sender), (loaded) => {
      loaded.unwatched = undefined;
      if (paused) pauseRun(loaded.run);
      else resumeRun(loaded.run);
    });
    return this.#runs.view(updated, sender.after ?? 0);
  }

  /** Lifts a pause that began because no page showed the run, but not one that the player asked for. */
  pageShown(key: RunKey, watcher: string, after = 0): HuntView {
    const updated = this.#runs.update(key, contactOf({ watcher }), (loaded) => {
      if (loaded.unwatched) resumeRun(loaded.run);
      loaded.unwatched = undefined;
    });
    return this.#runs.view(updated, after);
  }

  pageHidden(key: RunKey, watcher: string, after = 0): HuntView {
    return this.#runs.view(this.#runs.leave(key, watcher), after);
  }

  /** Stores the hunts in play as they are this moment, and returns how many there were. */
  pauseAll(): number {
    return this.#runs.pauseAll();
  }
}

/** What the hunt's routes are given. */
export interface HuntServices extends Portal {
  hunts: Hunts;
}
