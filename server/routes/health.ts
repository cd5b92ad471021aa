import type { FastifyInstance } from 'fastify';
import type { Services } from '../services.ts';

export async function healthRoutes(app: FastifyInstance, { storage }: Services): Promise<void> {
  app.get('/healthz', async (_, reply) => {
    storage.check();
    return reply.header('cache-control', 'no-store').send('ok');
  });
}
