import type { FastifyRequest } from 'fastify';
import type { Player } from '../../db/portal/players.ts';
import { randomToken } from '../platform/random.ts';

const STAMP = /^(\d{1,15})\.[\w-]{22}$/;
/** Templates escape all text, so only a real form matches. */
const POSTED_FORM = /(<form\b[^>]*\bmethod="post".*?)<\/form>/gs;

/** What a page puts on its forms. A script need send none. */
export interface Stamp {
  /** Different for every page that is sent, and known only to the browser that got it. */
  text: string;
  /** Whose page it was, unless it was a stranger's. */
  playerId: number | undefined;
}

export function newStamp(player: Player | undefined): string {
  return `${player?.id ?? 0}.${randomToken(16)}`;
}

/** Done to the finished HTML, so that no new form can go without. */
export function stampForms(html: string, stamp: string): string {
  return html.replace(POSTED_FORM, `$1<input type="hidden" name="stamp" value="${stamp}"></form>`);
}

/** A form has it as a field, and a link in its query. A page's scripts send it as a header. */
export function stampOf({ body, query, headers }: FastifyRequest): Stamp | undefined {
  const fields = (body ?? query) as { stamp?: unknown } | undefined;
  const match = String(fields?.stamp ?? headers['curfew-stamp']).match(STAMP);
  return match ? { text: match[0], playerId: Number(match[1]) || undefined } : undefined;
}
