import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import { keepForm, REFUSAL_STATUS } from '../../http/errors.ts';
import { optional, readFields } from '../../http/fields.ts';
import { playerOf } from '../../http/player-cookie.ts';
import { isHtmx } from '../../http/rendering.ts';
import { inviteToRoom } from '../../http/shared-origin.ts';
import { template } from '../../http/templates.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { GameId } from '../../portal/listing.ts';
import { type RoomContext, RoomScreens, type Strip } from '../pages/screens.ts';
import type { Room } from '../room.ts';
import type { Participant } from '../roster.ts';
import { codeOf, membershipOf, type PartyServices } from './membership.ts';

const joinForm = z.object({ code: z.string().default(''), name: optional(z.string()) });
/** A refused form is shown again, whatever was in it. */
const typedForm = z.object({ code: z.string().catch(''), name: z.string().catch('') });

interface FindModel {
  /** Whose poster and colours the page has. Missing where no game offers an activity. */
  gameId: GameId | undefined;
  typed: z.infer<typeof typedForm>;
  problem: string | undefined;
}

interface InvitationModel extends RoomContext {
  participants: readonly Participant[];
  isPlaying: boolean;
  isFull: boolean;
  isLocked: boolean;
}

const findPage = template<FindModel>('party/find');
const invitationPage = template<InvitationModel>('party/invitation');
const barredPage = template<RoomContext>('party/barred');
const roomPage = template<RoomContext & Strip>('party/page');

/** The ways in and out of a room. */
export async function joinRoutes(app: FastifyInstance, services: PartyServices): Promise<void> {
  const { rooms, players, config, templates, catalogue } = services;

  function askForCode(
    reply: FastifyReply,
    typed: unknown,
    problem?: string,
  ): Promise<FastifyReply> {
    const gameId = rooms.activities[0]?.look.game.id;
    return reply.page(findPage, { gameId, typed: typedForm.parse(typed), problem });
  }

  app.post('/rooms', app.opensRoom, (request, reply) => {
    const fields = readFields(z.looseObject({}), request.body);
    return reply.goTo(`/rooms/${rooms.openNight(playerOf(request), fields).code}`);
  });

  app.get('/rooms/join', (_, reply) => askForCode(reply, {}));

  const errorHandler = keepForm((reply, { typed, message }) => askForCode(reply, typed, message));

  app.post('/rooms/join', { errorHandler, config: { startsGame: true } }, (request, reply) => {
    const { code, name } = readFields(joinForm, request.body);
    const elsewhere = catalogue.pathForCode(code);
    if (elsewhere) return reply.goTo(elsewhere);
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
      return askForCode(
        reply.code(REFUSAL_STATUS.missing),
        { code: codeOf(request) },
        error.message,
      );
    }
    if (!room.roster.find(request.player?.id)) return showInvitation(reply, room);
    const { member } = membershipOf(request, rooms);
    const invite = inviteToRoom(room.code, request, config);
    const screens = new RoomScreens(room, templates);
    const screen = screens.screenFor(member, invite);
    const deskHtml = screens.deskFor(member).render();
    const { code, look } = room;
    const livePath = `/rooms/${code}/live?game=${look.game?.id ?? ''}`;
    return reply.page(roomPage, { code, look, screen, livePath, deskHtml });
  });

  app.get('/rooms/:code/play', { config: { isPlay: true } }, (request, reply) => {
    const { room, member } = membershipOf(request, rooms);
    return reply.goTo(room.pathFor(member));
  });

  app.post('/rooms/:code/leave', (request, reply) => {
    const { room, member } = membershipOf(request, rooms);
    room.remove(member, 'left');
    return reply.goTo(room.isNight ? '/' : `/${room.look.game?.id}`);
  });
}

function showInvitation(reply: FastifyReply, room: Room): Promise<FastifyReply> {
  const { code, look, roster, isPlaying } = room;
  const context = { code, look };
  const { player } = reply.request;
  if (roster.isBarred(player?.id)) {
    return reply.code(REFUSAL_STATUS.forbidden).page(barredPage, context);
  }
  return reply.page(invitationPage, {
    ...context,
    participants: roster.participants,
    isPlaying,
    isFull: !roster.hasFreeSeat,
    isLocked: room.classroom.isLockedTo(player?.id),
  });
}
