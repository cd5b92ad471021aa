import type { FastifyReply, FastifyRequest } from 'fastify';
import { playerOf } from '../../../http/player-cookie.ts';
import { isHtmx } from '../../../http/rendering.ts';
import { sharedOrigin } from '../../../http/shared-origin.ts';
import { randomToken } from '../../../platform/chance.ts';
import { dayAndMonth } from '../../../platform/clock.ts';
import { placingOf } from '../../../portal/boards/placing.ts';
import { askToDismiss } from '../../../portal/unfinished-routes.ts';
import type { HuntServices } from '../play/hunts.ts';
import { statusOf } from '../play/hunts.ts';
import { type RunKey, runPath } from '../play/runs.ts';
import {
  DIFFICULTY_TITLES,
  type EndingView,
  floorPlanOf,
  type HuntView,
  MAX_SLOT_NAME_LENGTH,
  SLOT_COUNT,
} from '../rules/index.ts';

type Show<Extra> = (
  reply: FastifyReply,
  key: RunKey,
  view: HuntView,
  extra?: Extra,
) => Promise<FastifyReply>;

interface HuntScreens {
  showPage: Show<{ command: string; problem: string }>;
  /** For a run that cannot be opened: its score if it has one, or else a way to be rid of it. */
  showRemains(reply: FastifyReply, key: RunKey): Promise<FastifyReply> | undefined;
  /** This and the next take the number of the last reply that the page has. */
  showChanges: Show<number>;
  answerPost: Show<number>;
}

/** The ways in which a run is sent to its page. */
export function huntScreens(services: HuntServices): HuntScreens {
  function lastPageOf(request: FastifyRequest, { id }: RunKey, view: HuntView): object | undefined {
    if (!view.ending) return undefined;
    const finished = { game: 'hunt', id, board: view.difficulty, daily: view.daily } as const;
    const placing = placingOf(services, playerOf(request), finished);
    if (!view.daily || !placing.counted) return { placing };
    const { origin } = sharedOrigin(request, services.config);
    return { placing, share: resultToShare(view.daily, view, view.ending, `${origin}/hunt`) };
  }

  function sceneOf(request: FastifyRequest, key: RunKey, view: HuntView): object {
    return {
      view,
      status: statusOf(view.ending !== undefined, view.paused),
      plan: floorPlanOf(view.map),
      runPath: runPath(key.id),
      difficultyTitle: view.daily ? 'Daily challenge' : DIFFICULTY_TITLES[view.difficulty],
      saves: services.hunts.saves.listOf(key.playerId),
      slotCount: SLOT_COUNT,
      maxSaveNameLength: MAX_SLOT_NAME_LENGTH,
      ...lastPageOf(request, key, view),
    };
  }

  const showChanges: Show<number> = (reply, key, view, after) => {
    // The page is sent these replies whole when the run resumes.
    const transcript = view.transcript.filter(({ withheld }) => !withheld);
    return reply.fragment('hunt/run/changes', {
      ...sceneOf(reply.request, key, { ...view, transcript }),
      isWholeTranscript: after === 0 && transcript.length > 0,
    });
  };

  return {
    showChanges,
    showPage(reply, key, view, refused) {
      const scene = sceneOf(reply.request, key, view);
      return reply.page('hunt/run/page', { ...scene, nonce: randomToken(), refused });
    },
    showRemains(reply, key) {
      const { hunts } = services;
      const result = hunts.resultOf(key);
      if (!result) {
        const damaged = hunts.playerRuns.runsOf(key.playerId).find(({ runId }) => runId === key.id);
        return damaged && askToDismiss(reply, damaged);
      }
      const { difficulty, daily } = result;
      const finished = { game: 'hunt', id: key.id, board: difficulty, daily } as const;
      const placing = placingOf(services, playerOf(reply.request), finished);
      const boardTitle = DIFFICULTY_TITLES[difficulty];
      return reply.page('hunt/run/result', { ...result, placing, boardTitle });
    },
    answerPost: (reply, key, view, after) =>
      isHtmx(reply.request) ? showChanges(reply, key, view, after) : reply.goTo(runPath(key.id)),
  };
}

/** Names no candy and no room, and does not even say which of the list were found. */
function resultToShare(
  daily: string,
  { list }: HuntView,
  ending: EndingView,
  link: string,
): string {
  const ticked = list.filter(({ found }) => found).length;
  return [
    `Curfew Arcade daily hunt, ${dayAndMonth(daily)}`,
    `${'●'.repeat(ticked)}${'○'.repeat(list.length - ticked)} ${ending.title}`,
    `${ending.total.toLocaleString('en')} points`,
    link,
  ].join('\n');
}
