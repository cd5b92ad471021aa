import { GroupCommit } from '../../../../db/group-commit.ts';
import type { HuntCardStore } from '../../../../db/hunt/cards.ts';
import type { HuntStorage } from '../../../../db/hunt/runs.ts';
import type { Strip } from '../../../party/screens.ts';
import { freshSeed } from '../../../platform/random.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Portal } from '../../../portal/portal.ts';
import type { UnfinishedRun } from '../../../portal/unfinished.ts';
import { draftTestedIn } from '../house-ids.ts';
import { GENERATED, RADLEY } from '../houses/built-in.ts';
import type { Photos } from '../photos/photos.ts';
import type { Printer } from '../photos/printer.ts';
import {
  commandToSave,
  type Difficulty,
  type EndingView,
  forfeitRanking,
  isOnlyAPhoto,
  lastReplyNumber,
  limitBrokenBy,
  pauseRun,
  perform,
  type Reply,
  resumeRun,
} from '../rules/index.ts';
import { HuntChallenges } from './challenges.ts';
import type { HousePicker } from './house-picker.ts';
import { PlayerRuns } from './player-runs.ts';
import { RaceRuns } from './race-runs.ts';
import type { Contact } from './run-timers.ts';
import { type LoadedRun, type RunKey, type RunServices, Runs, type RunView } from './runs.ts';
import { Saves } from './saves.ts';
import type { Wardrobe } from './wardrobe.ts';

/** A page sends one command at a time, so a repeat is never far behind its original. */
const RECEIPTS_KEPT = 32;

export const STATUSES = ['running', 'paused', 'over'] as const;
export type Status = (typeof STATUSES)[number];

export function statusOf(isOver: boolean, paused: boolean): Status {
  if (isOver) return 'over';
  return paused ? 'paused' : 'running';
}

/** The `details` of a hunt's result. */
export interface ResultDetails extends Pick<EndingView, 'lines' | 'multipliers'> {
  difficulty: Difficulty;
  /** These three are absent from results that are older than the second house. */
  house?: string;
  houseTitle?: string;
  treasures?: string;
  /** How much treasure came home, whatever the house calls it. */
  candies: number;
  /** Null for an untimed run. */
  secondsLeft: number | null;
}

/** What is left of a finished hunt whose record has been dropped or damaged. */
export interface PastResult extends Pick<EndingView, 'lines' | 'multipliers'> {
  houseId: string;
  difficulty: Difficulty;
  daily: string | undefined;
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

/** A run, or else the score of one that is gone, or else a damaged one to dismiss. */
export type OpenedRun = { view: RunView } | { result: PastResult } | { damaged: UnfinishedRun };

/**
 * What a player can do with their hunts. Each answer is a view, which holds no secrets, and whose
 * transcript has the replies that the sender lacks.
 */
export class Hunts {
  readonly saves: Saves;
  readonly playerRuns: PlayerRuns;
  readonly raceRuns: RaceRuns;
  readonly challenges: HuntChallenges;
  readonly #storage: HuntStorage;
  readonly #runs: Runs;
  readonly #photos: Photos;
  readonly #commits: GroupCommit;

  constructor(services: RunServices & { photos: Photos }) {
    this.#photos = services.photos;
    this.#storage = services.storage;
    this.#commits = new GroupCommit(services.storage);
    this.#runs = new Runs(services);
    this.raceRuns = new RaceRuns(services, this.#runs);
    this.saves = new Saves(services, this.#runs);
    this.playerRuns = new PlayerRuns(services, this.#runs, this.saves);
    this.challenges = new HuntChallenges(services, this.#runs, this.playerRuns);
  }

  /** For a run's address, which outlives the run. */
  open(key: RunKey): OpenedRun {
    try {
      return { view: this.look(key) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const result = this.#resultOf(key);
      if (result) return { result };
      const damaged = this.playerRuns.runsOf(key.playerId).find(({ runId }) => runId === key.id);
      if (damaged) return { damaged };
      throw error;
    }
  }

  /** The run at present, with its whole transcript. */
  look(key: RunKey): RunView {
    return this.#runs.view(this.#runs.read(key, { isWatching: false }), 0);
  }

  /** Nothing, if a page that shows this much is up to date. Every open page asks each second. */
  changesSince(key: RunKey, shown: Status, { after = 0, watcher }: Sender): RunView | undefined {
    const loaded = this.#runs.catchUp(key, { isWatching: true, watcher });
    const { run } = loaded;
    const hasReplies = !run.paused && lastReplyNumber(run) > after;
    const isCurrent = shown === statusOf(run.ended !== undefined, run.paused) && !hasReplies;
    return isCurrent ? undefined : this.#runs.view(loaded, after);
  }

  /** Plays one typed line. Without `after`, the view's transcript starts at the line's own replies. */
  command(key: RunKey, text: string, sender: Sender): Promise<RunView> {
    return this.#commits.run(() => this.#play(key, text, sender));
  }

  #play(key: RunKey, text: string, sender: Sender): RunView {
    const loaded = this.#runs.load(key, contactOf(sender));
    const { house, run, stored } = loaded;
    const problem = limitBrokenBy(house.content.grammar, text);
    if (problem) throw new Refusal('invalid', problem);

    this.#runs.advance(loaded);
    const { isRepeat, lastReplyBefore } = takeReceipt(loaded, sender.nonce);
    this.#runs.applyAndStore(loaded, () => {
      if (!isRepeat) {
        loaded.unwatched = undefined;
        if (loaded.isClockWaiting && !isOnlyAPhoto({ content: house.content, run }, text))
          this.#begin(loaded);
        const slots = this.saves.slotsFor(loaded);
        const camera = this.#photos.cameraFor(key, () => this.#runs.view(loaded));
        perform(house.content, run, text, { slots, freshSeed, offersEasy: true }, camera);
      } else if (stored.isInterrupted) {
        // A restart lost the answer and paused the run. The retry resumes it, as the command did.
        resumeRun(run);
      }
    });
    return this.#runs.view(loaded, sender.after ?? lastReplyBefore);
  }

  /** The same as typing "save" and the name. */
  save(key: RunKey, name: string, sender: Sender): Promise<RunView> {
    return this.command(key, commandToSave(name), sender);
  }

  setPaused(key: RunKey, paused: boolean, sender: Sender): RunView {
    const change = (loaded: LoadedRun): void => {
      loaded.unwatched = undefined;
      if (paused) pauseRun(loaded.run);
      else resumeRun(loaded.run);
    };
    return this.#runs.view(this.#runs.update(key, change, contactOf(sender)), sender.after ?? 0);
  }

  /** Lifts a pause that began because no page showed the run, but not one that the player asked for. */
  pageShown(key: RunKey, watcher: string, after = 0): RunView {
    const change = (loaded: LoadedRun): void => {
      if (loaded.unwatched) resumeRun(loaded.run);
      loaded.unwatched = undefined;
    };
    return this.#runs.view(this.#runs.update(key, change, contactOf({ watcher })), after);
  }

  pageHidden(key: RunKey, watcher: string, after = 0): RunView {
    return this.#runs.view(this.#runs.leave(key, watcher), after);
  }

  /** The player is being sent to another page, so the run waits until one shows it again. */
  stepAway(key: RunKey): void {
    this.#runs.update(key, (loaded) => {
      if (loaded.run.paused || loaded.isClockWaiting) return;
      loaded.unwatched = {};
      pauseRun(loaded.run);
    });
  }

  /** Stores the hunts in play as they are this moment, and returns how many there were. */
  pauseAll(): number {
    this.#commits.flush();
    return this.#runs.pauseAll();
  }

  /** For the admin, who may read anyone's. It is empty once the run has been dropped. */
  transcriptOf(id: string): Reply[] {
    return this.#runs.repliesAfter(id, 0);
  }

  /** A written house that never changes counts only the first time that it is played. */
  #begin(loaded: LoadedRun): void {
    const { playerId, houseId, house, run } = loaded;
    loaded.isClockWaiting = false;
    if (draftTestedIn(houseId)) return;
    const isFirstTry = this.#storage.huntProgress.addTry(playerId, houseId);
    if (!isFirstTry && houseId !== GENERATED && house.content.house.isFixed)
      forfeitRanking(house.content, run, 'You have been here before.');
  }

  #resultOf({ playerId, id }: RunKey): PastResult | undefined {
    const row = this.#storage.huntRuns.resultOf(playerId, id);
    if (!row) return undefined;
    const { details, daily, ...result } = row;
    const { house = RADLEY, difficulty, lines, multipliers }: ResultDetails = JSON.parse(details);
    return { ...result, houseId: house, difficulty, lines, multipliers, daily: daily ?? undefined };
  }
}

function contactOf({ watcher }: Sender): Contact {
  return { isWatching: watcher !== undefined, watcher };
}

/** Finds the receipt of a command that is being sent again, or gives a new command one. */
export function takeReceipt(
  loaded: LoadedRun,
  nonce: string | undefined,
): { isRepeat: boolean; lastReplyBefore: number } {
  // A run that is over keeps no receipts, so it answers with all of its replies.
  if (loaded.run.ended) return { isRepeat: true, lastReplyBefore: 0 };
  const receipt = loaded.receipts.find((receipt) => receipt[0] === nonce);
  if (receipt) return { isRepeat: true, lastReplyBefore: receipt[1] };
  const lastReplyBefore = lastReplyNumber(loaded.run);
  if (nonce)
    loaded.receipts = [...loaded.receipts.slice(1 - RECEIPTS_KEPT), [nonce, lastReplyBefore]];
  return { isRepeat: false, lastReplyBefore };
}

/** What a run's page can ask, whether it is played alone or in a race. */
export interface RunRequests
  extends Pick<Hunts, 'open' | 'look' | 'changesSince' | 'setPaused' | 'pageShown' | 'pageHidden'> {
  command(key: RunKey, text: string, sender: Sender): RunView | Promise<RunView>;
  save(key: RunKey, name: string, sender: Sender): RunView | Promise<RunView>;
}

/** What the hunt's routes are given. */
export interface HuntServices extends Portal {
  hunts: Hunts;
  races: RunRequests & { stripFor(key: RunKey): Strip | undefined };
  housePicker: HousePicker;
  cards: HuntCardStore;
  wardrobe: Wardrobe;
  photos: Photos;
  printer: Printer;
}
