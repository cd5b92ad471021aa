import type { FastifyInstance } from 'fastify';

export async function overviewRoutes(app: FastifyInstance): Promise<void> {
  app.get('/', (_, reply) => reply.page('admin/overview/page'));
}
