import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { readFields } from '../../../http/fields.ts';
import { isHtmx } from '../../../http/rendering.ts';
import type { Portal } from '../../portal.ts';
import { beforeField, NEWEST, PAGE_SIZE, pageOf } from './newest-first.ts';

const logQuery = z.object({ before: beforeField });

export async function logRoutes(app: FastifyInstance, { storage }: Portal): Promise<void> {
  app.get('/log', (request, reply) => {
    const { before } = readFields(logQuery, request.query);
    const { rows, olderThan } = pageOf(storage.auditLog.latest(before ?? NEWEST, PAGE_SIZE + 1));
    const data = { entries: rows, before, olderThan };
    return isHtmx(request)
      ? reply.fragment('portal/admin/log/list', data)
      : reply.page('portal/admin/log/page', data);
  });
}
