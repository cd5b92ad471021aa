import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { keepForm } from '../../../http/errors.ts';
import { optional, readFields, wholeNumber } from '../../../http/fields.ts';
import { isHtmx } from '../../../http/rendering.ts';
import type { Services } from '../../../main/services.ts';

const SCORES_PER_PAGE = 10;
const LOG_ENTRIES = 10;

const idInPath = z.object({ id: wholeNumber('A player’s id', 1, Number.MAX_SAFE_INTEGER) });
const pageQuery = z.object({
  done: optional(z.string()),
  page: optional(wholeNumber('The page', 1, 1_000_000)),
});
const nameForm = z.object({ name: z.string() });
const banForm = z.object({ reason: optional(z.string()) });

function idOf(request: FastifyRequest): number {
  return readFields(idInPath, request.params).id;
}

export async function playerRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const { moderation, catalogue, storage } = services;

  function show(reply: FastifyReply, news: object = {}): Promise<FastifyReply> {
    const subject = moderation.player(idOf(reply.request));
    const { done, page = 1 } = readFields(pageQuery, reply.request.query);
    const activity = storage.roster.activityOf(subject.id);
    const data = {
      subject,
      activity,
      page,
      hasMore: activity.games > page * SCORES_PER_PAGE,
      scores: storage.roster.scoresOf(subject.id, (page - 1) * SCORES_PER_PAGE, SCORES_PER_PAGE),
      entries: storage.auditLog.latestAbout(subject.id, LOG_ENTRIES),
      inRooms: catalogue.rooms.roomsOf(subject.id),
      done,
      ...news,
    };
    return isHtmx(reply.request)
      ? reply.fragment('portal/admin/player/file', data)
      : reply.page('portal/admin/player/page', data);
  }

  function report(reply: FastifyReply, done: string): Promise<FastifyReply> {
    if (isHtmx(reply.request)) return show(reply, { done });
    return reply.goTo(`/admin/players/${idOf(reply.request)}?done=${done}`);
  }

  const form = { errorHandler: keepForm((reply, refused) => show(reply, { refused })) };

  app.get('/players/:id', (_, reply) => show(reply));

  app.post('/players/:id/rename', form, (request, reply) => {
    moderation.rename(idOf(request), readFields(nameForm, request.body).name);
    return report(reply, 'renamed');
  });

  app.post('/players/:id/ban', form, async (request, reply) => {
    await moderation.ban(idOf(request), readFields(banForm, request.body).reason);
    return report(reply, 'banned');
  });

  app.post('/players/:id/unban', async (request, reply) => {
    await moderation.unban(idOf(request));
    return report(reply, 'unbanned');
  });

  // No redirect, which would need the password in an address or a store.
  app.post('/players/:id/reset-password', async (request, reply) =>
    show(reply, { oneTimePassword: await moderation.resetPassword(idOf(request)) }),
  );
}
