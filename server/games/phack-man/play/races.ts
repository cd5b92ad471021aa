import { z } from 'zod';
import { RACE_RUN_PREFIX } from '../../../../db/phack-man/runs.ts';
import type { LineUp, RoundContext } from '../../../party/session.ts';
import { freshSeed } from '../../../platform/random.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { GameServices } from '../../module.ts';
import { phackMan } from '../rules/game.ts';
import { Race, type RaceSettings, type SavedRace } from './race.ts';
import type { Runs } from './runs.ts';
import { isRaceRun, type StoredRuns } from './stored-runs.ts';

const savedRace: z.ZodType<SavedRace> = z.object({
  elapsedMs: z.number(),
  extraMs: z.array(z.tuple([z.number(), z.number()])),
  isPaused: z.boolean(),
  inPlay: z.array(z.number()).default([]),
});

/** The room's code is in the id, so that a page which outlives its race can find the way back. */
function runIdOf({ code, roundId }: RoundContext, memberId: number): string {
  return `${RACE_RUN_PREFIX}${code}.${roundId}.${memberId}`;
}

/** Undefined for a run that is not part of a race. */
export function roomCodeOf(runId: string): string | undefined {
  return isRaceRun(runId) ? runId.split('.')[1] : undefined;
}

/** Every race under way. A race's runs are stored for as long as it lasts, and no longer. */
export class Races {
  readonly #services: GameServices;
  readonly #stored: StoredRuns;
  readonly #runs: Runs;
  readonly #races = new Set<Race>();
  readonly #byRun = new Map<string, Race>();

  constructor(services: GameServices, stored: StoredRuns, runs: Runs) {
    this.#services = services;
    this.#stored = stored;
    this.#runs = runs;
    // Each runner's place is held from the start. The room's own place serves for one of them.
    services.capacity.count({ taken: () => this.#byRun.size - this.#races.size });
  }

  start(lineUp: LineUp, settings: RaceSettings, room: RoundContext): Race {
    const { capacity, storage } = this.#services;
    capacity.requireMore(lineUp.players.length - 1);
    const state = phackMan.start({}, freshSeed());
    storage.transaction(() => {
      this.#removeStrayRuns();
      for (const { id, playerId } of lineUp.players) {
        this.#stored.add(
          [playerId],
          state,
          { practice: true, daily: undefined },
          runIdOf(room, id),
        );
      }
    });
    return this.#open(lineUp, settings, room, undefined);
  }

  resume(lineUp: LineUp, settings: RaceSettings, room: RoundContext, saved: unknown): Race {
    return this.#open(lineUp, settings, room, savedRace.parse(saved));
  }

  of(runId: string): Race | undefined {
    return this.#byRun.get(runId);
  }

  /** Refuses a command to a race's run, unless the race is on. */
  requireRunning(runId: string): void {
    if (!isRaceRun(runId)) return;
    const race = this.of(runId);
    if (!race) throw new Refusal('conflict', 'This race is over.');
    if (race.isPaused) throw new Refusal('conflict', 'The host has paused everyone.');
    if (race.resumption !== undefined)
      throw new Refusal('conflict', 'The race goes on in a moment.');
  }

  #open(
    { players }: LineUp,
    settings: RaceSettings,
    room: RoundContext,
    saved: SavedRace | undefined,
  ): Race {
    const { clock, log } = this.#services;
    const entrants = players.map((member) => ({ member, runId: runIdOf(room, member.id) }));
    const race: Race = new Race({ entrants, settings, saved }, room, {
      clock,
      log,
      runs: this.#runs,
      stored: this.#stored,
      closed: (why) => {
        this.#races.delete(race);
        for (const { runId } of entrants) this.#byRun.delete(runId);
        if (why === 'over') void this.#removeRuns(entrants.map(({ runId }) => runId));
      },
    });
    this.#races.add(race);
    for (const { runId } of entrants) this.#byRun.set(runId, race);
    return race;
  }

  async #removeRuns(runIds: readonly string[]): Promise<void> {
    const { storage, log } = this.#services;
    try {
      const closing = runIds.map((id) => this.#runs.close(id));
      storage.transaction(() => {
        for (const id of runIds) this.#stored.remove(id);
      });
      await Promise.all(closing);
    } catch (error) {
      log.error(error, 'The runs of a Phack Man race could not be cleared away');
    }
  }

  /** Left by a fault, or by a room that was not reopened. */
  #removeStrayRuns(): void {
    for (const id of this.#stored.raceRunIds()) {
      if (this.of(id)) continue;
      void this.#runs.close(id);
      this.#stored.remove(id);
    }
  }
}
