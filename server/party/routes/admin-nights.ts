import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { ListedNight, LoadedNight } from '../../../db/party/nights.ts';
import { optional, readFields, wholeNumber } from '../../http/fields.ts';
import { template } from '../../http/templates.ts';
import { printableText } from '../../platform/printable-text.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { AdminLink } from '../../portal/catalogue.ts';
import { MAX_NAME_LENGTH } from '../../portal/players/players.ts';
import type { PartyServices } from './membership.ts';

/* The admin's view of the names in a party, which may be aliases, and outlast it on its results. */

const NIGHTS_PER_PAGE = 25;
const NIGHTS_PER_PLAYER = 10;

type NightMember = LoadedNight['members'][number];

const listPage = template<{ rows: ListedNight[]; page: number; hasMore: boolean }>(
  'party/admin/nights',
);
const nightPage = template<{
  night: LoadedNight;
  people: (NightMember & { ownName: string | undefined })[];
  maxNameLength: number;
  hasRenamed: boolean;
}>('party/admin/night');

const listQuery = z.object({
  page: optional(wholeNumber('The page', 1, 1_000_000)),
  link: optional(z.string().max(400, 'That is longer than any link to a night.')),
});
const nightPath = z.object({ id: z.string() });
const nightQuery = z.object({ done: optional(z.string()) });
const nameForm = z.object({
  member: wholeNumber('The member', 1, Number.MAX_SAFE_INTEGER),
  name: z.string(),
});

export function nightLinksFor({ rooms, calendar }: PartyServices, playerId: number): AdminLink[] {
  return rooms.nights.store
    .latestOf(playerId, NIGHTS_PER_PLAYER)
    .map(({ id, code, finishedAt, alias }) => {
      const when = finishedAt === null ? 'open' : `finished ${calendar.dateOf(finishedAt)}`;
      const detail = alias === null ? when : `${when}, as ${alias}`;
      return { title: `Room ${code}`, detail, path: `/admin/nights/${id}` };
    });
}

export async function nightAdminRoutes(
  app: FastifyInstance,
  { rooms, audit, storage }: PartyServices,
): Promise<void> {
  const { store } = rooms.nights;

  function nightCalled(id: string): LoadedNight {
    const night = store.find(id);
    if (night) return night;
    throw new Refusal('missing', 'No games night has that address. Only a finished one is kept.');
  }
  const nightOf = ({ params }: FastifyRequest): LoadedNight =>
    nightCalled(readFields(nightPath, params).id);

  function rename({ id, code }: LoadedNight, memberId: number, alias: string): void {
    const room = rooms.find(code);
    const member = room?.roster.everyone.find((one) => one.id === memberId);
    if (room?.night.id === id && member) room.classroom.rename(member, alias);
    else store.setAlias(id, memberId, alias);
  }

  app.get('/nights', ({ query }, reply) => {
    const { page = 1, link } = readFields(listQuery, query);
    if (link) {
      const id = /\/nights\/([\w-]+)/.exec(link)?.[1] ?? link.trim();
      return reply.goTo(`/admin/nights/${nightCalled(id).id}`);
    }
    const rows = store.finished((page - 1) * NIGHTS_PER_PAGE, NIGHTS_PER_PAGE + 1);
    const hasMore = rows.length > NIGHTS_PER_PAGE;
    return reply.page(listPage, { rows: rows.slice(0, NIGHTS_PER_PAGE), page, hasMore });
  });

  app.get('/nights/:id', (request, reply) => {
    const night = nightOf(request);
    return reply.page(nightPage, {
      night,
      people: night.members.map((member) => ({
        ...member,
        ownName: storage.players.find(member.playerId)?.name,
      })),
      maxNameLength: MAX_NAME_LENGTH,
      hasRenamed: readFields(nightQuery, request.query).done === 'renamed',
    });
  });

  app.post('/nights/:id/rename', (request, reply) => {
    const night = nightOf(request);
    const form = readFields(nameForm, request.body);
    const member = night.members.find(({ id }) => id === form.member);
    if (!member) throw new Refusal('missing', 'That player is no longer in this party.');
    const alias = printableText(form.name, 'A name', MAX_NAME_LENGTH);
    if (alias !== member.alias && alias !== member.name) {
      storage.transaction(() => {
        audit.record({
          action: 'rename-in-party',
          subject: { playerId: member.playerId },
          detail: `Room ${night.code}`,
          note: `From “${member.name}” to “${alias}”`,
        });
        rename(night, member.id, alias);
      });
    }
    return reply.goTo(`/admin/nights/${night.id}?done=renamed`);
  });
}
