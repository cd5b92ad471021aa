import { RACE_PREFIX } from '../../../../db/hunt/runs.ts';
import { orRefusal, Refusal } from '../../../platform/refusal.ts';
import { type Run, stopRacing } from '../rules/index.ts';
import type { Venue } from './houses.ts';
import type { LoadedRun, RunKey, RunView } from './run.ts';
import type { Runs } from './runs.ts';
import type { RunServices } from './services.ts';

/** It names the room, so that the run's page can lead back there once the race has gone. */
export function raceRunId(code: string, roundId: string, memberId: number): string {
  return `${RACE_PREFIX}${code}-${roundId}-${memberId}`;
}

/** The code of the party whose race this run is in, if it is in one. */
export function partyOfRun(id: string): string | undefined {
  return id.startsWith(RACE_PREFIX) ? id.slice(RACE_PREFIX.length).split('-')[0] : undefined;
}

/** Stores racers' runs beside all others, but with no timer of their own, no result and no board. */
export class RaceRuns {
  readonly #services: RunServices;
  readonly #runs: Runs;

  constructor(services: RunServices, runs: Runs) {
    this.#services = services;
    this.#runs = runs;
  }

  /** Gives everyone a copy of one run, in one write. */
  deal(keys: readonly RunKey[], venue: Venue, run: Run): void {
    const { storage, revisions, clock } = this.#services;
    const copy = { ...venue, run, isClockWaiting: false, receipts: [], playedAt: clock.now() };
    storage.transaction(() => {
      revisions.keep(venue.house);
      for (const key of keys) this.#runs.records.add({ ...key, ...copy });
    });
  }

  /** Refuses a run that is missing, someone else's or damaged. */
  load(key: RunKey): LoadedRun {
    return this.#runs.load(key);
  }

  /** Whoever has them now. Those that are gone or damaged are left out. */
  loadAll(ids: readonly string[]): LoadedRun[] {
    return ids.flatMap((id) => {
      const playerId = this.#services.storage.huntRuns.ownerOf(id);
      if (playerId === undefined) return [];
      const loaded = orRefusal(() => this.load({ playerId, id }));
      return loaded instanceof Refusal ? [] : loaded;
    });
  }

  store(runs: readonly LoadedRun[]): void {
    const { storage, clock } = this.#services;
    storage.transaction(() => {
      for (const loaded of runs) {
        const { playerId, houseId } = loaded;
        loaded.playedAt = clock.now();
        this.#runs.records.update(loaded);
        // A house that never changes counts on its board only the first time that it is seen.
        const hasPlayed = loaded.newReplies?.some(({ echo }) => echo !== undefined);
        if (hasPlayed) storage.huntProgress.addTry(playerId, houseId);
      }
    });
  }

  /** Their race has gone. From now on they are kept, and dropped, like any finished hunt. */
  retire(ids: readonly string[]): void {
    const { storage } = this.#services;
    const runs = this.loadAll(ids);
    for (const { house, run } of runs) stopRacing(house.content, run);
    storage.transaction(() => {
      this.store(runs.filter(({ stored }) => !stored.isOver));
      for (const { playerId, id } of runs) storage.huntRuns.markFinished(playerId, id);
    });
  }

  /** The player's that have not been retired. */
  idsOf(playerId: number): string[] {
    return this.#services.storage.huntRuns.raceIds(playerId);
  }

  view(loaded: LoadedRun, after: number): RunView {
    return { ...this.#runs.view(loaded, after), nextScenePath: undefined };
  }
}
