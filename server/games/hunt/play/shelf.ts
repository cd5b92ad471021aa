import type { Player } from '../../../../db/portal/players.ts';
import { freshSeed } from '../../../platform/chance.ts';
import type { DailyState } from '../../../portal/daily/daily.ts';
import {
  planRoom,
  type Unfinished,
  type UnfinishedRun,
  type UnfinishedRuns,
} from '../../../portal/unfinished.ts';
import {
  type Difficulty,
  giveUp,
  type HuntView,
  pauseRun,
  type Run,
  scoreOnGivingUp,
  startRun,
} from '../rules/index.ts';
import { offerToContinue } from './offers.ts';
import { noSuchRun, type RunKey } from './run-key.ts';
import { DamagedRun, type LoadedRun, type RunNeeds, type Runs } from './runs.ts';
import type { Saves } from './saves.ts';

export const MAX_UNFINISHED_RUNS = 10;
const DAILY_DIFFICULTY = 'normal';

/** A chosen seed or a stopped clock makes the run practice. */
export interface NewHunt {
  difficulty: Difficulty;
  seed?: number;
  untimed?: boolean;
}

interface Seen {
  run: Run;
  view: HuntView;
}

/** Each player's unfinished runs, and the ways to begin another. */
export class Shelf implements UnfinishedRuns {
  readonly limit = MAX_UNFINISHED_RUNS;
  readonly #needs: RunNeeds;
  readonly #runs: Runs;
  readonly #saves: Saves;

  constructor(needs: RunNeeds, runs: Runs, saves: Saves) {
    this.#needs = needs;
    this.#runs = runs;
    this.#saves = saves;
  }

  /** Returns the new run's id, as do the next two. */
  start(playerId: number, { difficulty, seed, untimed }: NewHunt, toDismiss?: string): string {
    const setup = { difficulty, seed: seed ?? freshSeed(), practice: seed !== undefined, untimed };
    return this.#add(playerId, toDismiss, () => startRun(this.#needs.content, setup));
  }

  startFromSave(playerId: number, saveId: number, toDismiss?: string): string {
    return this.#add(playerId, toDismiss, () => this.#saves.reopen(playerId, saveId));
  }

  enterDaily(playerId: number, toDismiss?: string): string {
    const { content, daily } = this.#needs;
    const makeRoom = planRoom(this, playerId, toDismiss);
    const isLive = (id: string): boolean => this.#isLive({ playerId, id });
    return daily.enter('hunt', playerId, isLive, ({ day, seed, practice }) => {
      makeRoom();
      const setup = { difficulty: DAILY_DIFFICULTY, seed, practice, drawList: true } as const;
      return this.#runs.add(playerId, { ...startRun(content, setup), daily: day });
    });
  }

  dailyStateOf(player: Player | undefined): DailyState {
    const isLive = (id: string): boolean => !!player && this.#isLive({ playerId: player.id, id });
    return this.#needs.daily.stateOf('hunt', player, isLive);
  }

  countOf(playerId: number): number {
    return this.#needs.storage.huntRuns.unfinishedIds(playerId).length;
  }

  unfinishedFor(playerId: number): Unfinished[] {
    return this.#runsOf(playerId).map(({ id, seen }) => offerToContinue(id, seen?.view));
  }

  runsOf(playerId: number): UnfinishedRun[] {
    const { content, daily } = this.#needs;
    return this.#runsOf(playerId).map(({ id, seen }) => ({
      ...offerToContinue(id, seen?.view),
      runId: id,
      played: !seen || this.#wasPlayed({ playerId, id }, seen.run),
      isDailyTry: (!seen || isRankedDaily(seen.run)) && daily.counts('hunt', id),
      score: seen ? scoreOnGivingUp(content, seen.run) : 0,
    }));
  }

  dismiss(playerId: number, id: string): void {
    const { content, storage } = this.#needs;
    if (!storage.huntRuns.find(playerId, id)) throw noSuchRun();
    const key = { playerId, id };
    const run = this.#lookIfReadable(key)?.run;
    if (!run || scoreOnGivingUp(content, run) === 0) storage.huntRuns.remove(id);
    else this.#runs.update(key, undefined, (loaded) => giveUp(content, loaded.run));
  }

  /** Stops the clocks of a player who is being kept out, so that their runs wait for them. */
  pauseAllOf(playerId: number): void {
    for (const id of this.#needs.storage.huntRuns.unfinishedIds(playerId)) {
      this.#lookIfReadable({ playerId, id }, ({ run }) => pauseRun(run));
    }
  }

  /** Room is made first, so that a dismissed run is scored before its save can make it practice. */
  #add(playerId: number, toDismiss: string | undefined, create: () => Run): string {
    const makeRoom = planRoom(this, playerId, toDismiss);
    return this.#needs.storage.transaction(() => {
      makeRoom();
      return this.#runs.add(playerId, create());
    });
  }

  /** A damaged one is not `seen`. One that turns out to have ended is left out. */
  #runsOf(playerId: number): { id: string; seen: Seen | undefined }[] {
    return this.#needs.storage.huntRuns
      .unfinishedIds(playerId)
      .map((id) => ({ id, seen: this.#lookIfReadable({ playerId, id }) }))
      .filter(({ seen }) => !seen?.run.ended);
  }

  /** A loaded save has progress without commands, and an old command may have left the transcript. */
  #wasPlayed(key: RunKey, run: Run): boolean {
    const { visited, opened, mostCarried } = run;
    if (visited.length > 1 || opened.length > 0 || mostCarried > 0) return true;
    const replies = this.#runs.view(key, run, 0).transcript;
    return replies[0]?.number !== 1 || replies.some(({ echo }) => echo !== undefined);
  }

  #isLive(key: RunKey): boolean {
    const isKept = this.#needs.storage.huntRuns.find(key.playerId, key.id);
    const run = isKept && this.#lookIfReadable(key)?.run;
    return run !== undefined && !run.ended && isRankedDaily(run);
  }

  /** One damaged run must not take the front page down with it. */
  #lookIfReadable(key: RunKey, apply?: (loaded: LoadedRun) => void): Seen | undefined {
    try {
      const run = apply ? this.#runs.update(key, undefined, apply) : this.#runs.read(key);
      return { run, view: this.#runs.view(key, run) };
    } catch (error) {
      if (error instanceof DamagedRun) return undefined;
      throw error;
    }
  }
}

/** Loading a save from elsewhere and restarting leaves a run that is ranked, but is not the daily. */
function isRankedDaily({ daily, practice }: Run): boolean {
  return daily !== undefined && !practice;
}
