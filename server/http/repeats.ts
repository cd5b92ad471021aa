import { createHash } from 'node:crypto';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { FastifyReply, FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import type { Clock } from '../platform/clock.ts';
import { ExpiringMap } from '../platform/expiring-map.ts';
import { addressOf } from './limits.ts';
import { PLAYER_COOKIE } from './player-cookie.ts';
import { isHtmx } from './rendering.ts';
import { stampOf } from './stamps.ts';
import { type TokenCookie, tokensIn } from './token-cookie.ts';

const REMEMBERED_MS = 30_000;
/** Two posts sent together may be read this far apart. It is the network's time, so it is real. */
const TWIN_WAIT_MS = 5;

type Cookies = Record<string, string | undefined>;

interface Answer {
  status: number;
  headers: ReturnType<FastifyReply['getHeaders']>;
  payload: unknown;
}

interface FirstArrival {
  key: string;
  /** Given undefined for a refusal: that changed nothing, so a repeat is tried afresh. */
  settle(answer: Answer | undefined): void;
}

/**
 * A form that arrives twice acts once, and both arrivals get the same answer. A post repeats an
 * earlier one if it has the same sender, address and fields, and its sender cannot have seen the
 * earlier answer, because:
 *
 * - that answer has not left yet;
 * - that answer changed the cookie, and this post still has the old one; or
 * - it bears the stamp of the page that that answer would have replaced.
 *
 * So a script that waits for one answer before it posts again is never taken for a repeat.
 */
export const repeats = fp<{ clock: Clock }>(async (app, { clock }) => {
  const unanswered = new Map<string, Promise<Answer | undefined>>();
  const answers = new ExpiringMap<string, Answer>(clock, REMEMBERED_MS);
  /** Reloading a page that answered a post sends it again, so these last as long as a session. */
  const sessionPages = new Map<TokenCookie, ExpiringMap<string, Answer>>();
  const firsts = new WeakMap<FastifyRequest, FirstArrival>();

  function sessionPagesOf(request: FastifyRequest): ExpiringMap<string, Answer> | undefined {
    const cookie = request.routeOptions.config.sessionCookie;
    if (cookie && !sessionPages.has(cookie)) {
      sessionPages.set(cookie, new ExpiringMap(clock, cookie.lifeSeconds * 1000));
    }
    return cookie && sessionPages.get(cookie);
  }

  async function earlierAnswer(request: FastifyRequest, key: string): Promise<Answer | undefined> {
    let answer = answers.get(key) ?? sessionPagesOf(request)?.get(key);
    while (!answer && unanswered.has(key)) answer = await unanswered.get(key);
    if (!answer) unanswered.set(key, new Promise((settle) => firsts.set(request, { key, settle })));
    return answer;
  }

  /** Returns false, and keeps nothing, if a later repeat would look just like a deliberate post. */
  function remember(request: FastifyRequest, key: string, answer: Answer): boolean {
    const given = [answer.headers['set-cookie'] ?? []]
      .flat()
      .map((line) => app.parseCookie(`${line}`));
    const keyAfter = keyOf(request, Object.assign({}, request.cookies, ...given));
    if (!leavesItsPage(request)) {
      if (keyAfter !== key) answers.set(key, answer);
      return keyAfter !== key;
    }
    const memory = (answer.status === 200 && sessionPagesOf(request)) || answers;
    memory.set(key, answer);
    // A browser takes the new cookie a moment before it leaves the page.
    if (keyAfter) memory.set(keyAfter, answer);
    return true;
  }

  // With a callback, since an async hook would let the route run if the sender hung up meanwhile.
  app.addHook('preValidation', (request, reply, done) => {
    const key = mayRepeat(request) && keyOf(request, request.cookies);
    if (!key) return done();
    earlierAnswer(request, key).then((answer) => {
      if (answer) reply.code(answer.status).headers(answer.headers).send(answer.payload);
      else done();
    }, done);
  });

  app.addHook('onSend', (request, reply, payload, done) => {
    const first = firsts.get(request);
    if (!first) return done();
    firsts.delete(request);
    const status = reply.statusCode;
    const answer = status < 400 ? { status, headers: reply.getHeaders(), payload } : undefined;
    const release = (): void => {
      unanswered.delete(first.key);
      first.settle(answer);
      done();
    };
    const isSafe = !answer || remember(request, first.key, answer);
    if (isSafe || !mayHaveTwin(request)) release();
    else void waitForTwin().then(release);
  });
});

function mayRepeat({ method, body, is404, routeOptions }: FastifyRequest): boolean {
  if (method !== 'POST' || is404) return false;
  return !(routeOptions.config.storesNonces && (body as { nonce?: unknown } | undefined)?.nonce);
}

/** htmx stays on its page, whose forms may well be sent again on purpose. */
function leavesItsPage(request: FastifyRequest): boolean {
  return !isHtmx(request) && stampOf(request) !== undefined;
}

/**
 * A sender is known by a secret: a token, the admin's password or a page's stamp. Without one there
 * is no key, for two classmates' first posts are alike in every way.
 */
function keyOf(request: FastifyRequest, cookies: Cookies): string | undefined {
  const { sessionCookie } = request.routeOptions.config;
  const secrets = tokensIn(cookies[PLAYER_COOKIE.name]);
  if (sessionCookie) secrets.push(...tokensIn(cookies[sessionCookie.name]));
  // On any other route it is a proxy's password, which everyone shares.
  const { authorization } = request.headers;
  if (authorization && sessionCookie) secrets.push(authorization);
  const stamp = stampOf(request)?.text;
  if (secrets.length === 0 && !stamp) return undefined;
  const sender = secrets.length > 0 ? secrets.sort() : addressOf(request);
  const post = [sender, stamp, request.url, isHtmx(request), request.body];
  return createHash('sha256').update(JSON.stringify(post)).digest('base64');
}

/** htmx sends a form's posts one after another, so only a script can send one twice at once. */
function mayHaveTwin(request: FastifyRequest): boolean {
  const isFromPage = isHtmx(request) && stampOf(request) !== undefined;
  return !isFromPage && !request.routeOptions.config.isIdempotent;
}

/** Holds an answer back, so that a twin that is still on its way finds it unanswered. */
async function waitForTwin(): Promise<void> {
  await sleep(TWIN_WAIT_MS);
  // On a busy thread the timer is due before the sockets have been read again.
  await nextTurn();
}
