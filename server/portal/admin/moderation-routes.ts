import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { AuditRow } from '../../../db/portal/audit-log.ts';
import type { Player } from '../../../db/portal/players.ts';
import { keepForm, type RefusedForm } from '../../http/errors.ts';
import { oneOf, optional, readFields, trueOrFalse, wholeNumber } from '../../http/fields.ts';
import { isHtmx } from '../../http/rendering.ts';
import { template } from '../../http/templates.ts';
import type { AdminLink } from '../catalogue.ts';
import type { Portal } from '../portal.ts';
import {
  type ListedPlayer,
  PLAYER_KINDS,
  type PlayerHistory,
  type PlayerKind,
} from './player-directory.ts';

const PAGE_SIZE = 25;
const LOG_ENTRIES_PER_PLAYER = 10;

/** A page of a list that runs newest first. */
interface ListPage<Row> {
  rows: Row[];
  /** The id below which this page starts, unless it is the first. */
  before: number | undefined;
  /** The id below which the next page starts, if there is one. */
  olderThan: number | undefined;
}

interface PlayerList extends ListPage<ListedPlayer> {
  q: string;
  kind: PlayerKind;
}

/** How the admin's last action on a player went. */
interface Outcome {
  done: string | undefined;
  refused: RefusedForm | undefined;
  oneTimePassword: string | undefined;
}

interface PlayerDetails extends PlayerHistory, Outcome {
  subject: Player;
  page: number;
  entries: AuditRow[];
  elsewhere: { heading: string; links: AdminLink[] }[];
}

const playersPage = template<PlayerList>('portal/admin/players/page');
const playersList = template<PlayerList>('portal/admin/players/list');
const playerPage = template<PlayerDetails>('portal/admin/player/page');
const playerDetails = template<PlayerDetails>('portal/admin/player/details');
const logPage = template<ListPage<AuditRow>>('portal/admin/log/page');
const logList = template<ListPage<AuditRow>>('portal/admin/log/list');

/** A page starts below an id, so it costs the same at any depth and new rows do not shift it. */
const listQuery = z.object({
  before: optional(wholeNumber('The place in the list', 1, Number.MAX_SAFE_INTEGER)),
});
const searchQuery = listQuery.extend({
  q: optional(z.string().max(100, { error: 'A search can be 100 characters at most.' })),
  kind: optional(oneOf('The kind of player', PLAYER_KINDS)),
});
const playerPath = z.object({ id: wholeNumber('A player’s id', 1, Number.MAX_SAFE_INTEGER) });
const playerQuery = z.object({
  done: optional(z.string()),
  page: optional(wholeNumber('The page', 1, 1_000_000)),
});
const nameForm = z.object({ name: z.string(), locked: trueOrFalse('Locked').default(false) });
const banForm = z.object({ reason: optional(z.string()) });

export async function playerListRoutes(
  app: FastifyInstance,
  { playerDirectory }: Portal,
): Promise<void> {
  app.get('/players', async (request, reply) => {
    const { q = '', kind = 'all', before } = readFields(searchQuery, request.query);
    const found = await playerDirectory.search({ text: q, kind, before }, PAGE_SIZE + 1);
    const model = { q, kind, ...pageOf(found, before) };
    return isHtmx(request) ? reply.fragment(playersList, model) : reply.page(playersPage, model);
  });
}

export async function playerRoutes(app: FastifyInstance, portal: Portal): Promise<void> {
  const { moderation, catalogue, playerDirectory, audit } = portal;

  function show(reply: FastifyReply, outcome: Partial<Outcome> = {}): Promise<FastifyReply> {
    const { request } = reply;
    const subject = moderation.player(idOf(request));
    const { done, page = 1 } = readFields(playerQuery, request.query);
    const model = {
      subject,
      page,
      ...playerDirectory.historyOf(subject.id, page),
      entries: audit.latestAbout(subject.id, LOG_ENTRIES_PER_PLAYER),
      elsewhere: catalogue.adminLinksFor(subject.id),
      done: outcome.done ?? done,
      refused: outcome.refused,
      oneTimePassword: outcome.oneTimePassword,
    };
    return isHtmx(request) ? reply.fragment(playerDetails, model) : reply.page(playerPage, model);
  }

  function report(reply: FastifyReply, done: string): Promise<FastifyReply> {
    if (isHtmx(reply.request)) return show(reply, { done });
    return reply.goTo(`/admin/players/${idOf(reply.request)}?done=${done}`);
  }

  const form = { errorHandler: keepForm((reply, refused) => show(reply, { refused })) };

  app.get('/players/:id', (_, reply) => show(reply));

  app.post('/players/:id/rename', form, (request, reply) => {
    const { name, locked } = readFields(nameForm, request.body);
    moderation.rename(idOf(request), name, locked);
    return report(reply, 'renamed');
  });

  app.post('/players/:id/ban', form, async (request, reply) => {
    await moderation.ban(idOf(request), readFields(banForm, request.body).reason);
    return report(reply, 'banned');
  });

  app.post('/players/:id/unban', async (request, reply) => {
    await moderation.unban(idOf(request));
    return report(reply, 'unbanned');
  });

  // No redirect, which would need the password in an address or a store.
  app.post('/players/:id/reset-password', async (request, reply) =>
    show(reply, { oneTimePassword: await moderation.resetPassword(idOf(request)) }),
  );
}

export async function logRoutes(app: FastifyInstance, { audit }: Portal): Promise<void> {
  app.get('/log', (request, reply) => {
    const { before } = readFields(listQuery, request.query);
    const model = pageOf(audit.latest(before, PAGE_SIZE + 1), before);
    return isHtmx(request) ? reply.fragment(logList, model) : reply.page(logPage, model);
  });
}

function idOf(request: FastifyRequest): number {
  return readFields(playerPath, request.params).id;
}

/** `found` holds one row more than a page if there is another page. */
function pageOf<Row extends { id: number }>(found: Row[], before?: number): ListPage<Row> {
  const rows = found.slice(0, PAGE_SIZE);
  return { rows, before, olderThan: found.length > PAGE_SIZE ? rows.at(-1)?.id : undefined };
}
