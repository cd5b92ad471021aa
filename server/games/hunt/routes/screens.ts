/** The view models of a run, and the pages and fragments that are made from them. */

import { crc32 } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { playerOf } from '../../../http/player-cookie.ts';
import { isHtmx } from '../../../http/rendering.ts';
import { sharedOrigin } from '../../../http/shared-origin.ts';
import { template } from '../../../http/templates.ts';
import type { Strip } from '../../../party/screens.ts';
import { randomToken } from '../../../platform/chance.ts';
import { dayAndMonth } from '../../../platform/clock.ts';
import { type Placing, placingOf } from '../../../portal/placing.ts';
import { coverPath, draftTestedIn, isPublished } from '../house-ids.ts';
import { boardOf } from '../play/boards.ts';
import { type HuntServices, type PastResult, type Status, statusOf } from '../play/hunts.ts';
import { partyOfRun } from '../play/race-runs.ts';
import { type RunKey, type RunView, runPath } from '../play/runs.ts';
import type { SaveInRun } from '../play/saves.ts';
import type { Hanger } from '../play/wardrobe.ts';
import {
  COSTUMES,
  type Costume,
  DIFFICULTY_TITLES,
  type EndingView,
  floorPlanOf,
  MAX_SLOT_NAME_LENGTH,
  SLOT_COUNT,
} from '../rules/index.ts';
import { type HaulModel, haulModel } from './card-views.ts';
import { type PictureModel, pictureModel } from './picture.ts';
import { type ReplyModel, replyModel } from './transcript.ts';

/** What every region of a run's page is drawn from. */
interface RunModel {
  view: RunView;
  replies: ReplyModel[];
  status: Status;
  isEscaping: boolean;
  picture: PictureModel;
  plan: ReturnType<typeof floorPlanOf>;
  /** Changes when the plan does. */
  planTag: string;
  runPath: string;
  /** The id of the draft, in its author's test run. */
  testedDraft: string | undefined;
  difficultyTitle: string;
  costume: Costume;
  /** Those that this run earned, once it is over. */
  newCostumes: Hanger[];
  boardTitle: string;
  saves: SaveInRun[];
  slotCount: number;
  /** In a race: the way back to its party. */
  partyPath: string | undefined;
  /** Once the run is over, unless it is a test or a race. */
  placing: Placing | undefined;
  /** Likewise: the trading cards that it won. */
  haul: HaulModel | undefined;
  /** Once a daily challenge has counted. */
  share: string | undefined;
}

/** A command that a plain form sent, to be put back in the input. */
interface RefusedCommand {
  command: string;
  problem: string;
}

interface RunPageModel extends RunModel {
  /** For the page's plain forms. */
  nonce: string;
  maxSaveNameLength: number;
  refused: RefusedCommand | undefined;
  strip: Strip | undefined;
}

interface ChangesModel extends RunModel {
  /** The replies replace the page's, instead of following them. */
  isWholeTranscript: boolean;
  /** The page already has this plan, which in a big house is most of an answer. */
  hasPlan: boolean;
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

  constructor(services: HuntServices) {
    this.#services = services;
  }

  page(
    reply: FastifyReply,
    key: RunKey,
    view: RunView,
    refused?: RefusedCommand,
  ): Promise<FastifyReply> {
    return reply.page(runPage, {
      ...this.#model(reply.request, key, view),
      nonce: randomToken(),
      maxSaveNameLength: MAX_SLOT_NAME_LENGTH,
      refused,
      strip: this.#services.races.stripFor(key),
    });
  }

  /** The regions that a move can change, for the page's script to swap in. */
  changes(reply: FastifyReply, key: RunKey, view: RunView, after?: number): Promise<FastifyReply> {
    // The page is sent withheld replies whole when the run resumes.
    const transcript = view.transcript.filter(({ withheld }) => !withheld);
    const model = this.#model(reply.request, key, { ...view, transcript });
    return reply.fragment(changes, {
      ...model,
      hasPlan: reply.request.headers['curfew-plan'] === model.planTag,
      isWholeTranscript: after === 0 && transcript.length > 0,
    });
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

  #model(request: FastifyRequest, key: RunKey, view: RunView): RunModel {
    const { hunts, config } = this.#services;
    const party = partyOfRun(key.id);
    const { ending, daily } = view;
    const testedDraft = draftTestedIn(view.houseId);
    const placing =
      ending && !testedDraft && !party ? this.#placing(request, key, view) : undefined;
    const share =
      ending && daily && placing?.counted
        ? resultToShare(daily, view, ending, sharedOrigin(request, config).origin)
        : undefined;
    return {
      view,
      replies: view.transcript.map(replyModel),
      status: statusOf(ending !== undefined, view.paused),
      isEscaping: view.isEscaping === true && !view.paused,
      picture: pictureModel(view),
      plan: floorPlanOf(view.map),
      planTag: crc32(JSON.stringify(view.map)).toString(36),
      runPath: runPath(key.id),
      testedDraft,
      difficultyTitle: daily ? 'Daily challenge' : DIFFICULTY_TITLES[view.difficulty],
      boardTitle: boardOf(view.houseId, view.difficulty).title,
      costume: COSTUMES[view.costume],
      newCostumes: ending
        ? this.#services.wardrobe.hangersOf(key.playerId).filter(({ runId }) => runId === key.id)
        : [],
      saves: hunts.saves.listFor(key),
      slotCount: SLOT_COUNT,
      partyPath: party && `/rooms/${party}/play`,
      placing,
      haul: placing && haulModel(this.#services.cards, key.id, view),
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
