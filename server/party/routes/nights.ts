import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { readFields } from '../../http/fields.ts';
import { sharedOrigin } from '../../http/shared-origin.ts';
import { template } from '../../http/templates.ts';
import { Refusal } from '../../platform/refusal.ts';
import { type Honours, honoursOf } from '../awards.ts';
import { NIGHTS_PATH, type PlayedRound, type Standing } from '../night.ts';
import { type RoundResults, resultsOf } from '../pages/round-results.ts';
import { RoomScreens, type Strip } from '../pages/screens.ts';
import type { PartyServices } from './membership.ts';

const idInPath = z.object({ id: z.string() });

interface NightModel extends Honours {
  finishedAt: number;
  table: (Omit<Standing, 'scores'> & { isMine: boolean })[];
  rounds: RoundResults[];
  hasPrivateFacts: boolean;
  link: string;
  isLocal: boolean;
  /** For a member, while the room is open. The link is for sharing, and the code is not. */
  roomPath: string | undefined;
  /** Keeps a member in the room, until it begins another night. */
  strip: Strip | undefined;
  /** For the host, until then. */
  csvPath: string | undefined;
}

const nightPage = template<NightModel>('party/night/page');

/** A finished night's results, for anyone who has their unguessable address. */
export async function nightRoutes(app: FastifyInstance, services: PartyServices): Promise<void> {
  const { rooms, config, templates } = services;

  app.get(`${NIGHTS_PATH}/:id`, (request, reply) => {
    const night = rooms.nights.find(readFields(idInPath, request.params).id);
    if (!night) throw new Refusal('missing', 'No finished games night has this address.');
    const { id, code, finishedAt, standings, playerIds } = night;
    const { origin, isLocal } = sharedOrigin(request, config);
    const viewerId = request.player?.id;
    const path = `${NIGHTS_PATH}/${id}`;
    const room = rooms.find(code);
    const member = room?.roster.find(viewerId);
    const isTonight = room !== undefined && member !== undefined && room.night.id === id;
    const hosted = ({ hostId }: PlayedRound): boolean =>
      viewerId !== undefined && hostId !== undefined && playerIds.get(hostId) === viewerId;
    const hasPrivateFacts = ({ game }: PlayedRound): boolean =>
      rooms.activities.some(
        ({ look, facts }) => look.game.id === game && facts.some(({ isPrivate }) => isPrivate),
      );
    return reply.page(nightPage, {
      ...honoursOf(night, rooms.activities),
      finishedAt,
      table: standings.map(({ scores: _, ...row }) => ({
        ...row,
        isMine: playerIds.get(row.memberId) === viewerId,
      })),
      rounds: night.rounds.map((round) =>
        resultsOf(round, standings, rooms.activities, { isForHost: hosted(round) }),
      ),
      hasPrivateFacts: night.rounds.filter(hosted).some(hasPrivateFacts),
      link: origin + path,
      isLocal,
      roomPath: member && `/rooms/${code}`,
      strip: isTonight ? new RoomScreens(room, templates).stripFor(member, path) : undefined,
      csvPath: isTonight && member === room.owner ? `/rooms/${code}/standings.csv` : undefined,
    });
  });
}
