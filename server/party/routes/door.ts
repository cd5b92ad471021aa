import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import { keepForm, REFUSAL_STATUS } from '../../http/errors.ts';
import { optional, readFields } from '../../http/fields.ts';
import { playerOf } from '../../http/player-cookie.ts';
import { isHtmx } from '../../http/rendering.ts';
import type { Services } from '../../main/services.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Room } from '../room.ts';
import { roomViews } from '../room-view.ts';
import { inviteTo } from './invite.ts';
import { codeOf, visitOf } from './visit.ts';

const joinForm = z.object({ code: z.string().default(''), name: optional(z.string()) });

/** The ways in and out of a room. */
export async function doorRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const { rooms, players, config } = services;

  app.get('/rooms/join', (_, reply) => reply.page('party/find', { typed: {} }));

  const errorHandler = keepForm((reply, { typed, message }) =>
    reply.page('party/find', { typed, problem: message }),
  );

  app.post('/rooms/join', { errorHandler, config: { startsGame: true } }, (request, reply) => {
    const { code, name } = readFields(joinForm, request.body);
    const room = rooms.lookUp(code);
    const player = playerOf(request);
    rooms.join(room, name === undefined ? player : players.rename(player, name));
    return reply.goTo(`/rooms/${room.code}`);
  });

  app.get('/rooms/:code', { config: { isPlay: true } }, (request, reply) => {
    let room: Room;
    try {
      room = rooms.lookUp(codeOf(request));
    } catch (error) {
      if (!(error instanceof Refusal) || isHtmx(request)) throw error;
      // However the code is wrong, nothing is at this address.
      const asked = { typed: { code: codeOf(request) }, problem: error.message };
      return reply.code(REFUSAL_STATUS.missing).page('party/find', asked);
    }
    if (!room.members.find(request.player?.id)) return showInvitation(reply, room);
    const view = roomViews(room)(visitOf(request, rooms).member);
    return reply.page('party/page', { ...view, invite: inviteTo(room.code, request, config) });
  });

  app.post('/rooms/:code/leave', (request, reply) => {
    const { room, member } = visitOf(request, rooms);
    room.remove(member, 'left');
    return reply.goTo('/lights-out');
  });
}

function showInvitation(reply: FastifyReply, room: Room): Promise<FastifyReply> {
  const { code, members, isPlaying } = room;
  const { player } = reply.request;
  if (player && members.isBarred(player.id)) {
    return reply.code(REFUSAL_STATUS.forbidden).page('party/barred', { code });
  }
  return reply.page('party/invitation', {
    code,
    seated: members.campers,
    isPlaying,
    isFull: members.freeSeat === undefined,
  });
}
