import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { listedNodes } from './nodes.ts';
import { startPortal } from './portal.ts';

/** Every route that the portal registers, so that a test over them covers new ones unasked. */
export async function registeredRoutes() {
  const routes = [];
  const listen = ({ fastify }) =>
    fastify.addHook('onRoute', ({ method, url, websocket: isServedHere = false }) => {
      // An arena's socket is handed over, so the websocket plugin does not know of it.
      const websocket = isServedHere || url.endsWith('/socket');
      for (const one of [method].flat()) {
        if (one !== 'HEAD') routes.push({ method: one, url, websocket });
      }
    });
  subscribe('fastify.initialization', listen);
  await startPortal({ nodes: listedNodes() });
  unsubscribe('fastify.initialization', listen);
  return routes;
}
