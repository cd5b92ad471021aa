import type { FastifyRequest } from 'fastify';
import type { TokenCookie } from './token-cookie.ts';

/**
 * What a route may say about itself in its `config`. With none of these, a route gets the strictest
 * handling: a post needs the player whose page it came from, makes no guest, is closed to banned
 * players, and acts once if it arrives twice.
 */
declare module 'fastify' {
  interface FastifyContextConfig {
    /** Starts a game for whoever posts, and makes a guest if need be, even after a session ends. */
    startsGame?: boolean;
    /** Makes a guest of a first-time visitor, but not of someone whose session has ended. */
    welcomesNewcomers?: boolean;
    /** A post that needs no player, such as signing in. */
    makesNoGuest?: boolean;
    /** Refuses a page that was another player's, even though this is a GET or needs no player. */
    checksPageOwner?: boolean;
    /** Belongs to one player, as a run does. To anyone else it is missing, not forbidden. */
    isPrivate?: boolean;
    /** Whether it is closed to banned players. See `isPlay` for the default. */
    isPlay?: boolean;
    /** Doing it twice is the same as doing it once, so its answer need not wait for a twin. */
    isIdempotent?: boolean;
    /** The route stores each post's `nonce` field, and so recognises those repeats itself. */
    storesNonces?: boolean;
    /** The route has a sign-in of its own, by this cookie or by an Authorization header. */
    sessionCookie?: TokenCookie;
  }
}

/** Unless a route says otherwise, its players' posts, its sockets and its private pages are play. */
export function isPlay({ method, ws, is404, routeOptions: { config } }: FastifyRequest): boolean {
  if (is404) return false;
  const byDefault = method === 'POST' ? !config.makesNoGuest : ws || config.isPrivate === true;
  return config.isPlay ?? byDefault;
}
