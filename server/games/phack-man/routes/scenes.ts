import type { FastifyRequest } from 'fastify';
import { playerOf } from '../../../http/player-cookie.ts';
import { sharedOrigin } from '../../../http/shared-origin.ts';
import { placingOf } from '../../../portal/boards/placing.ts';
import { runPath } from '../play/run-keeper.ts';
import type { PhackServices, Run } from '../play/runs.ts';
import { type Result, result, scoreOf } from '../rules/model/score.ts';
import { gadgetMenuOf } from '../rules/screens/gadget-menu.ts';
import { resultsOf, resultToShare } from '../rules/screens/results.ts';
import { workshopOf } from '../rules/screens/workshop.ts';
import { viewFor } from '../rules/systems/fog.ts';

/** What a run's templates are given. `screen` names the one that its phase asks for, if any. */
export function sceneOf(services: PhackServices, request: FastifyRequest, run: Run): object {
  const { id, state, daily, practice } = run;

  function ending(outcome: Result): object {
    const debrief = resultsOf(state, outcome, practice);
    const finished = { game: 'phack-man', id, board: 'score', daily } as const;
    const placing = placingOf(services, playerOf(request), finished);
    if (!daily || !placing.counted) return { debrief, placing };
    const link = `${sharedOrigin(request, services.config).origin}/phack-man`;
    const share = [...resultToShare(debrief, outcome.score, daily), link].join('\n');
    return { debrief, placing, share };
  }

  const scene = { run, runPath: runPath(id), floor: state.floor.number, score: scoreOf(state) };
  const outcome = result(state);
  if (outcome) return { ...scene, screen: 'results', ...ending(outcome) };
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
