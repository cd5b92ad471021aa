import helmet from '@fastify/helmet';
import fp from 'fastify-plugin';
import type { Services } from '../services.ts';

export const headers = fp<Services>(async (app, { config }) => {
  // Friends on a LAN use plain HTTP, where the headers that presume TLS break pages or draw warnings.
  const isHttps = config.publicUrl?.startsWith('https:') ?? false;
  await app.register(helmet, {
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
});
