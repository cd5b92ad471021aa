import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import { Refusal } from '../../play/refusal.ts';
import type { Room } from '../../play/rooms/room.ts';
import { roomView } from '../../play/rooms/room-view.ts';
import { REFUSAL_STATUS } from '../../plugins/errors.ts';
import { playerOf } from '../../plugins/player-cookie.ts';
import { isHtmx } from '../../plugins/rendering.ts';
import type { Services } from '../../services.ts';
import { optional, readFields } from '../fields.ts';
import { keepForm } from '../keep-form.ts';
import { inviteTo } from './invite.ts';
import { codeOf, visitOf } from './visit.ts';

const joinForm = z.object({ code: z.string().default(''), name: optional(z.string()) });
type JoinForm = z.infer<typeof joinForm>;

/** The ways in and out of a room. */
export async function doorRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const { rooms, players, config } = services;

  app.get('/rooms/join', (_, reply) => reply.page('rooms/find', { typed: {} }));

  const errorHandler = keepForm((reply, { typed, message }) =>
    reply.page('rooms/find', { typed, problem: message }),
  );

  app.post('/rooms/join', { errorHandler }, (request, reply) => {
    const typed = readFields(joinForm, request.body);
    return orAskAgain(reply, typed, () => {
      const room = rooms.lookUp(typed.code);
      const player = playerOf(request);
      rooms.join(room, typed.name === undefined ? player : players.rename(player, typed.name));
      return reply.goTo(`/rooms/${room.code}`);
    });
  });

  app.get('/rooms/:code', (request, reply) =>
    orAskAgain(reply, { code: codeOf(request) }, () => {
      const room = rooms.lookUp(codeOf(request));
      if (!room.members.find(request.player?.id)) return showInvitation(reply, room);
      const view = roomView(room, visitOf(request, rooms).member);
      return reply.page('rooms/page', { ...view, invite: inviteTo(room.code, request, config) });
    }),
  );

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
    return reply.code(REFUSAL_STATUS.forbidden).page('rooms/barred', { code });
  }
  return reply.page('rooms/invitation', {
    code,
    seated: members.campers,
    isPlaying,
    isFull: members.freeSeat === undefined,
  });
}

/** A refusal brings the form back with what was typed. Under htmx the form never went away. */
function orAskAgain(
  reply: FastifyReply,
  typed: Partial<JoinForm>,
  enter: () => Promise<FastifyReply>,
): Promise<FastifyReply> {
  try {
    return enter();
  } catch (error) {
    if (!(error instanceof Refusal) || isHtmx(reply.request)) throw error;
    const isBadAddress = reply.request.method !== 'POST';
    return reply
      .code(REFUSAL_STATUS[isBadAddress ? 'missing' : error.kind])
      .page('rooms/find', { typed, problem: error.message });
  }
}
