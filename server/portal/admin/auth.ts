import { createHash, timingSafeEqual } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import type { RefusedForm } from '../../http/errors.ts';
import { addressOf } from '../../http/limits.ts';
import { isHtmx } from '../../http/rendering.ts';
import { template } from '../../http/templates.ts';
import { TokenCookie } from '../../http/token-cookie.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Config } from '../../platform/config.ts';
import { ExpiringMap, RateCounter } from '../../platform/expiring-map.ts';
import { randomToken } from '../../platform/random.ts';
import { Refusal } from '../../platform/refusal.ts';
import { plainPassword } from '../players/credentials.ts';
import type { Portal } from '../portal.ts';
import { keptSecret } from '../secrets.ts';

export const ADMIN_PASSWORD_FILE = 'admin-password';
const ADMIN_SESSION_MS = 12 * 3_600_000;
const GENERATED_BYTES = 18;
const GUESSES = { max: 5, windowMs: 60_000 };
const JUST_CLOSED_MS = 10_000;

/**
 * The admin's password and sessions. Sessions live in memory, so they end with the restart that a
 * new password takes, and a full disk cannot lock the admin out.
 */
export class AdminAuth {
  readonly #password: Buffer;
  readonly #isThrottled: boolean;
  /** By their tokens' digests. */
  readonly #sessions: ExpiringMap<string, true>;
  readonly #justClosed: ExpiringMap<string, true>;
  /** Wrong guesses, by address. */
  readonly #guesses: RateCounter;

  constructor({ adminPassword, dataDir, rateLimit }: Config, clock: Clock) {
    this.#sessions = new ExpiringMap(clock, ADMIN_SESSION_MS);
    this.#justClosed = new ExpiringMap(clock, JUST_CLOSED_MS);
    this.#guesses = new RateCounter(clock, GUESSES.max, GUESSES.windowMs);
    this.#isThrottled = rateLimit;
    this.#password = passwordDigest(
      adminPassword ?? keptSecret(dataDir, ADMIN_PASSWORD_FILE, GENERATED_BYTES),
    );
  }

  /** An address that has guessed too often is refused whatever it offers, so it learns nothing. */
  accepts(password: string, address: string): boolean {
    const seconds = this.#guesses.secondsToWait(address);
    if (this.#isThrottled && seconds > 0) {
      throw new Refusal('too-many', `That is too many tries. Wait ${seconds} s, then try again.`);
    }
    if (timingSafeEqual(passwordDigest(password), this.#password)) return true;
    this.#guesses.spend(address);
    return false;
  }

  openSession(): string {
    const token = randomToken(32);
    this.#sessions.set(sessionKey(token), true);
    return token;
  }

  hasSession(token: string): boolean {
    return this.#sessions.get(sessionKey(token)) ?? false;
  }

  hasJustClosed(token: string): boolean {
    return this.#justClosed.get(sessionKey(token)) ?? false;
  }

  closeSession(token: string): void {
    this.#sessions.delete(sessionKey(token));
    this.#justClosed.set(sessionKey(token), true);
  }
}

/** Digests are all one length, so comparing them does not give away the password's. */
function passwordDigest(password: string): Buffer {
  return createHash('sha256').update(plainPassword(password).trim()).digest();
}

function sessionKey(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export const ADMIN_COOKIE = new TokenCookie({
  name: 'curfew_admin',
  path: '/admin',
  sameSite: 'strict',
  lifeSeconds: ADMIN_SESSION_MS / 1000,
});

interface Login {
  /** The admin page to go on to. */
  next: string | undefined;
  refused: RefusedForm | undefined;
}

export const loginPage = template<Login>('portal/admin/login');

/** Refuses every route of its scope to anyone without the admin's cookie or password. */
export const adminGuard = fp<Portal>(async (app, { adminAuth }) => {
  function isAdmin(request: FastifyRequest): boolean {
    const tokens = ADMIN_COOKIE.tokensOf(request);
    if (tokens.some((token) => adminAuth.hasSession(token))) return true;
    // The second arrival of a Sign out is owed the first one's answer.
    const isLeaving = request.routeOptions.url === '/admin/logout';
    if (isLeaving && tokens.some((token) => adminAuth.hasJustClosed(token))) return true;
    const password = basicPassword(request);
    return password !== undefined && adminAuth.accepts(password, addressOf(request));
  }

  app.addHook('onRequest', async (request, reply) => {
    if (!isAdmin(request)) return turnAway(request, reply.code(401));
  });
});

function basicPassword({ headers }: FastifyRequest): string | undefined {
  const encoded = headers.authorization?.match(/^Basic +(\S+)$/i)?.[1];
  if (!encoded) return undefined;
  const pair = Buffer.from(encoded, 'base64').toString();
  return pair.slice(pair.indexOf(':') + 1);
}

function turnAway(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
  if (isHtmx(request)) return reply.goTo('/admin/login');
  // A browser would answer a Basic challenge with a dialog of its own, which has no way out again.
  const scheme = request.headers.accept?.includes('text/html') ? 'Cookie' : 'Basic';
  const next = request.method === 'GET' ? request.url : undefined;
  return reply
    .header('www-authenticate', `${scheme} realm="Curfew Arcade admin"`)
    .page(loginPage, { next, refused: undefined });
}
