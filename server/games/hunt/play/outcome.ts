import { cardsFoundIn } from '../cards/finds.ts';
import { draftTestedIn } from '../house-ids.ts';
import { achievementsIn, reportOn } from './report.ts';
import type { LoadedRun, RunServices } from './runs.ts';

/** Awards what a run has earned so far, and records its result if it has ended and is no test. */
export function recordOutcome(services: RunServices, loaded: LoadedRun, link: string): void {
  const { storage, achievements, challenges, daily, results, wardrobe, clock } = services;
  const { playerId, id, houseId, run } = loaded;
  achievements.award(playerId, 'hunt', achievementsIn(loaded));

  const played = reportOn(loaded);
  if (!played) return;
  if (!draftTestedIn(houseId)) {
    const report = run.daily ? daily.reportFor('hunt', id, played) : played;
    results.record({ key: id, game: 'hunt', playerId, report, link });
    if (report.entries.length > 0) storage.huntCards.addHaul(playerId, id, cardsFoundIn(loaded));
    if (run.challenge !== 'first-try') challenges.forfeit('hunt', id);
    if (report.won) storage.huntProgress.addWin(playerId, houseId, clock.now());
  }
  wardrobe.reward(loaded);
  storage.huntRuns.markFinished(playerId, id);
}
