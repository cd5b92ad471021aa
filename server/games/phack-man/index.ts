import { phackRunStore } from '../../../db/phack-man/runs.ts';
import { dismissRoute } from '../../portal/unfinished-routes.ts';
import type { GameModule, GameServices } from '../module.ts';
import { phackManListing } from './listing.ts';
import { PhackRuns } from './play/runs.ts';
import { phackManRoutes } from './routes/page.ts';
import { phackManRunRoutes } from './routes/runs.ts';
import { phackManScreenRoutes } from './routes/screens.ts';
import type { Result } from './rules/model/score.ts';
import { scorecardsOf } from './rules/screens/results.ts';

export function phackMan(services: GameServices): GameModule {
  const { storage, players, capacity, metrics, templates } = services;
  const stores = { phackRuns: storage.open(phackRunStore) };
  const phackRuns = new PhackRuns(
    { ...services, storage: { ...storage, ...stores } },
    players,
    capacity,
  );
  metrics.gauge('curfew_phack_man_runs', 'Phack Man runs in memory.', () => phackRuns.liveCount);

  return {
    listing: phackManListing,
    async routes(app) {
      for (const routes of [phackManRoutes, phackManRunRoutes, phackManScreenRoutes]) {
        await app.register(routes, { ...services, phackRuns });
      }
      dismissRoute(app, phackManListing.id, phackRuns.shelf);
    },
    playerData: stores,
    explainScore({ details }) {
      const { ledgers, ...run }: Omit<Result, 'score'> = JSON.parse(details);
      const scorecards = scorecardsOf(ledgers, run.floor);
      return {
        lines: scorecards.map(({ floor, total }) => ({ label: `Floor ${floor}`, points: total })),
        evidence: templates.render('phack-man/score', { ...run, scorecards }),
      };
    },
    unfinishedFor: (playerId) => phackRuns.shelf.unfinishedFor(playerId),
    dailyStateOf: (player) => phackRuns.shelf.dailyStateOf(player),
    stop: async () => phackRuns.closeAll(),
  };
}
