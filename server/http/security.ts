import type { FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import helmet from 'helmet';
import { type Config, isHttps } from '../platform/config.ts';
import { Refusal } from '../platform/refusal.ts';

/** Tells browsers to load nothing from other sites, and to let no other site frame the arcade. */
export const headers = fp<{ config: Config }>(async (app, { config }) => {
  // Friends on a LAN use plain HTTP, where the headers that presume TLS break pages or draw warnings.
  const isSecure = isHttps(config);
  // Built once: @fastify/helmet would build it again for every request.
  const setHeaders = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // A node can join at any address after a page has loaded.
        ...(config.cluster && { connectSrc: ["'self'", 'wss:', ...(isSecure ? [] : ['ws:'])] }),
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
        objectSrc: ["'none'"],
      },
    },
    // Under no-referrer our own forms would say `Origin: null`, which the origin guard refuses.
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: isSecure && { includeSubDomains: false },
    crossOriginOpenerPolicy: isSecure,
    originAgentCluster: isSecure,
  });
  app.addHook('onRequest', (request, reply, done) =>
    setHeaders(request.raw, reply.raw, () => done()),
  );
});

const FROM_ELSEWHERE = 'That request came from another site, so nothing was done.';
const ADVICE = 'whoever runs it must set PUBLIC_URL to the address that players use';

/** Refuses cross-site requests. A browser says where a request began, so no form token is needed. */
export const originGuard = fp<{ config: Config }>(async (app, { config }) => {
  function reasonToRefuse({ headers, host, log }: FastifyRequest): string | undefined {
    const { origin, 'sec-fetch-site': site } = headers;
    if (site !== undefined && site !== 'same-origin' && site !== 'none') return FROM_ELSEWHERE;
    if (origin === undefined || origin === config.publicUrl) return undefined;
    if (URL.parse(origin)?.host === host.toLowerCase()) return undefined;
    // Over plain HTTP a browser does not name the site, and a proxy looks just like a forgery.
    if (site !== 'same-origin') {
      return `${FROM_ELSEWHERE} If it was the arcade’s own page, a proxy is in the way: ${ADVICE}.`;
    }
    log.warn(`A proxy hides the arcade's address, so every form is refused: ${ADVICE}`);
    return `A proxy hides the arcade’s address from it, so nothing was done: ${ADVICE}.`;
  }

  app.addHook('onRequest', async (request) => {
    const onlyReads = (request.method === 'GET' || request.method === 'HEAD') && !request.ws;
    const reason = onlyReads ? undefined : reasonToRefuse(request);
    if (reason) throw new Refusal('forbidden', reason);
  });
});
