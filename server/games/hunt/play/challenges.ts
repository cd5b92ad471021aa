import { dayAndMonth } from '../../../platform/clock.ts';
import { orRefusal, Refusal } from '../../../platform/refusal.ts';
import type {
  Challengeable,
  ChallengeOffer,
  ChallengeRun,
  ChallengeTerms,
} from '../../../portal/challenges/challengeable.ts';
import { isPublished } from '../house-ids.ts';
import { GENERATED } from '../houses/built-in.ts';
import { DIFFICULTY_TITLES, type Run, retell, startRun } from '../rules/index.ts';
import type { PlayerRuns } from './player-runs.ts';
import type { Runs } from './runs.ts';
import type { RunServices } from './services.ts';

/** The revision's document is the challenge's attachment, so it outlives every run in it. */
interface Setup extends Pick<Run, 'seed' | 'difficulty' | 'costume' | 'costumeActs' | 'untimed'> {
  houseId: string;
  revision: string;
  drawList: boolean;
  /** A written house that never changes, where only a player's first run is ranked. */
  countsOnce: boolean;
}

/** Sending a finished hunt on, and beginning another as it began. */
export class HuntChallenges implements Challengeable<Setup> {
  readonly runs: PlayerRuns;
  readonly #services: RunServices;
  readonly #stored: Runs;

  constructor(services: RunServices, stored: Runs, playerRuns: PlayerRuns) {
    this.#services = services;
    this.#stored = stored;
    this.runs = playerRuns;
  }

  offerOf(playerId: number, id: string): ChallengeOffer<Setup> {
    if (!this.hasRun(id)) {
      throw new Refusal('conflict', 'Only this hunt’s score is still kept, so it cannot be sent.');
    }
    const { houseId, house, run } = this.#stored.load({ playerId, id });
    const { seed, difficulty, costume, costumeActs, untimed, daily } = run;
    const { title, isFixed } = house.content.house;
    const level = `${DIFFICULTY_TITLES[difficulty]}${untimed ? ', untimed' : ''}`;
    return {
      title: daily ? `${title}, the daily hunt of ${dayAndMonth(daily)}` : `${title} on ${level}`,
      story: retell(house.content, run),
      daily,
      setup: {
        houseId,
        revision: house.id,
        seed,
        difficulty,
        costume,
        costumeActs,
        untimed,
        drawList: daily !== undefined && !isFixed,
        countsOnce: isFixed && houseId !== GENERATED,
      },
      attachment: house.gzipped,
    };
  }

  closureOf({ houseId }: Setup): string | undefined {
    const isTakenDown = isPublished(houseId) && !this.#services.houses.published(houseId);
    return isTakenDown ? 'This house has been taken down, so it cannot be played.' : undefined;
  }

  termsFor(playerId: number | undefined, { houseId, countsOnce }: Setup): ChallengeTerms {
    const { houses, storage } = this.#services;
    const won = playerId ? storage.huntProgress.housesWonBy(playerId) : new Set<string>();
    if (houses.lockOn(houseId, won)) {
      return { obstacle: 'This is a later chapter of the story. Win the ones before it first.' };
    }
    if (!countsOnce) return {};
    if (playerId && this.#isCompetingIn(playerId, houseId)) {
      return {
        obstacle: 'You have a hunt in this house that still counts. Finish that one first.',
      };
    }
    return { caution: 'This house never changes, so any hunt in it after this one is practice.' };
  }

  addRun(playerId: number, { kind, setup, daily, attachment }: ChallengeRun<Setup>): string {
    const { revisions, storage } = this.#services;
    const { houseId, revision, countsOnce, ...start } = setup;
    const house = revisions.get(revision, attachment);
    // Now, and not at its first command, or a counted hunt could be begun beside it.
    if (countsOnce) storage.huntProgress.addTry(playerId, houseId);
    const challenge = kind === 'daily' ? undefined : kind;
    const run = startRun(house.content, { ...start, challenge });
    return this.#stored.add(playerId, { houseId, house, run: { ...run, daily } });
  }

  hasRun(id: string): boolean {
    return this.#services.storage.huntRuns.ownerOf(id) !== undefined;
  }

  /** Whether the player has a ranked hunt or a race under way there. */
  #isCompetingIn(playerId: number, houseId: string): boolean {
    const { huntRuns } = this.#services.storage;
    return [...huntRuns.unfinishedIds(playerId), ...huntRuns.raceIds(playerId)].some((id) => {
      if (huntRuns.find(playerId, id)?.houseId !== houseId) return false;
      const loaded = orRefusal(() => this.#stored.load({ playerId, id }));
      if (loaded instanceof Refusal || loaded.run.ended) return false;
      return loaded.run.race !== undefined || !loaded.run.practice;
    });
  }
}
