import { once } from 'node:events';
import type { FastifyInstance } from 'fastify';
import fp from 'fastify-plugin';
import type { Services } from '../main/services.ts';
import { outage } from './errors.ts';

/** A peer that has not answered the closing of its socket by then is cut off. */
const GOODBYE_MS = 500;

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

/** Replaces the websocket plugin's own ending, which gives no reason and waits 30 s for a peer. */
export async function closeSockets(app: FastifyInstance, services: Services): Promise<void> {
  // Not waited for: whoever wants players to have notice has called `closeWithNotice`.
  void services.stopPlay();
  const { websocketServer } = app;
  websocketServer.close();
  try {
    await once(websocketServer, 'close', { signal: AbortSignal.timeout(GOODBYE_MS) });
  } catch {
    for (const socket of websocketServer.clients) socket.terminate();
  }
}
