import type { FastifyInstance } from 'fastify';
import { REFUSAL_STATUS, refusalFor } from '../http/errors.ts';
import type { Portal } from './portal.ts';

export async function healthRoutes(
  app: FastifyInstance,
  { storage, backlog }: Portal,
): Promise<void> {
  // A monitor wants a line of text, not a page.
  app.setErrorHandler((error, _, reply) => {
    const refusal = refusalFor(error);
    if (!refusal) throw error;
    return reply.code(REFUSAL_STATUS[refusal.kind]).send(refusal.message);
  });

  app.get('/healthz', async (_, reply) => {
    reply.header('cache-control', 'no-store');
    backlog.requireClear();
    storage.check();
    storage.writes.probe();
    return reply.send('ok');
  });
}
