import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { readFields } from '../../http/fields.ts';
import { playerOf } from '../../http/player-cookie.ts';
import { type Invite, inviteTo } from '../../http/shared-origin.ts';
import { template } from '../../http/templates.ts';
import type { Portal } from '../portal.ts';
import { askWhichToDismiss, chosenToDismiss } from '../unfinished-routes.ts';
import { type ChallengeView, challengePath } from './challenges.ts';

const challengePage = template<ChallengeView & { invite: Invite }>('portal/challenges/page');

/** A pasted link may bring the end of its sentence with it. */
const address = z.object({
  id: z.string().transform((id) => id.toLowerCase().replace(/\W+$/, '')),
});
const sending = z.object({ game: z.string().trim().toLowerCase(), run: z.string().trim() });

export async function challengeRoutes(
  app: FastifyInstance,
  { challenges, config }: Portal,
): Promise<void> {
  app.post('/challenges', { config: { isPrivate: true, isIdempotent: true } }, (request, reply) => {
    const { game, run } = readFields(sending, request.body);
    return reply.goTo(challengePath(challenges.send(game, playerOf(request).id, run)));
  });

  app.get('/challenges/:id', (request, reply) => {
    const view = challenges.view(readFields(address, request.params).id, request.player?.id);
    return reply.page(challengePage, { ...view, invite: inviteTo(view.path, request, config) });
  });

  const starting = { errorHandler: askWhichToDismiss, config: { startsGame: true } };

  app.post('/challenges/:id', starting, async (request, reply) => {
    const { id } = readFields(address, request.params);
    return reply.goTo(await challenges.take(id, playerOf(request).id, chosenToDismiss(request)));
  });
}
