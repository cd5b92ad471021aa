import fp from 'fastify-plugin';
import type { Services } from '../main/services.ts';

/** Times requests and counts sockets. No label holds anything that a visitor chose. */
export const measuring = fp<Services>(async (app, { metrics }) => {
  metrics.gauge('curfew_sockets', 'Open websockets.', () => app.websocketServer.clients.size);

  app.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    const route = routeOptions.url;
    const status = `${Math.floor(statusCode / 100)}xx`;
    const labels = route ? { method, route, status } : { method: 'any', route: 'none', status };
    metrics.answered(labels, elapsedTime);
  });
});
