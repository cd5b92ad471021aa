import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import type { Services } from '../main/services.ts';
import { Allowance } from '../platform/expiring-map.ts';
import { Refusal } from '../platform/refusal.ts';

/** Links and QR codes are made from it. No real host name comes near this. */
const MAX_ORIGIN_LENGTH = 300;

/** How often something may be done in one window of time. */
interface RateTerms {
  /** Ends "That is too many": "messages". */
  of: string;
  seconds: number;
  perPlayer?: number;
  /** A party shares one address, so this must leave room for forty. */
  perAddress?: number;
  /** Stands in for the player, where a request has none yet. */
  playerKey?(request: FastifyRequest): string;
}

type Hook = (request: FastifyRequest, reply: FastifyReply) => Promise<void>;

interface Rate {
  /** Counts the request, and refuses it if it is one too many. */
  spend: Hook;
  /** Refuses the request if nothing is left to spend, but does not count it. */
  check: Hook;
}

declare module 'fastify' {
  interface FastifyInstance {
    /** A limit to stand beside an endpoint. Routes that share one share its count. */
    rate(terms: RateTerms): Rate;
  }
}

/** An IPv6 household has a whole /64, which counts as one address. */
export function addressOf({ ip }: FastifyRequest): string {
  return normalizeIP(ip ?? '');
}

export const limits = fp<Services>(async (app, { config, clock }) => {
  // Counted here, because @fastify/rate-limit's windows follow the wall clock.
  app.decorate('rate', ({ of, seconds, perPlayer, perAddress, playerKey }: RateTerms): Rate => {
    // The player comes first, so that what one is refused costs their neighbours nothing.
    const counters = [
      { max: perPlayer, keyOf: playerKey ?? playerIdOf, whose: '' },
      { max: perAddress, keyOf: addressOf, whose: ' from your network' },
    ].flatMap(({ max, keyOf, whose }) => {
      if (max === undefined || !config.rateLimit) return [];
      return [{ allowance: new Allowance(clock, max, seconds * 1000), keyOf, whose }];
    });

    const hook =
      (increment: boolean): Hook =>
      async (request, reply) => {
        for (const { allowance, keyOf, whose } of counters) {
          const key = keyOf(request);
          if (!key) continue;
          const wait = allowance.secondsToWait(key);
          if (wait > 0) {
            reply.header('retry-after', wait);
            const advice = `Wait ${inWords(wait)}, then try again.`;
            throw new Refusal('too-many', `That is too many ${of}${whose}. ${advice}`);
          }
          if (increment) allowance.spend(key);
        }
      };
    return { spend: hook(true), check: hook(false) };
  });

  const usual = { of: 'requests', seconds: 10, perPlayer: 300, perAddress: 3000 };
  const posts = app.rate(usual);
  const reads = app.rate(usual);

  // After the form is read, so that a refusal can hand it back, and before a guest is made for it.
  app.addHook('preValidation', async (request, reply) => {
    if (request.routeOptions.url?.startsWith('/assets/')) return;
    if (`${request.protocol}://${request.host}`.length > MAX_ORIGIN_LENGTH) {
      throw new Refusal('invalid', 'That host name is too long to be real.');
    }
    await (request.method === 'POST' ? posts : reads).spend(request, reply);
  });
});

function playerIdOf({ player }: FastifyRequest): string {
  return player ? String(player.id) : '';
}

function inWords(seconds: number): string {
  if (seconds > 60) return `${Math.ceil(seconds / 60)} minutes`;
  return seconds === 1 ? 'a second' : `${seconds} seconds`;
}
