import type { FastifyReply, FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import type { Player } from '../../db/portal/players.ts';
import type { Config } from '../platform/config.ts';
import { newStamp, stampForms } from './stamps.ts';
import { type NoModel, type Template, type Templates, template } from './templates.ts';

interface Send {
  (template: Template<NoModel>): Promise<FastifyReply>;
  <Model extends object>(template: Template<Model>, model: NoInfer<Model>): Promise<FastifyReply>;
}

/** What a page may pass to the layout. */
const LAYOUT_DEFAULTS = {
  title: undefined,
  theme: undefined,
  preview: undefined,
  styles: [],
  scripts: [],
};

declare module 'fastify' {
  interface FastifyReply {
    /** Sends a template that wraps itself in the layout. */
    page: Send;
    /** Sends a partial for htmx to swap in. */
    fragment: Send;
    /** Sends the browser to another page, whether a plain form or htmx asked. */
    goTo(path: string): Promise<FastifyReply>;
  }
}

/** What every page and fragment knows of its request. */
interface RequestContext {
  player: Player | undefined;
  path: string | undefined;
  unlocked: readonly Announcement[];
  stamp: string;
}

/** An achievement that its player has yet to be told of. */
interface Announcement {
  game: string;
  id: string;
  title: string;
}

interface Options {
  config: Config;
  templates: Templates;
  achievements: { takeNews(playerId: number): readonly Announcement[] };
}

export const newToasts = template<Pick<RequestContext, 'unlocked'>>('portal/layout/new-toasts');
const onwardLink = template<{ to: string }>('portal/layout/onward');

/** What the layout needs, for a page whose request no plugin has read. */
export function anonymousPage(): RequestContext & typeof LAYOUT_DEFAULTS & { origin: string } {
  const stamp = newStamp(undefined);
  return { ...LAYOUT_DEFAULTS, player: undefined, path: '', unlocked: [], stamp, origin: '' };
}

export function isHtmx(request: FastifyRequest): boolean {
  return request.headers['hx-request'] !== undefined;
}

/** Every page and fragment carries the toasts of any achievements just unlocked. */
export const rendering = fp<Options>(async (app, { achievements, config, templates }) => {
  function contextOf({ player, url }: FastifyRequest): RequestContext {
    const unlocked = player ? achievements.takeNews(player.id) : [];
    return { player, path: url.split('?')[0], unlocked, stamp: newStamp(player) };
  }

  app.decorateReply(
    'page',
    async function (this: FastifyReply, template: Template<object>, model?: object) {
      const origin = config.publicUrl ?? `${this.request.protocol}://${this.request.host}`;
      const context = contextOf(this.request);
      const html = templates.render(template, { ...LAYOUT_DEFAULTS, ...context, origin, ...model });
      return sendHtml(this, stampForms(html, context.stamp));
    },
  );

  app.decorateReply(
    'fragment',
    async function (this: FastifyReply, template: Template<object>, model?: object) {
      const context = contextOf(this.request);
      const html = templates.render(template, { ...context, ...model });
      const toasts = context.unlocked.length > 0 ? templates.render(newToasts, context) : '';
      return sendHtml(this, stampForms(html, context.stamp) + toasts);
    },
  );

  app.decorateReply('goTo', async function (this: FastifyReply, path: string) {
    if (!isHtmx(this.request)) return this.redirect(path, 303);
    return sendHtml(this.header('hx-redirect', path), templates.render(onwardLink, { to: path }));
  });
});

export function sendHtml(reply: FastifyReply, html: string): FastifyReply {
  return reply
    .type('text/html; charset=utf-8')
    .headers({ 'cache-control': 'private, no-store', vary: 'HX-Request' })
    .send(html);
}
