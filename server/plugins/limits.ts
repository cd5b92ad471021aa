import rateLimit from '@fastify/rate-limit';
import fp from 'fastify-plugin';
import { Refusal } from '../play/refusal.ts';
import type { Services } from '../services.ts';

/** Enforces the `config.rateLimit` that stands beside an endpoint. */
export const limits = fp<Services>(async (app, { config }) => {
  if (!config.rateLimit) return;
  await app.register(rateLimit, {
    global: false,
    // Late enough for a key to use the form's fields.
    hook: 'preHandler',
    errorResponseBuilder: (_, { after }) =>
      new Refusal('too-many', `That is too many tries. Wait ${after}, then try again.`),
  });
});
