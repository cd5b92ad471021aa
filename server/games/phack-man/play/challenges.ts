import { dayAndMonth } from '../../../platform/clock.ts';
import type { Seed } from '../../../platform/seed.ts';
import type { Challengeable } from '../../../portal/challenges/challengeable.ts';
import type { UnfinishedRuns } from '../../../portal/unfinished.ts';
import type { GameServices } from '../../module.ts';
import { EDITION } from '../rules/edition.ts';
import { phackMan } from '../rules/game.ts';
import { result } from '../rules/model/score.ts';
import { resultsOf, retell } from '../rules/screens/results.ts';
import { DamagedRun } from './runs.ts';
import type { StoredRuns } from './stored-runs.ts';

interface Setup {
  seed: Seed;
  edition: number;
}

/** Sending a finished run on, and beginning another on its seed. */
export function phackManChallenges(
  { capacity }: GameServices,
  stored: StoredRuns,
  runs: UnfinishedRuns,
): Challengeable<Setup> {
  return {
    runs,
    offerOf(playerId, id) {
      const { daily, edition } = stored.require({ playerId, id });
      const state = stored.load(id);
      const outcome = state && result(state);
      if (!outcome) throw new DamagedRun();
      return {
        title: daily ? `Daily Phack Man, ${dayAndMonth(daily)}` : 'Phack Man',
        story: retell(resultsOf(outcome, true)),
        daily: daily ?? undefined,
        setup: { seed: state.seed, edition },
      };
    },
    closureOf: ({ edition }) =>
      edition === EDITION
        ? undefined
        : 'Phack Man’s rules have changed since this run, so a new score would not compare.',
    addRun(playerId, { kind, setup, daily }) {
      capacity.requirePlace();
      const terms = { practice: kind !== 'daily', daily };
      return stored.add([playerId], phackMan.start({ awaitsInput: true }, setup.seed), terms);
    },
    hasRun: (id) => stored.find(id) !== undefined,
  };
}
