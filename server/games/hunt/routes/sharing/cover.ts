import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Publication } from '../../../../../db/hunt/publications.ts';
import { keepForm, type RefusedForm } from '../../../../http/errors.ts';
import { optional, readFields, wholeNumber } from '../../../../http/fields.ts';
import { playerOf } from '../../../../http/player-cookie.ts';
import { type Invite, inviteTo } from '../../../../http/shared-origin.ts';
import { template } from '../../../../http/templates.ts';
import type { Config } from '../../../../platform/config.ts';
import type { BoardPage, RankedRow } from '../../../../portal/boards/leaderboards.ts';
import type { Board } from '../../../../portal/listing.ts';
import type { OwnHouse } from '../../editor/publications.ts';
import { MAX_REASON_LENGTH } from '../../editor/reports.ts';
import type { EditorServices } from '../../editor/services.ts';
import { coverPath, houseCodeIn, spelled } from '../../house-ids.ts';
import { publishedBoard } from '../../play/boards.ts';
import { LEVELS } from '../../play/house-picker.ts';
import { type Houses, isOpen } from '../../play/houses.ts';

/** The three ways to send someone to a house. */
export interface HouseInvite extends Invite {
  code: string;
}

interface CoverModel extends BoardPage {
  house: Publication;
  isOpen: boolean;
  levels: typeof LEVELS;
  /** For its author alone. */
  own: (OwnHouse & { invite: HouseInvite }) | undefined;
  /** The viewer has seen the answers, so their runs are practice. */
  isInsider: boolean;
  board: Board;
  noteTitle: string | undefined;
  page: number;
  ownRow: RankedRow | undefined;
  hasReported: boolean;
  maxReasonLength: number;
  refused: RefusedForm | undefined;
}

const coverPage = template<CoverModel>('hunt/sharing/cover');

const address = z.object({ code: z.string() });
const pageQuery = z.object({ page: optional(wholeNumber('The page', 1, 1_000_000)) });
const reportForm = z.object({ reason: z.string() });
const naming = z.object({ code: z.string(), house: z.string(), from: z.string() }).partial();

/** A published house's page, which anyone with its code can open. */
export async function coverRoutes(app: FastifyInstance, services: EditorServices): Promise<void> {
  const { publications, reports, houses, leaderboards, config } = services;

  function houseOf({ player, params }: FastifyRequest): Publication {
    return publications.coverFor(player?.id, readFields(address, params).code);
  }

  function showCover(reply: FastifyReply, refused?: RefusedForm): Promise<FastifyReply> {
    const { request } = reply;
    const { player } = request;
    const house = houseOf(request);
    const { code, authorId, draftId } = house;
    const { page = 1 } = readFields(pageQuery, request.query);
    const board = publishedBoard(code);
    const choice = { game: 'hunt', board: board.id, period: 'all' } as const;
    const own =
      player?.id === authorId && publications.houseAt({ playerId: authorId, id: draftId });
    return reply.header('x-robots-tag', 'noindex').page(coverPage, {
      house,
      isOpen: isOpen(house),
      levels: LEVELS,
      own: own ? { ...own, invite: inviteToHouse(code, request, config) } : undefined,
      isInsider: !!player && houses.knowsAnswers(player.id, code),
      board,
      noteTitle: board.noteTitle,
      page,
      ...leaderboards.page(choice, page),
      ownRow: player && leaderboards.rowOf(choice, player),
      hasReported: !!player && reports.hasReported(player.id, code),
      maxReasonLength: MAX_REASON_LENGTH,
      refused,
    });
  }

  app.get('/h/:code', (_, reply) => showCover(reply));

  const reporting = app.rate({ of: 'reports', seconds: 3600, perPlayer: 10, perAddress: 100 });

  app.post(
    '/h/:code/report',
    {
      errorHandler: keepForm(showCover),
      preHandler: reporting.spend,
      config: { welcomesNewcomers: true },
    },
    (request, reply) => {
      const house = houseOf(request);
      reports.add(playerOf(request).id, house, readFields(reportForm, request.body).reason);
      return reply.goTo(`${coverPath(house.code)}#report`);
    },
  );
}

export function inviteToHouse(code: string, request: FastifyRequest, config: Config): HouseInvite {
  return { code: spelled(code), ...inviteTo(coverPath(code), request, config) };
}

/**
 * Every route that takes a code shows whether its house exists, so they share one count of wrong
 * codes. Once that is spent a right code is refused too, or the refusal would give it away.
 */
export function limitGuesses(app: FastifyInstance, houses: Houses): void {
  const guesses = app.rate({
    of: 'wrong house codes',
    seconds: 60,
    perPlayer: 20,
    perAddress: 200,
  });

  app.addHook('preValidation', async (request, reply) => {
    const typed = [request.params, request.body].flatMap((fields) =>
      Object.values(naming.safeParse(fields).data ?? {}),
    );
    for (const code of typed.flatMap((text) => houseCodeIn(text) ?? [])) {
      if (request.player && houses.knowsAnswers(request.player.id, code)) continue;
      await guesses.check(request, reply);
      if (!houses.published(code)) await guesses.spend(request, reply);
    }
  });
}
