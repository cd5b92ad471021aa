import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { readFields } from '../../http/fields.ts';
import { sharedOrigin } from '../../http/shared-origin.ts';
import { template } from '../../http/templates.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { GameId } from '../../portal/listing.ts';
import { type Honours, honoursOf, type Person, personOf } from '../awards.ts';
import { NIGHTS_PATH, type Standing } from '../night.ts';
import type { FinishedNight } from '../nights.ts';
import { RoomScreens, type Strip } from '../pages/screens.ts';
import type { PartyServices } from './membership.ts';

const idInPath = z.object({ id: z.string() });

interface RoundView {
  game: GameId;
  title: string;
  placings: (Person & { placing: number; points: number })[];
}

interface NightModel extends Honours {
  finishedAt: number;
  table: (Omit<Standing, 'scores'> & { isMine: boolean })[];
  rounds: RoundView[];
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
    return reply.page(nightPage, {
      ...honoursOf(night, rooms.activities),
      finishedAt,
      table: standings.map(({ scores: _, ...row }) => ({
        ...row,
        isMine: playerIds.get(row.memberId) === viewerId,
      })),
      rounds: roundsOf(night),
      link: origin + path,
      isLocal,
      roomPath: member && `/rooms/${code}`,
      strip: isTonight ? new RoomScreens(room, templates).stripFor(member, path) : undefined,
      csvPath: isTonight && member === room.owner ? `/rooms/${code}/standings.csv` : undefined,
    });
  });
}

function roundsOf({ rounds, standings }: FinishedNight): RoundView[] {
  return rounds.map(({ game, title }, index) => ({
    game,
    title,
    placings: standings
      .flatMap((one) => {
        const score = one.scores[index];
        return score ? { ...personOf(one), placing: score.placing, points: score.points } : [];
      })
      .sort((a, b) => a.placing - b.placing),
  }));
}
