import type { FastifyInstance } from 'fastify';

export async function phackManRoutes(app: FastifyInstance): Promise<void> {
  app.get('/phack-man', (_, reply) => reply.page('phack-man/page'));
}
