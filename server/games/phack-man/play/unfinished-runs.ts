import type { PhackRunRow } from '../../../../db/phack-man/runs.ts';
import type { Player } from '../../../../db/portal/players.ts';
import { dayAndMonth } from '../../../platform/clock.ts';
import { freshSeed } from '../../../platform/random.ts';
import type { DailyState } from '../../../portal/daily/daily.ts';
import type { Portal } from '../../../portal/portal.ts';
import {
  planSpaceForRun,
  type Unfinished,
  type UnfinishedRun,
  type UnfinishedRuns,
} from '../../../portal/unfinished.ts';
import { checkpointOf } from '../checkpoint.ts';
import { runPath } from '../listing.ts';
import { phackMan } from '../rules/game.ts';
import { endRun, scoreOf } from '../rules/model/score.ts';
import { FLOORS } from '../rules/tables/floors.ts';
import type { Runs } from './runs.ts';
import { isRaceRun, type StoredRuns } from './stored-runs.ts';

const LIST = new Intl.ListFormat('en-GB');

/** Each player's unfinished runs: starting, listing and dismissing them. */
export class UnfinishedPhackRuns implements UnfinishedRuns {
  readonly limit = 5;
  readonly #portal: Portal;
  readonly #stored: StoredRuns;
  readonly #runs: Runs;

  constructor(portal: Portal, stored: StoredRuns, runs: Runs) {
    this.#portal = portal;
    this.#stored = stored;
    this.#runs = runs;
  }

  /** Returns the run's id. A chosen seed makes it practice. */
  async start(playerId: number, seed?: number, toDismiss?: string): Promise<string> {
    if (toDismiss) await this.stopPlaying(playerId, toDismiss);
    const makeRoom = planSpaceForRun(this, playerId, toDismiss);
    const terms = { practice: seed !== undefined, daily: undefined };
    return this.#portal.storage.transaction(() => {
      makeRoom();
      return this.#stored.add(
        [playerId],
        phackMan.start({ awaitsInput: true }, seed ?? freshSeed()),
        terms,
      );
    });
  }

  /** Returns the id of today's try, if it is under way, or else of a new run. */
  async startDaily(playerId: number, toDismiss?: string): Promise<string> {
    if (toDismiss) await this.stopPlaying(playerId, toDismiss);
    const makeRoom = planSpaceForRun(this, playerId, toDismiss);
    const { daily } = this.#portal;
    return daily.enter('phack-man', playerId, this.#isUnfinished, ({ day, seed, practice }) => {
      makeRoom();
      return this.#stored.add([playerId], phackMan.start({ awaitsInput: true }, seed), {
        practice,
        daily: day,
      });
    });
  }

  dailyStateOf(player: Player | undefined): DailyState {
    return this.#portal.daily.stateOf('phack-man', player, this.#isUnfinished);
  }

  countOf(playerId: number): number {
    return this.#stored.unfinished(playerId).length;
  }

  /** Reads no state, which is too slow for the front page. */
  unfinishedFor(playerId: number): Unfinished[] {
    return this.#stored.unfinished(playerId).map((row) => this.#describe(row, playerId));
  }

  runsOf(playerId: number): UnfinishedRun[] {
    return this.#stored.unfinished(playerId).map((row) => {
      const progress = this.#runs.progressOf(row.id);
      const { score, played } = progress ?? { score: row.score, played: true };
      return {
        ...this.#describe({ ...row, score }, playerId),
        damaged: !progress,
        // A crew's run never makes way unasked.
        played: played || row.crew > 1,
        isShared: this.#stored.hasMates({ playerId, id: row.id }),
        isDailyTry: this.#portal.daily.counts('phack-man', row.id),
        isChallengeTry: this.#isChallengeTry(row),
        score,
      };
    });
  }

  async stopPlaying(playerId: number, id: string): Promise<void> {
    if (!isRaceRun(id)) await this.#runs.stopPlaying({ playerId, id });
  }

  dismiss(playerId: number, id: string): void {
    const { backlog } = this.#portal;
    const row = this.#stored.require({ playerId, id });
    if (row.finished || isRaceRun(id)) return;
    if (this.#stored.hasMates({ playerId, id })) {
      this.#runs.leave({ playerId, id });
      return;
    }
    // The backlog hides a fault, during which the player must not be told that this is done.
    backlog.requireClear();
    // Only an unplayed run that is making way can still be live, and it has nothing to wait for.
    void this.#runs.close(id);
    const state = this.#stored.load(id);
    if ((state ? scoreOf(state) : row.score) === 0) this.#stored.remove(id);
    else if (!state) this.#stored.finishDamaged(row);
    else {
      endRun(state, 'abandoned');
      this.#stored.save(id, checkpointOf(state));
      backlog.requireClear();
    }
  }

  #describe(row: PhackRunRow, playerId: number): Unfinished & { runId: string } {
    return {
      game: 'phack-man',
      runId: row.id,
      title: this.#titleOf(row, playerId),
      detail: `Floor ${row.floor} of ${FLOORS.length}, ${row.score.toLocaleString('en')} points`,
      link: runPath(row.id),
    };
  }

  #titleOf(row: PhackRunRow, playerId: number): string {
    if (row.crew > 1) {
      const mates = this.#stored.seatsOf(row.id).filter((one) => one.playerId !== playerId);
      return mates.length > 0
        ? `Co-op with ${LIST.format(mates.map(({ name }) => name))}`
        : 'Co-op';
    }
    if (this.#isChallengeTry(row)) return 'A friend’s challenge';
    const { practice, daily } = this.#stored.termsOf(row);
    if (daily) return `Daily ${practice ? 'practice' : 'challenge'}, ${dayAndMonth(daily)}`;
    return practice ? 'Practice run' : 'Phack Man';
  }

  #isChallengeTry({ id, practice }: PhackRunRow): boolean {
    return Boolean(practice) && this.#portal.challenges.isTry('phack-man', id);
  }

  readonly #isUnfinished = (id: string): boolean => this.#stored.find(id)?.finished === 0;
}
