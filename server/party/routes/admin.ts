import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { optional, readFields } from '../../http/fields.ts';
import { isHtmx } from '../../http/rendering.ts';
import { template } from '../../http/templates.ts';
import type { RoomDirectory } from '../../portal/catalogue.ts';
import type { Words } from '../activity.ts';
import type { Room } from '../room.ts';
import type { Member } from '../roster.ts';
import { nightAdminRoutes, nightLinksFor } from './admin-nights.ts';
import { codeOf, type PartyServices } from './membership.ts';

const listQuery = z.object({ done: optional(z.string()), still: optional(z.string()) });

interface RoomSummary {
  code: string;
  nightId: string;
  words: Words;
  /** The game that is being played, or else the next. */
  game: string | undefined;
  roundsPlayed: number;
  screenCount: number;
  isLocked: boolean;
  isListed: boolean;
  stage: 'lobby' | 'playing' | 'results';
  botCount: number;
  /** Only someone who goes by an alias has an `ownName`. */
  people: (Member & { ownName: string | undefined; isHost: boolean; isAway: boolean })[];
}

interface ListModel {
  rooms: RoomSummary[];
}

const listFragment = template<ListModel>('party/admin/list');
const listPage = template<ListModel & { hasClosedOne: boolean; isStill: boolean }>(
  'party/admin/page',
);
const closePage = template<{ room: RoomSummary }>('party/admin/close');

/** What main plugs into the portal. */
export function roomDirectory(services: PartyServices): RoomDirectory {
  const { rooms } = services;
  return {
    joinPath: '/rooms/join',
    openPath: '/rooms',
    playerData: { nights: rooms.nights.store },
    totals: () => ({
      openRooms: rooms.count,
      peopleInRooms: rooms.all.reduce((sum, { roster }) => sum + roster.size, 0),
    }),
    playerIds: () => rooms.playerIds,
    roomsOf: (playerId) => rooms.unfinishedFor(playerId),
    nightsOf: (playerId) => rooms.nights.linksFor(playerId),
    adminLinksFor: (playerId) => nightLinksFor(services, playerId),
    async adminRoutes(app) {
      await adminRoutes(app, services);
      await nightAdminRoutes(app, services);
    },
  };
}

async function adminRoutes(app: FastifyInstance, services: PartyServices): Promise<void> {
  const { rooms, audit } = services;

  app.get('/rooms', (request, reply) => {
    const { done, still } = readFields(listQuery, request.query);
    const list = { rooms: rooms.all.map((room) => summaryOf(room, services)) };
    if (isHtmx(request)) return reply.fragment(listFragment, list);
    return reply.page(listPage, { ...list, hasClosedOne: done === 'closed', isStill: !!still });
  });

  app.get('/rooms/:code/close', (request, reply) =>
    reply.page(closePage, { room: summaryOf(rooms.lookUp(codeOf(request)), services) }),
  );

  app.post('/rooms/:code/close', (request, reply) => {
    const room = rooms.lookUp(codeOf(request));
    const when = room.isPlaying ? `during a ${room.words.round}` : `between ${room.words.rounds}`;
    const detail = `${room.roster.size} in the room, ${when}`;
    audit.record({ action: 'close-room', subject: { roomCode: room.code }, detail });
    rooms.shut(room);
    return reply.goTo('/admin/rooms?done=closed');
  });
}

function summaryOf(room: Room, { storage }: PartyServices): RoomSummary {
  const { code, words, roster, presence, isListed, round, host, night, activity } = room;
  const settings = round?.settings ?? room.programme.settings;
  const stageOfRound = round?.isPlaying ? 'playing' : 'results';
  return {
    code,
    nightId: night.id,
    words,
    game: activity?.briefing(settings, roster.seated.length).title,
    roundsPlayed: night.rounds.length,
    screenCount: presence.screenCount,
    isLocked: room.classroom.rules.locked,
    isListed,
    stage: round ? stageOfRound : 'lobby',
    botCount: roster.bots.length,
    people: roster.members.map((member) => ({
      ...member,
      ownName: member.alias && storage.players.find(member.playerId)?.name,
      isHost: member === host,
      isAway: presence.isAway(member),
    })),
  };
}
