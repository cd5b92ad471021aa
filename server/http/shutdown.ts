import fp from 'fastify-plugin';
import { outage } from './errors.ts';

declare module 'fastify' {
  interface FastifyInstance {
    /** Stops all play, tells every player why, and closes. */
    closeWithNotice(): Promise<void>;
  }
}

interface Options {
  /** Ends every game in play. Calling it again does no harm. */
  stopPlay(): Promise<void>;
}

/** Refuses new requests while the games in play are being ended. */
export const shutdown = fp<Options>(async (app, services) => {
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
