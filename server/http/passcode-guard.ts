import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import { z } from 'zod';
import type { SecretStore } from '../../db/portal/secrets.ts';
import type { Config } from '../platform/config.ts';
import { Refusal } from '../platform/refusal.ts';
import { REFUSAL_STATUS } from './errors.ts';
import { Passcode } from './passcode.ts';
import { isHtmx, sendHtml } from './rendering.ts';
import { type Templates, template } from './templates.ts';
import { TokenCookie } from './token-cookie.ts';

const PASSCODE_PATH = '/passcode';
const OPEN_ROUTE = /^\/(passcode|healthz|admin\/metrics|assets\/.*)$/;
const MAX_HELD_BYTES = 256 * 1024;

const PASS_COOKIE = new TokenCookie({
  name: 'curfew_pass',
  path: '/',
  sameSite: 'lax',
  lifeSeconds: 400 * 86_400,
});

const WRONG = 'That is not the passcode. Check it with whoever invited you.';
const COOKIES_BLOCKED =
  'The arcade remembers the passcode with a cookie. If you have just given it, allow cookies for this site.';

declare module 'fastify' {
  interface FastifyInstance {
    /** What lets a link's visitor in without the passcode: a query string, or blank. */
    passcodeQuery: string;
  }
}

/** Where a visitor was going. */
interface Destination {
  next: string;
  /** The fields of a form that they were posting there. */
  held: [name: string, value: string][] | undefined;
}

const passcodePage = template<Destination & { isAdmitted: boolean; problem: string | undefined }>(
  'portal/passcode/page',
);
const passcodeToast = template('portal/passcode/toast');

const destinationQuery = z.object({ next: z.string().catch('/'), held: z.string().catch('') });
const postedFields = z.record(z.string(), z.union([z.string(), z.array(z.string())])).catch({});

interface Options {
  config: Config;
  templates: Templates;
  storage: { secrets: SecretStore };
}

/** Keeps everyone out until they have given the passcode, if there is one. */
export const passcodeGuard = fp<Options>(async (app, { config, templates, storage }) => {
  const passcode = config.passcode ? new Passcode(config.passcode, storage.secrets) : undefined;
  app.decorate('passcodeQuery', passcode ? `?passcode=${passcode.linkKey}` : '');
  if (passcode) requirePasscode(app, passcode, config, templates);
});

function requirePasscode(
  app: FastifyInstance,
  passcode: Passcode,
  config: Config,
  templates: Templates,
): void {
  const guesses = app.rate({ of: 'wrong passcodes', seconds: 300, perAddress: 120 });

  function isAdmitted(request: FastifyRequest): boolean {
    return PASS_COOKIE.tokensOf(request).some((token) => passcode.isToken(token));
  }

  /** Returns why not. A link's key cannot be guessed, so it works when the guesses are spent. */
  async function admit(reply: FastifyReply, given: string): Promise<Refusal | undefined> {
    const { request } = reply;
    if (isAdmitted(request)) return undefined;
    try {
      if (!passcode.isLinkKey(given)) await checkGuess(reply, given);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
    PASS_COOKIE.replace(reply, config, undefined, passcode.token);
    return undefined;
  }

  async function checkGuess(reply: FastifyReply, typed: string): Promise<void> {
    await guesses.check(reply.request, reply);
    if (passcode.isTypedAs(typed)) return;
    await guesses.spend(reply.request, reply);
    throw new Refusal('forbidden', WRONG);
  }

  function challenge(reply: FastifyReply): FastifyReply {
    return reply.code(401).header('www-authenticate', 'Cookie realm="Curfew Arcade"');
  }

  function ask(reply: FastifyReply, destination: Destination, problem?: string): FastifyReply {
    return sendHtml(
      reply,
      templates.render(passcodePage, { ...destination, isAdmitted: false, problem }),
    );
  }

  function turnAway(request: FastifyRequest, reply: FastifyReply): FastifyReply {
    // The page stays as it is, with whatever was typed into it.
    if (isHtmx(request)) {
      const toast = templates.render(passcodeToast, {});
      return sendHtml(challenge(reply).header('hx-push-url', 'false'), toast);
    }
    const here = localPath(request.url);
    // Its body has not been read, and nothing else may run first. So the browser brings it here.
    if (isBrowsersForm(request)) {
      return reply.redirect(
        `${PASSCODE_PATH}?${new URLSearchParams({ next: here, held: 'yes' })}`,
        307,
      );
    }
    const cameFrom = localPath(request.headers.referer);
    if (request.method === 'POST')
      return ask(challenge(reply), { next: cameFrom, held: undefined });
    const { referer, cookie } = request.headers;
    const isSentBack =
      referer && !cookie && (cameFrom === here || cameFrom.startsWith(PASSCODE_PATH));
    const problem = isSentBack && URL.parse(referer)?.host === request.host;
    return ask(
      challenge(reply),
      { next: here, held: undefined },
      problem ? COOKIES_BLOCKED : undefined,
    );
  }

  app.addHook('onRequest', async (request, reply) => {
    const { passcode: inLink } = request.query as { passcode?: unknown };
    if (inLink !== undefined && request.method !== 'POST') {
      // Right or wrong, it leaves the address before there is a page to be anyone's referrer.
      await admit(reply, String(inLink));
      return reply.header('cache-control', 'no-store').redirect(localPath(request.url), 303);
    }
    if (!isOpen(request) && !isAdmitted(request)) return turnAway(request, reply);
  });

  app.get(PASSCODE_PATH, (request, reply) => {
    const next = localPath(destinationQuery.parse(request.query).next);
    return isAdmitted(request) ? reply.redirect(next, 303) : ask(reply, { next, held: undefined });
  });

  const posting = { bodyLimit: MAX_HELD_BYTES, config: { makesNoGuest: true } };

  app.post(PASSCODE_PATH, posting, async (request, reply) => {
    const { passcode: typed, ...fields } = postedFields.parse(request.body);
    const destination = destinationOf(request, fields);
    if (!typed && !isAdmitted(request)) return ask(challenge(reply), destination);
    const refusal = await admit(reply, String(typed));
    if (refusal) return ask(reply.code(REFUSAL_STATUS[refusal.kind]), destination, refusal.message);
    if (!destination.held) return reply.goTo(destination.next);
    const model = { ...destination, isAdmitted: true, problem: undefined };
    return sendHtml(reply, templates.render(passcodePage, model));
  });
}

/** Scripts send the admin's password with each request, and the admin's own guard checks it. */
function isOpen({ headers, routeOptions: { url = '', config } }: FastifyRequest): boolean {
  const hasOwnCredential = config.sessionCookie && headers.authorization && url !== '/admin/login';
  return Boolean(hasOwnCredential) || OPEN_ROUTE.test(url);
}

function isBrowsersForm({ method, headers }: FastifyRequest): boolean {
  const isForm = headers['content-type']?.startsWith('application/x-www-form-urlencoded');
  return method === 'POST' && Boolean(isForm && headers.accept?.includes('text/html'));
}

function destinationOf(request: FastifyRequest, fields: z.infer<typeof postedFields>): Destination {
  const { next, held } = destinationQuery.parse(request.query);
  if (!held) return { next: localPath(next), held: undefined };
  // A password is never written into a page, so its form is filled in again.
  if ('password' in fields || 'current' in fields) {
    return { next: localPath(request.headers.referer), held: undefined };
  }
  return {
    next: localPath(next),
    held: Object.entries(fields).flatMap(([name, values]) =>
      [values].flat().map((value): [string, string] => [name, value]),
    ),
  };
}

/** Any address as one on this site, without a passcode. */
function localPath(address = '/'): string {
  const url = URL.parse(address, 'http://arcade.invalid');
  if (!url) return '/';
  if (url.searchParams.has('passcode')) url.searchParams.delete('passcode');
  return url.pathname.replace(/^[/\\]*/, '/') + url.search;
}
