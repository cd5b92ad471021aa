import type { FastifyInstance, RouteShorthandOptions } from 'fastify';
import { z } from 'zod';
import { isHtmx } from '../../http/rendering.ts';
import { codeIn } from '../room-code.ts';
import type { Rooms } from '../rooms.ts';
import { actionRoutes } from './actions.ts';
import { classroomRoutes } from './classroom.ts';
import { joinRoutes } from './join.ts';
import { liveRoutes } from './live.ts';
import type { PartyServices } from './membership.ts';
import { nightRoutes } from './nights.ts';
import { screenRoutes } from './screen.ts';

const withCode = z.object({ code: z.string() });

declare module 'fastify' {
  interface FastifyInstance {
    /** The options of any route that opens a room. They all share one rate. */
    opensRoom: RouteShorthandOptions;
  }
}

/** Call it before any game's routes are registered. */
export function limitNewRooms(app: FastifyInstance): void {
  const rate = app.rate({ of: 'new rooms', seconds: 60, perPlayer: 30, perAddress: 120 });
  app.decorate('opensRoom', { preHandler: rate.spend, config: { startsGame: true } });
}

/** No answer leaves before the change to a room that it tells of has been stored. */
export function storeRoomsBeforeAnswers(app: FastifyInstance, { nights }: Rooms): void {
  app.addHook('onSend', (_request, _reply, payload, done) => {
    nights.flush();
    done(null, payload);
  });
}

/** Only whole pages count, since a forgotten tab may poll, and none of a room's own. */
export function followHostsAcrossPages(app: FastifyInstance, rooms: Rooms): void {
  app.addHook('onSend', (request, reply, payload, done) => {
    const { player, url } = request;
    const isPage = !isHtmx(request) && String(reply.getHeader('content-type')).includes('html');
    if (player && isPage && !url.startsWith('/rooms/')) rooms.seenAt(player.id, url);
    done(null, payload);
  });
}

/** Everything below /rooms. Register it once every game has offered its activity. */
export async function roomRoutes(app: FastifyInstance, services: PartyServices): Promise<void> {
  limitGuesses(app, services.rooms);
  for (const routes of [
    joinRoutes,
    actionRoutes,
    classroomRoutes,
    liveRoutes,
    screenRoutes,
    nightRoutes,
  ])
    await app.register(routes, services);
}

/**
 * Every route with a code shows whether its room exists, so they share one count of wrong codes.
 * Once that is spent a right code is refused too, or the refusal itself would give it away.
 */
function limitGuesses(app: FastifyInstance, rooms: Rooms): void {
  const guesses = app.rate({ of: 'wrong room codes', seconds: 60, perPlayer: 20, perAddress: 200 });

  app.addHook('preValidation', async (request, reply) => {
    const typed = withCode.safeParse(request.params).data ?? withCode.safeParse(request.body).data;
    const code = typed && codeIn(typed.code);
    if (!code) return;
    const room = rooms.find(code);
    if (room?.roster.find(request.player?.id)) return;
    await guesses.check(request, reply);
    if (!room) await guesses.spend(request, reply);
  });
}
