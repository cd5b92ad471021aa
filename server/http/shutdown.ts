import fp from 'fastify-plugin';
import type { Services } from '../main/services.ts';
import { outage } from './errors.ts';

declare module 'fastify' {
  interface FastifyInstance {
    /** Stops all play, tells every player why, and closes. */
    closeWithNotice(): Promise<void>;
  }
}

export const shutdown = fp<Services>(async (app, services) => {
  let isStopping = false;

  app.addHook('preHandler', async () => {
    if (isStopping) throw outage('restarting');
  });

  app.decorate('closeWithNotice', async () => {
    isStopping = true;
    await services.stopPlay();
    await app.close();
  });
});
