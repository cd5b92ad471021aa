import type { FastifyInstance } from 'fastify';
import type { Services } from '../../../main/services.ts';

export async function metricsRoutes(app: FastifyInstance, { metrics }: Services): Promise<void> {
  app.get('/metrics', async (_, reply) =>
    reply.type(metrics.registry.contentType).send(await metrics.registry.metrics()),
  );
}
