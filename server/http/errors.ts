import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import type { WebSocket } from 'ws';
import { type Fault, faultOf } from '../../db/faults.ts';
import { Refusal, type RefusalKind } from '../platform/refusal.ts';
import { isPeersFault } from '../platform/sockets.ts';
import { anonymousPage, isHtmx } from './rendering.ts';
import { type Templates, template } from './templates.ts';

export const REFUSAL_STATUS: Record<RefusalKind, number> = {
  invalid: 422,
  forbidden: 403,
  missing: 404,
  conflict: 409,
  'too-many': 429,
  unavailable: 503,
};

/** Fastify's own refusals, in a player's words. */
const FRAMEWORK_MESSAGES: Record<number, string> = {
  413: 'That was far too much text, so nothing was done. Go back and shorten it.',
  415: 'The arcade takes ordinary form posts only.',
};

const OUTAGES: Record<Fault | 'restarting', string> = {
  locked: 'The arcade cannot store anything just now, because its database is locked.',
  disk: 'The arcade cannot store anything just now, because its disk is full or failing.',
  restarting: 'The arcade is restarting, and should be back in a moment.',
};

interface ErrorPage {
  status: number;
  message: string;
  /** Whether loading the address again would only read. */
  isRepeatable: boolean;
  isSignedOut: boolean;
}

const errorPage = template<ErrorPage>('portal/errors/page');
const errorToast = template<{ message: string }>('portal/errors/toast');

interface Options {
  /** Hears of every error, so that it knows when the database has stopped taking writes. */
  backlog: { notice(error: unknown): void };
}

/** Turns whatever a route throws into a page or a toast that says what happened. */
export const errors = fp<Options>(async (app, { backlog }) => {
  app.addHook('onError', async (_request, _reply, error) => backlog.notice(error));

  app.setNotFoundHandler((_, reply) => explain(reply, 404, 'There is no page at this address.'));

  app.setErrorHandler((error: FastifyError, request, reply) => {
    const refusal = refusalFor(error);
    if (refusal) return explain(reply, REFUSAL_STATUS[refusal.kind], refusal.message);
    const status = error.statusCode ?? 500;
    if (status < 500) {
      const message = FRAMEWORK_MESSAGES[status] ?? 'The arcade could not read that request.';
      return explain(reply, status, message);
    }
    logFault(error, request);
    // The fault may be the database's, so the page must not look the player up again.
    request.player = undefined;
    return explain(reply, 500, 'Something broke on our side. Try again in a moment.');
  });
});

/** htmx gets a toast and no other swap, so that whatever the player had typed stays put. */
export function explain(
  reply: FastifyReply,
  status: number,
  message: string,
  { isSignedOut = false } = {},
): Promise<FastifyReply> {
  const { request } = reply.code(status);
  if (isHtmx(request)) {
    return reply.header('hx-push-url', 'false').fragment(errorToast, { message });
  }
  const isRepeatable = request.method === 'GET';
  return reply.page(errorPage, { status, message, isRepeatable, isSignedOut });
}

export function outage(cause: keyof typeof OUTAGES): Refusal {
  return new Refusal('unavailable', OUTAGES[cause]);
}

/** What to tell the player about an error, unless it is a bug. */
export function refusalFor(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  const fault = faultOf(error);
  return fault && outage(fault);
}

/** For an address so malformed that routing fails. Such a request passes through no plugin. */
export function refuseBadAddress(templates: Templates, reply: FastifyReply): void {
  const message = 'That address is garbled.';
  const page = {
    ...anonymousPage(),
    status: 400,
    message,
    isRepeatable: false,
    isSignedOut: false,
  };
  reply.code(page.status).type('text/html; charset=utf-8');
  reply.send(templates.render(errorPage, page));
}

export function dropFaultySocket(
  error: NodeJS.ErrnoException,
  socket: WebSocket,
  request: FastifyRequest,
): void {
  if (!isPeersFault(error)) logFault(error, request);
  socket.terminate();
}

/** Names the route by its pattern, since the address itself may be a secret. */
function logFault(error: Error, { log, method, routeOptions }: FastifyRequest): void {
  log.error(error, `${method} ${routeOptions.url ?? '(no route)'} failed`);
}

type ShowPage = (reply: FastifyReply, refused: RefusedForm) => Promise<FastifyReply>;
type ErrorHandler = (
  error: Error,
  request: FastifyRequest,
  reply: FastifyReply,
) => Promise<FastifyReply>;

/** What a page needs to show a refused form again. */
export interface RefusedForm {
  /** The path that the form posts to. */
  action: string | undefined;
  message: string;
  typed: object;
}

/**
 * A route's error handler that answers a refused plain post with its own page again, so that the
 * reason stands beside the form and nothing typed is lost.
 */
export function keepForm(showPage: ShowPage): ErrorHandler {
  return (error, request, reply) => {
    const refusal = refusalFor(error);
    if (!refusal || isHtmx(request)) throw error;
    const refused = {
      action: request.routeOptions.url,
      message: refusal.message,
      // A text/plain body arrives as one string, with no fields to keep.
      typed: typeof request.body === 'object' && request.body ? request.body : {},
    };
    return showPage(reply.code(REFUSAL_STATUS[refusal.kind]), refused);
  };
}
