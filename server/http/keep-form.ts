import type { FastifyReply, FastifyRequest } from 'fastify';
import { REFUSAL_STATUS } from './errors.ts';
import { refusalFor } from './outage.ts';
import { isHtmx } from './rendering.ts';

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
  typed: unknown;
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
      typed: request.body ?? {},
    };
    return showPage(reply.code(REFUSAL_STATUS[refusal.kind]), refused);
  };
}
