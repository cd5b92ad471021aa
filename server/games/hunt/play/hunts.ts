import { GroupCommit } from '../../../../db/group-commit.ts';
import type { HuntStorage } from '../../../../db/hunt/runs.ts';
import { freshSeed } from '../../../platform/random.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { draftTestedIn } from '../house-ids.ts';
import { GENERATED, RADLEY } from '../houses/built-in.ts';
import type { Photos } from '../photos/photos.ts';
import {
  commandToSave,
  forfeitRanking,
  isOnlyAPhoto,
  limitBrokenBy,
  pauseRun,
  perform,
  type Reply,
  resumeRun,
} from '../rules/index.ts';
import { HuntChallenges } from './challenges.ts';
import type { ResultDetails } from './outcome.ts';
import { PlayerRuns } from './player-runs.ts';
import { RaceRuns } from './race-runs.ts';
import {
  isUpToDate,
  type OpenedRun,
  type PastResult,
  type RunRequests,
  type Sender,
  type Status,
  takeReceipt,
} from './requests.ts';
import type { LoadedRun, RunKey, RunView } from './run.ts';
import type { Contact } from './run-timers.ts';
import { Runs } from './runs.ts';
import { Saves } from './saves.ts';
import type { RunServices } from './services.ts';

/** The hunts that are played alone, and what their pages can ask of them. */
export class Hunts implements RunRequests {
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

  look(key: RunKey): RunView {
    return this.#runs.view(this.#runs.read(key, { isWatching: false }), 0);
  }

  changesSince(key: RunKey, shown: Status, { after = 0, watcher }: Sender): RunView | undefined {
    const loaded = this.#runs.catchUp(key, { isWatching: true, watcher });
    return isUpToDate(loaded.run, shown, after) ? undefined : this.#runs.view(loaded, after);
  }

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
