import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { readFields, trueOrFalse } from '../../http/fields.ts';
import { playerOf } from '../../http/player-cookie.ts';
import type { Services } from '../../main/services.ts';
import { acknowledge, visitOf } from './visit.ts';

const readyForm = z.object({ ready: trueOrFalse('Ready') });
const nameForm = z.object({ name: z.string() });
const chatForm = z.object({ message: z.string() });

export async function lobbyRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const { rooms, players } = services;

  app.post('/rooms/:code/ready', (request, reply) => {
    const { room, member } = visitOf(request, rooms);
    const { ready } = readFields(readyForm, request.body);
    room.setReady(member, ready);
    return acknowledge(reply, room, ready ? 'You are ready.' : 'You are not ready.');
  });

  app.post('/rooms/:code/seat', (request, reply) => {
    const { room, member } = visitOf(request, rooms);
    room.sit(member);
    return acknowledge(reply, room, 'You have a bunk.');
  });

  app.post('/rooms/:code/name', (request, reply) => {
    const { room, member } = visitOf(request, rooms);
    request.player = players.rename(playerOf(request), readFields(nameForm, request.body).name);
    const later = room.holdsNameOf(member) ? ' The others will see it when the match ends.' : '';
    return acknowledge(reply, room, `You are now ${request.player.name}.${later}`);
  });

  const chatter = app.rate({ of: 'messages', seconds: 10, perPlayer: 20 });

  app.post('/rooms/:code/chat', { preHandler: chatter.spend }, (request, reply) => {
    const { room, member } = visitOf(request, rooms);
    room.say(member, readFields(chatForm, request.body).message);
    return acknowledge(reply, room, 'Sent.');
  });
}
