/** A run's pages, and the answers that bring one up to date. */

import type { FastifyReply, FastifyRequest } from 'fastify';
import { playerOf } from '../../../http/player-cookie.ts';
import { isHtmx } from '../../../http/rendering.ts';
import { sharedOrigin } from '../../../http/shared-origin.ts';
import { template } from '../../../http/templates.ts';
import type { Strip } from '../../../party/pages/screens.ts';
import { dayAndMonth } from '../../../platform/clock.ts';
import { randomToken } from '../../../platform/random.ts';
import { type Placing, placingOf } from '../../../portal/placing.ts';
import { coverPath, draftTestedIn, isPublished } from '../house-ids.ts';
import { boardOf } from '../play/boards.ts';
import { partyOfRun } from '../play/race-runs.ts';
import type { PastResult } from '../play/requests.ts';
import { type RunKey, type RunView, runPath } from '../play/run.ts';
import type { HuntServices } from '../play/services.ts';
import { type EndingView, MAX_SLOT_NAME_LENGTH } from '../rules/index.ts';
import { haulModel } from './card-views.ts';
import { type Parts, renderParts } from './parts.ts';
import { type EndingModel, regionsOf } from './regions.ts';
import { OpenPages, type Swap } from './shown.ts';
import { type ReplyModel, replyModel } from './transcript.ts';

/** In an answer, a token for what its page will show. In a request, the last that the page got. */
const SHOWN_HEADER = 'curfew-shown';

/** A command that a plain form sent, to be put back in the input. */
interface RefusedCommand {
  command: string;
  problem: string;
}

interface RunPageModel {
  view: RunView;
  /** The HTML of each region. */
  parts: Record<string, string>;
  replies: ReplyModel[];
  runPath: string;
  isRace: boolean;
  /** The id of the draft, in its author's test run. */
  testedDraft: string | undefined;
  /** For the page's plain forms. */
  nonce: string;
  maxSaveNameLength: number;
  refused: RefusedCommand | undefined;
  strip: Strip | undefined;
}

interface ChangesModel {
  swaps: Swap[];
  replies: ReplyModel[];
  /** The replies replace the page's, instead of following them. */
  isWholeTranscript: boolean;
}

interface PastResultModel extends PastResult {
  placing: Placing;
  boardTitle: string;
}

const runPage = template<RunPageModel>('hunt/run/page');
const changes = template<ChangesModel>('hunt/run/changes');
const pastResultPage = template<PastResultModel>('hunt/run/result');

/** Sends a run to the browser. `after` is always the number of the last reply that the page has. */
export class RunScreens {
  readonly #services: HuntServices;
  readonly #openPages: OpenPages;

  constructor(services: HuntServices) {
    this.#services = services;
    this.#openPages = new OpenPages(services.templates);
  }

  page(
    reply: FastifyReply,
    key: RunKey,
    view: RunView,
    refused?: RefusedCommand,
  ): Promise<FastifyReply> {
    return reply.page(runPage, {
      view,
      parts: renderParts(this.#services.templates, this.#regions(reply.request, key, view)),
      replies: view.transcript.map(replyModel),
      runPath: runPath(key.id),
      isRace: partyOfRun(key.id) !== undefined,
      testedDraft: draftTestedIn(view.houseId),
      nonce: randomToken(),
      maxSaveNameLength: MAX_SLOT_NAME_LENGTH,
      refused,
      strip: this.#services.races.stripFor(key),
    });
  }

  /** The new replies, and whatever else the page is not known to show, for its script to swap in. */
  changes(reply: FastifyReply, key: RunKey, view: RunView, after?: number): Promise<FastifyReply> {
    const token = reply.request.headers[SHOWN_HEADER];
    const shown = this.#openPages.take(key.id, String(token));
    const swaps = shown.update(this.#regions(reply.request, key, view));
    if (token !== undefined && !view.ending) {
      reply.header(SHOWN_HEADER, this.#openPages.keep(key.id, shown));
    }
    // The page is sent withheld replies whole when the run resumes.
    const replies = view.transcript.filter(({ withheld }) => !withheld).map(replyModel);
    const isWholeTranscript = after === 0 && replies.length > 0;
    return reply.fragment(changes, { swaps, replies, isWholeTranscript });
  }

  /** The page's script gets the changes, and a plain form is sent back to the page. */
  answerPost(
    reply: FastifyReply,
    key: RunKey,
    view: RunView,
    after?: number,
  ): Promise<FastifyReply> {
    if (!isHtmx(reply.request)) return reply.goTo(runPath(key.id));
    return this.changes(reply, key, view, after);
  }

  pastResult(reply: FastifyReply, key: RunKey, result: PastResult): Promise<FastifyReply> {
    return reply.page(pastResultPage, {
      ...result,
      placing: this.#placing(reply.request, key, result),
      boardTitle: boardOf(result.houseId, result.difficulty).title,
    });
  }

  #regions(request: FastifyRequest, key: RunKey, view: RunView): Parts {
    return regionsOf(view, {
      isRace: partyOfRun(key.id) !== undefined,
      saves: this.#services.hunts.saves.listFor(key),
      ending: this.#ending(request, key, view),
    });
  }

  #ending(request: FastifyRequest, key: RunKey, view: RunView): EndingModel | undefined {
    const { ending, daily } = view;
    if (!ending) return undefined;
    const { wardrobe, cards, config } = this.#services;
    const party = partyOfRun(key.id);
    const testedDraft = draftTestedIn(view.houseId);
    const placing = testedDraft || party ? undefined : this.#placing(request, key, view);
    const share =
      daily && placing?.counted
        ? resultToShare(daily, view, ending, sharedOrigin(request, config).origin)
        : undefined;
    return {
      view,
      runPath: runPath(key.id),
      partyPath: party && `/rooms/${party}/play`,
      testedDraft,
      boardTitle: boardOf(view.houseId, view.difficulty).title,
      newCostumes: wardrobe.entriesOf(key.playerId).filter(({ runId }) => runId === key.id),
      placing,
      haul: placing && haulModel(cards, key.id, view),
      share,
    };
  }

  #placing(
    request: FastifyRequest,
    { id }: RunKey,
    { houseId, difficulty, daily }: RunView | PastResult,
  ): Placing {
    const finished = { game: 'hunt', id, board: boardOf(houseId, difficulty).id, daily };
    const placing = placingOf(this.#services, playerOf(request), finished);
    return isPublished(houseId)
      ? { ...placing, boardPath: `${coverPath(houseId)}#board` }
      : placing;
  }
}

function resultToShare(
  daily: string,
  { title, retelling }: RunView,
  ending: EndingView,
  origin: string,
): string {
  return [
    `Curfew Arcade daily hunt, ${dayAndMonth(daily)}: ${title}`,
    ...retelling,
    `${ending.total.toLocaleString('en')} points`,
    `${origin}/hunt`,
  ].join('\n');
}
