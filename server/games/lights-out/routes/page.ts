import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { readFields, trueOrFalse } from '../../../http/fields.ts';
import { playerOf } from '../../../http/player-cookie.ts';
import { isHtmx } from '../../../http/rendering.ts';
import type { GameServices } from '../../module.ts';
import type { MatchServices } from '../play/match.ts';

const openForm = z.object({ listed: trueOrFalse('Listed').default(false) });

export async function lightsOutRoutes(
  app: FastifyInstance,
  services: GameServices & MatchServices,
): Promise<void> {
  const { rooms } = services;

  app.get('/lights-out', ({ player }, reply) =>
    reply.page('lights-out/page', {
      unfinished: player ? rooms.unfinishedFor(player.id) : [],
      openRooms: rooms.openTo(player?.id),
    }),
  );

  app.get('/lights-out/rooms', (request, reply) => {
    if (!isHtmx(request)) return reply.goTo('/lights-out#open-rooms');
    return reply.fragment('lights-out/open-rooms', { openRooms: rooms.openTo(request.player?.id) });
  });

  const newRooms = app.rate({ of: 'new rooms', seconds: 60, perPlayer: 30, perAddress: 120 });

  const starting = { preHandler: newRooms.spend, config: { startsGame: true } };

  app.post('/lights-out/quick', starting, (request, reply) =>
    reply.goTo(`/rooms/${rooms.quickPlay(playerOf(request), services).code}`),
  );

  app.post('/lights-out/rooms', starting, (request, reply) => {
    const { listed } = readFields(openForm, request.body);
    const room = rooms.open(playerOf(request), services);
    room.settings = { ...room.settings, listed };
    return reply.goTo(`/rooms/${room.code}`);
  });
}
