import type { FastifyReply, FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import ipaddr from 'ipaddr.js';
import type { Clock } from '../platform/clock.ts';
import type { Config } from '../platform/config.ts';
import { RateCounter } from '../platform/expiring-map.ts';
import { Refusal } from '../platform/refusal.ts';
import { hasImpossibleOrigin } from './shared-origin.ts';

/** How often something may be done in one window of time. */
interface RateOptions {
  /** What is counted, as the refusal names it: "That is too many messages". */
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
    /** Makes a limit for a route's hooks. Routes that share one share its count. */
    rate(options: RateOptions): Rate;
  }
}

/** An IPv6 household has a whole /64, which counts as one address. */
export function addressOf({ ip }: FastifyRequest): string {
  // A proxy may forward any text, and a closed socket has no address.
  if (!ipaddr.isValid(ip)) return ip?.toLowerCase() ?? '';
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}

/** Rate limits: a general one for every request, and `app.rate` for a route's own. */
export const limits = fp<{ config: Config; clock: Clock }>(async (app, { config, clock }) => {
  app.decorate('rate', ({ of, seconds, perPlayer, perAddress, playerKey }: RateOptions): Rate => {
    // The player comes first, so that what one is refused costs their neighbours nothing.
    const counters = [
      { max: perPlayer, keyOf: playerKey ?? playerIdOf, whose: '' },
      { max: perAddress, keyOf: addressOf, whose: ' from your network' },
    ].flatMap(({ max, keyOf, whose }) => {
      if (max === undefined || !config.rateLimit) return [];
      return [{ counter: new RateCounter(clock, max, seconds * 1000), keyOf, whose }];
    });

    const hook =
      (increment: boolean): Hook =>
      async (request, reply) => {
        for (const { counter, keyOf, whose } of counters) {
          const key = keyOf(request);
          if (!key) continue;
          const wait = counter.secondsToWait(key);
          if (wait > 0) {
            reply.header('retry-after', wait);
            const advice = `Wait ${inWords(wait)}, then try again.`;
            throw new Refusal('too-many', `That is too many ${of}${whose}. ${advice}`);
          }
          if (increment) counter.spend(key);
        }
      };
    return { spend: hook(true), check: hook(false) };
  });

  const general = { of: 'requests', seconds: 10, perPlayer: 300, perAddress: 3000 };
  const posts = app.rate(general);
  const reads = app.rate(general);

  // After the form is read, so that a refusal can hand it back, and before a guest is made for it.
  app.addHook('preValidation', async (request, reply) => {
    if (request.routeOptions.url?.startsWith('/assets/')) return;
    if (hasImpossibleOrigin(request)) {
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
