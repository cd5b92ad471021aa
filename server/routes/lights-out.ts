import type { FastifyInstance } from 'fastify';
import { playerOf } from '../plugins/player-cookie.ts';
import type { Services } from '../services.ts';

export async function lightsOutRoutes(app: FastifyInstance, { rooms }: Services): Promise<void> {
  app.get('/lights-out', ({ player }, reply) =>
    reply.page('lights-out/page', { unfinished: player ? rooms.unfinishedFor(player.id) : [] }),
  );

  app.post('/lights-out/quick', (request, reply) =>
    reply.goTo(`/rooms/${rooms.quickPlay(playerOf(request)).code}`),
  );

  app.post('/lights-out/rooms', (request, reply) =>
    reply.goTo(`/rooms/${rooms.open(playerOf(request)).code}`),
  );
}
