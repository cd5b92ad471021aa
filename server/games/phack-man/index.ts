import { phackRunStore } from '../../../db/phack-man/runs.ts';
import { template } from '../../http/templates.ts';
import type { GameModule, GameServices } from '../module.ts';
import { phackManActivity } from './activity.ts';
import { phackManListing } from './listing.ts';
import { phackManChallenges } from './play/challenges.ts';
import { Coops } from './play/coops.ts';
import { LiveRuns } from './play/live-runs.ts';
import { Races } from './play/races.ts';
import { Runs } from './play/runs.ts';
import { StoredRuns } from './play/stored-runs.ts';
import { UnfinishedPhackRuns } from './play/unfinished-runs.ts';
import { runRoutes } from './routes/run.ts';
import { startRoutes } from './routes/start.ts';
import type { Result } from './rules/model/score.ts';
import { type Scorecard, scorecardsOf } from './rules/screens/results.ts';

const scoreSheet = template<
  Pick<Result, 'floor' | 'seconds' | 'lives'> & { scorecards: Scorecard[] }
>('phack-man/score');

export function phackMan(services: GameServices): GameModule {
  const { storage, metrics, templates } = services;
  const phackRuns = storage.open(phackRunStore);
  const stored = new StoredRuns(services, phackRuns);
  const live = new LiveRuns(services, stored);
  const runs = new Runs(services, stored, live);
  const unfinished = new UnfinishedPhackRuns(services, stored, runs);
  const races = new Races(services, stored, runs);
  live.events.on('interrupted', (what) => races.of(what.id)?.interrupt(what));
  const coops = new Coops(services, stored, runs);
  const activity = phackManActivity(races, coops);
  metrics.gauge('curfew_phack_man_runs', 'Phack Man runs in memory.', () => live.size);

  return {
    listing: phackManListing,
    activity,
    async routes(app) {
      startRoutes(app, services, unfinished, activity);
      runRoutes(app, services, { runs, unfinished, races, coops });
    },
    stop: async () => runs.stop(),
    playerData: { phackRuns },
    explainScore({ details }) {
      const { ledgers, floor, seconds, lives }: Omit<Result, 'score'> = JSON.parse(details);
      const scorecards = scorecardsOf(ledgers, floor);
      return {
        lines: scorecards.map((card) => ({ label: `Floor ${card.floor}`, points: card.total })),
        evidence: templates.render(scoreSheet, { floor, seconds, lives, scorecards }),
      };
    },
    settingOf: ({ details }) => (JSON.parse(details).crew > 1 ? 'Co-op' : 'Solo'),
    unfinishedFor: (playerId) => unfinished.unfinishedFor(playerId),
    challenges: phackManChallenges(services, stored, unfinished),
    dailyStateOf: (player) => unfinished.dailyStateOf(player),
  };
}
