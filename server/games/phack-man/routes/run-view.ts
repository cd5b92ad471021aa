import type { FastifyRequest } from 'fastify';
import { playerOf } from '../../../http/player-cookie.ts';
import { sharedOrigin } from '../../../http/shared-origin.ts';
import { template } from '../../../http/templates.ts';
import type { Strip } from '../../../party/screens.ts';
import { dayAndMonth } from '../../../platform/clock.ts';
import { type Placing, placingOf } from '../../../portal/placing.ts';
import type { Portal } from '../../../portal/portal.ts';
import { runPath } from '../listing.ts';
import type { RunSnapshot } from '../play/runs.ts';
import { isRaceRun } from '../play/stored-runs.ts';
import { retell } from '../rules/screens/results.ts';
import type { Screen } from '../rules/screens/screen.ts';

/** What the portal adds to the last screen. */
interface Standing {
  placing: Placing;
  daily: string | undefined;
  /** Only the day's counted try has a text to share. */
  share: string | undefined;
}

type ResultsScreen = Extract<Screen, { screen: 'results' }>;

type RunView = { runPath: string; wasInterrupted: boolean; isRace: boolean } & (
  | Exclude<Screen, { screen: 'results' }>
  | (ResultsScreen & Standing)
  | (Omit<ResultsScreen, 'screen'> & { screen: 'raced' })
);

export const runPage = template<RunView & { strip: Strip | undefined }>('phack-man/run/page');
export const runScreen = template<RunView>('phack-man/run/screen');

export function runViewOf(portal: Portal, request: FastifyRequest, run: RunSnapshot): RunView {
  const { id, daily, screen, wasInterrupted } = run;
  const common = { runPath: runPath(id), wasInterrupted, isRace: isRaceRun(id) };
  if (screen.screen !== 'results') return { ...common, ...screen };
  if (common.isRace) return { ...common, ...screen, screen: 'raced' };

  const finished = { game: 'phack-man', id, board: 'score', daily } as const;
  const placing = placingOf(portal, playerOf(request), finished);
  const link = `${sharedOrigin(request, portal.config).origin}/phack-man`;
  const share =
    daily && placing.counted
      ? [
          `Daily Phack Man, ${dayAndMonth(daily)}`,
          ...retell(screen.results),
          `${screen.score.toLocaleString('en')} points`,
          link,
        ].join('\n')
      : undefined;
  return { ...common, ...screen, placing, daily, share };
}
