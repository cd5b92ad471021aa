import type { FastifyRequest } from 'fastify';
import { viewFor } from '../games/phack-man/fog.ts';
import { type Result, result } from '../games/phack-man/result.ts';
import { scoreOf } from '../games/phack-man/score.ts';
import { debriefOf, resultToShare } from '../games/phack-man/screens/debrief.ts';
import { gadgetMenuOf } from '../games/phack-man/screens/gadget-menu.ts';
import { workshopOf } from '../games/phack-man/screens/workshop.ts';
import { placingOf } from '../play/boards/placing.ts';
import { runPath } from '../play/phack-man/run-keeper.ts';
import type { Run } from '../play/phack-man/runs.ts';
import { playerOf } from '../plugins/player-cookie.ts';
import type { Services } from '../services.ts';
import { sharedOrigin } from './shared-origin.ts';

/** What a run's templates are given. `screen` names the one that its phase asks for, if any. */
export function sceneOf(services: Services, request: FastifyRequest, run: Run): object {
  const { id, state, daily, practice } = run;

  function resultsOf(outcome: Result): object {
    const debrief = debriefOf(state, outcome, practice);
    const finished = { game: 'phack-man', id, board: 'score', daily } as const;
    const placing = placingOf(services, playerOf(request), finished);
    if (!daily || !placing.counted) return { debrief, placing };
    const link = `${sharedOrigin(request, services.config).origin}/phack-man`;
    const share = [...resultToShare(debrief, outcome.score, daily), link].join('\n');
    return { debrief, placing, share };
  }

  const scene = { run, runPath: runPath(id), floor: state.floor.number, score: scoreOf(state) };
  const outcome = result(state);
  if (outcome) return { ...scene, screen: 'results', ...resultsOf(outcome) };
  switch (state.phase) {
    case 'paused':
      return { ...scene, screen: 'pause' };
    case 'menu':
      return { ...scene, screen: 'menu', menu: gadgetMenuOf(state, viewFor(state)) };
    case 'between':
      return { ...scene, screen: 'between', workshop: workshopOf(state) };
    default:
      return scene;
  }
}
