import type { FastifyInstance } from 'fastify';
import type { Portal } from '../../portal.ts';

export async function metricsRoutes(app: FastifyInstance, { metrics }: Portal): Promise<void> {
  app.get('/metrics', async (_, reply) =>
    reply.type(metrics.registry.contentType).send(await metrics.registry.metrics()),
  );
}
