import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Publication } from '../../../../../db/hunt/publications.ts';
import { keepForm, REFUSAL_STATUS, type RefusedForm } from '../../../../http/errors.ts';
import { optional, readFields, trueOrFalse, wholeNumber } from '../../../../http/fields.ts';
import { template } from '../../../../http/templates.ts';
import type { Draft } from '../../editor/drafts.ts';
import { MAX_HOUSES } from '../../editor/limits.ts';
import type { OwnHouse } from '../../editor/publications.ts';
import type { EditorServices } from '../../editor/services.ts';
import { coverPath, houseCodeIn } from '../../house-ids.ts';
import { revisionOf } from '../../play/revisions.ts';
import { runPath } from '../../play/run.ts';
import { type Problem, validate } from '../../rules/index.ts';
import { draftKeyOf } from '../draft-key.ts';
import { type ProblemsModel, problemsModel } from '../editor/problems.ts';
import { type HouseInvite, inviteToHouse } from './cover.ts';

const MAX_SEARCH_LENGTH = 100;

interface HousesModel {
  own: (OwnHouse & { updatedAt: number })[];
  maxHouses: number;
  /** The built-in houses that the player may start from. */
  models: { houseId: string; title: string }[];
  listed: { rows: Publication[]; hasMore: boolean };
  search: string;
  maxSearchLength: number;
  page: number;
}

interface SharingModel extends OwnHouse {
  invite: HouseInvite | undefined;
  refused: RefusedForm | undefined;
  isSaved: boolean;
}

interface NotReadyModel {
  id: string;
  title: string;
  attempt: 'test' | 'publish';
  verdict: ProblemsModel;
}

const housesPage = template<HousesModel>('hunt/sharing/houses');
const sharingPage = template<SharingModel>('hunt/sharing/settings');
const notReadyPage = template<NotReadyModel>('hunt/sharing/not-ready');

const browsing = z.object({
  q: optional(
    z
      .string()
      .trim()
      .max(MAX_SEARCH_LENGTH, `A search can be ${MAX_SEARCH_LENGTH} characters at most.`),
  ),
  page: optional(wholeNumber('The page', 1, 1_000_000)),
});
const sharingQuery = z.object({ done: optional(z.string()) });
const sharingForm = z.object({
  listed: optional(trueOrFalse('"listed"')),
  copyable: optional(trueOrFalse('"copyable"')),
});

/** The list of houses, and all that an author does with one besides writing it. */
export async function authorRoutes(app: FastifyInstance, services: EditorServices): Promise<void> {
  const { drafts, publications, hunts, housePicker, config } = services;
  const owned = { config: { isPrivate: true } };

  app.get('/hunt/houses', ({ player, query }, reply) => {
    const { q: search = '', page = 1 } = readFields(browsing, query);
    const listed = publications.listed(search, page);
    const code = listed.rows.length === 0 && houseCodeIn(search);
    if (code) return reply.goTo(coverPath(code));
    const chapters = housePicker.storyFor(player).chapters.filter(({ isLocked }) => !isLocked);
    return reply.page(housesPage, {
      own: player ? publications.housesOf(player.id) : [],
      maxHouses: MAX_HOUSES,
      models: [...housePicker.coversFor(player), ...chapters],
      listed,
      search,
      maxSearchLength: MAX_SEARCH_LENGTH,
      page,
    });
  });

  app.post('/hunt/houses/:id/test', owned, (request, reply) => {
    const draft = drafts.get(draftKeyOf(request));
    const { content, problems } = validate(draft.document);
    if (!content) return showProblems(reply, draft, 'test', problems);
    const house = revisionOf(draft.document, content);
    return reply.goTo(runPath(hunts.playerRuns.startTest(draft.playerId, draft.id, house)));
  });

  app.post('/hunt/houses/:id/publish', owned, async (request, reply) => {
    const draft = drafts.get(draftKeyOf(request));
    const outcome = await publications.publish(draft);
    if ('problems' in outcome) return showProblems(reply, draft, 'publish', outcome.problems);
    return reply.goTo(coverPath(outcome.code));
  });

  function showSharing(reply: FastifyReply, refused?: RefusedForm): Promise<FastifyReply> {
    const { request } = reply;
    const house = publications.houseAt(draftKeyOf(request));
    const invite = house.publication && inviteToHouse(house.publication.code, request, config);
    const isSaved = readFields(sharingQuery, request.query).done === 'saved';
    return reply.page(sharingPage, { ...house, invite, refused, isSaved });
  }

  app.get('/hunt/houses/:id/sharing', owned, (_, reply) => showSharing(reply));

  const sharing = { ...owned, errorHandler: keepForm(showSharing) };

  app.post('/hunt/houses/:id/sharing', sharing, (request, reply) => {
    const key = draftKeyOf(request);
    const { listed = false, copyable = false } = readFields(sharingForm, request.body);
    publications.share(key, { isListed: listed, isCopyable: copyable });
    return reply.goTo(`/hunt/houses/${key.id}/sharing?done=saved`);
  });

  app.post('/hunt/houses/:id/unpublish', owned, (request, reply) => {
    const key = draftKeyOf(request);
    publications.withdraw(key);
    return reply.goTo(`/hunt/houses/${key.id}/sharing`);
  });

  app.post('/hunt/houses/:id/delete', owned, (request, reply) => {
    drafts.remove(drafts.get(draftKeyOf(request)));
    return reply.goTo('/hunt/houses');
  });
}

function showProblems(
  reply: FastifyReply,
  draft: Draft,
  attempt: NotReadyModel['attempt'],
  problems: Problem[],
): Promise<FastifyReply> {
  const verdict = problemsModel(draft, { problems, route: undefined });
  const model = { id: draft.id, title: draft.document.title, attempt, verdict };
  return reply.code(REFUSAL_STATUS.invalid).page(notReadyPage, model);
}
