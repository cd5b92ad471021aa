import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { oneOf, optional, readFields } from '../../../http/fields.ts';
import { isHtmx } from '../../../http/rendering.ts';
import type { Portal } from '../../portal.ts';
import { PLAYER_KINDS, searchPlayers } from '../player-search.ts';
import { beforeField, PAGE_SIZE, pageOf } from './newest-first.ts';

const searchQuery = z.object({
  q: optional(z.string().max(100, { error: 'A search can be 100 characters at most.' })),
  kind: optional(oneOf('The kind of player', PLAYER_KINDS)),
  before: beforeField,
});

export async function playerListRoutes(app: FastifyInstance, { storage }: Portal): Promise<void> {
  const { roster } = storage;

  app.get('/players', async (request, reply) => {
    const { q = '', kind = 'all', before } = readFields(searchQuery, request.query);
    const search = { text: q, kind, before };
    const { rows, olderThan } = pageOf(await searchPlayers(storage, search, PAGE_SIZE + 1));
    const listed = rows.map((player) => ({ ...player, ...roster.activityOf(player.id) }));
    const data = { q, kind, before, olderThan, listed };
    return isHtmx(request)
      ? reply.fragment('portal/admin/players/list', data)
      : reply.page('portal/admin/players/page', data);
  });
}
