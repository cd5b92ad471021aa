import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { optional, readFields } from '../../http/fields.ts';
import { isHtmx } from '../../http/rendering.ts';
import type { RoomDirectory } from '../../portal/catalogue.ts';
import type { Portal } from '../../portal/portal.ts';
import type { Room } from '../room.ts';
import type { Rooms } from '../rooms.ts';
import { codeOf } from './visit.ts';

const listQuery = z.object({ done: optional(z.string()), still: optional(z.string()) });

function describe({ code, members, presence, settings, isPlaying, match }: Room): object {
  return {
    code,
    listed: settings.listed,
    stage: isPlaying ? 'match' : match ? 'scoreboard' : 'lobby',
    bots: members.bots.length,
    people: members.all.map((member) => ({
      ...member,
      isHost: member === members.host,
      isAway: presence.isAway(member),
    })),
  };
}

/** What main plugs into the portal. */
export function roomDirectory(services: Portal & { rooms: Rooms }): RoomDirectory {
  const { rooms } = services;
  return {
    joinPath: '/rooms/join',
    totals: () => ({
      openRooms: rooms.count,
      peopleInRooms: rooms.all.reduce((sum, { members }) => sum + members.all.length, 0),
    }),
    playerIds: () => rooms.playerIds,
    roomsOf: (playerId) => rooms.unfinishedFor(playerId),
    adminRoutes: (app) => adminRoutes(app, services),
  };
}

async function adminRoutes(
  app: FastifyInstance,
  services: Portal & { rooms: Rooms },
): Promise<void> {
  const { rooms, audit } = services;

  app.get('/rooms', (request, reply) => {
    const data = { ...readFields(listQuery, request.query), rooms: rooms.all.map(describe) };
    return isHtmx(request)
      ? reply.fragment('party/admin/list', data)
      : reply.page('party/admin/page', data);
  });

  app.get('/rooms/:code/close', (request, reply) =>
    reply.page('party/admin/close', { room: describe(rooms.lookUp(codeOf(request))) }),
  );

  app.post('/rooms/:code/close', (request, reply) => {
    const room = rooms.lookUp(codeOf(request));
    const detail = `${room.members.all.length} in the room, ${room.isPlaying ? 'during a match' : 'between matches'}`;
    audit.record({ action: 'close-room', subject: { roomCode: room.code }, detail });
    rooms.shut(room);
    return reply.goTo('/admin/rooms?done=closed');
  });
}
