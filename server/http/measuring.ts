import fp from 'fastify-plugin';
import type { Metrics } from '../platform/metrics.ts';

/** Times requests. No label holds anything that a visitor chose. */
export const measuring = fp<{ metrics: Metrics }>(async (app, { metrics }) => {
  app.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    const route = routeOptions.url;
    const status = `${Math.floor(statusCode / 100)}xx`;
    const labels = route ? { method, route, status } : { method: 'any', route: 'none', status };
    metrics.answered(labels, elapsedTime);
  });
});
