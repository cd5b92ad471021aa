import { z } from 'zod';
import type { LineUp, RoundContext } from '../../../party/session.ts';
import { freshSeed } from '../../../platform/random.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { GameServices } from '../../module.ts';
import { phackMan } from '../rules/game.ts';
import { Coop, type SavedCoop } from './coop.ts';
import type { Runs } from './runs.ts';
import type { StoredRuns } from './stored-runs.ts';

/** A party cannot ask each member which run should make way, so it may go past their usual limit. */
export const MOST_RUNS_TO_JOIN_A_CREW = 10;

const savedCoop: z.ZodType<SavedCoop> = z.object({ runId: z.string(), isPaused: z.boolean() });

/** Every round of co-op under way. Its run is an ordinary stored run, and outlasts it. */
export class Coops {
  readonly #services: GameServices;
  readonly #stored: StoredRuns;
  readonly #runs: Runs;
  readonly #byRun = new Map<string, Coop>();

  constructor(services: GameServices, stored: StoredRuns, runs: Runs) {
    this.#services = services;
    this.#stored = stored;
    this.#runs = runs;
  }

  start(lineUp: LineUp, room: RoundContext): Coop {
    for (const { playerId, name } of lineUp.players) {
      if (this.#stored.unfinished(playerId).length < MOST_RUNS_TO_JOIN_A_CREW) continue;
      throw new Refusal(
        'conflict',
        `${name} has too many unfinished runs of Phack Man, and must first dismiss one on its page.`,
      );
    }
    const playerIds = lineUp.players.map(({ playerId }) => playerId);
    const state = phackMan.start({ crew: playerIds.length, awaitsInput: true }, freshSeed());
    const runId = this.#stored.add(playerIds, state, { practice: false, daily: undefined });
    return this.#open({ runId, isPaused: false }, lineUp, room);
  }

  resume(lineUp: LineUp, room: RoundContext, saved: unknown): Coop {
    return this.#open(savedCoop.parse(saved), lineUp, room);
  }

  /** Undefined for a run that no party is playing now. */
  of(runId: string): Coop | undefined {
    return this.#byRun.get(runId);
  }

  requireRunning(runId: string): void {
    if (this.of(runId)?.isPaused) throw new Refusal('conflict', 'The host has paused everyone.');
  }

  #open(saved: SavedCoop, { players }: LineUp, room: RoundContext): Coop {
    const { clock, log, templates } = this.#services;
    const { runId } = saved;
    const release = this.#runs.holdPlace(runId);
    const coop = new Coop(saved, players, room, {
      clock,
      log,
      templates,
      runs: this.#runs,
      stored: this.#stored,
      closed: (why) => {
        this.#byRun.delete(runId);
        release();
        if (why === 'over') void this.#removeIfEmpty(runId);
      },
    });
    this.#byRun.set(runId, coop);
    return coop;
  }

  /** A run with nothing to keep would only clutter its crew's lists. */
  async #removeIfEmpty(runId: string): Promise<void> {
    try {
      const standing = this.#runs.standingOf(runId);
      if (!standing || standing.isOver || standing.score > 0) return;
      const closing = this.#runs.close(runId);
      this.#stored.remove(runId);
      await closing;
    } catch (error) {
      this.#services.log.error(error, 'An unplayed run of co-op could not be cleared away');
    }
  }
}
