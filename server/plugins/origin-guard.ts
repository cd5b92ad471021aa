import type { FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import { Refusal } from '../play/refusal.ts';
import type { Services } from '../services.ts';

/** Stands in for form tokens: browsers say where a request began, and scripts say nothing. */
export const originGuard = fp<Services>(async (app, { config }) => {
  function isFromElsewhere({ headers, host }: FastifyRequest): boolean {
    const { origin, 'sec-fetch-site': site } = headers;
    if (site !== undefined && site !== 'same-origin' && site !== 'none') return true;
    if (origin === undefined || origin === config.publicUrl) return false;
    return URL.parse(origin)?.host !== host.toLowerCase();
  }

  app.addHook('onRequest', async (request) => {
    const onlyReads = (request.method === 'GET' || request.method === 'HEAD') && !request.ws;
    if (!onlyReads && isFromElsewhere(request)) {
      throw new Refusal('forbidden', 'That request came from another site, so nothing was done.');
    }
  });
});
