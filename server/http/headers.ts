import fp from 'fastify-plugin';
import helmet from 'helmet';
import type { Services } from '../main/services.ts';

export const headers = fp<Services>(async (app, { config }) => {
  // Friends on a LAN use plain HTTP, where the headers that presume TLS break pages or draw warnings.
  const isHttps = config.publicUrl?.startsWith('https:') ?? false;
  // Built once: @fastify/helmet would build it again for every request.
  const setHeaders = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
        objectSrc: ["'none'"],
      },
    },
    // Under no-referrer our own forms would say `Origin: null`, which the origin guard refuses.
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: isHttps && { includeSubDomains: false },
    crossOriginOpenerPolicy: isHttps,
    originAgentCluster: isHttps,
  });
  app.addHook('onRequest', (request, reply, done) =>
    setHeaders(request.raw, reply.raw, () => done()),
  );
});
