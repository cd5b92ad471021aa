import type { FastifyReply, FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import type { Player } from '../../db/portal/players.ts';
import type { Services } from '../main/services.ts';
import type { Unlocked } from '../portal/achievements/achievements.ts';
import { newStamp, stampForms } from './stamps.ts';
import type { NoModel, Template } from './templates.ts';

interface Send {
  (template: Template<NoModel>): Promise<FastifyReply>;
  <Model extends object>(template: Template<Model>, model: NoInfer<Model>): Promise<FastifyReply>;
  (path: string, data?: object): Promise<FastifyReply>;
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

interface RequestContext {
  player: Player | undefined;
  path: string | undefined;
  unlocked: Unlocked[];
  stamp: string;
}

export function isHtmx(request: FastifyRequest): boolean {
  return request.headers['hx-request'] !== undefined;
}

/** Every page and fragment carries the toasts of any achievements just unlocked. */
export const rendering = fp<Services>(async (app, { achievements, config, templates }) => {
  function contextOf({ player, url }: FastifyRequest): RequestContext {
    const unlocked = player ? achievements.takeNews(player.id) : [];
    return { player, path: url.split('?')[0], unlocked, stamp: newStamp(player) };
  }

  function sendHtml(reply: FastifyReply, html: string): FastifyReply {
    // Given a string, Fastify would go through it for its length, and Node again to encode it.
    return reply
      .type('text/html; charset=utf-8')
      .headers({ 'cache-control': 'private, no-store', vary: 'HX-Request' })
      .send(Buffer.from(html));
  }

  app.decorateReply(
    'page',
    async function (this: FastifyReply, template: Template<object> | string, data?: object) {
      const origin = config.publicUrl ?? `${this.request.protocol}://${this.request.host}`;
      const context = contextOf(this.request);
      const html = templates.render(template, { ...LAYOUT_DEFAULTS, ...context, origin, ...data });
      return sendHtml(this, stampForms(html, context.stamp));
    },
  );

  app.decorateReply(
    'fragment',
    async function (this: FastifyReply, template: Template<object> | string, data?: object) {
      const context = contextOf(this.request);
      const html = templates.render(template, { ...context, ...data });
      const toasts =
        context.unlocked.length > 0 ? templates.render('portal/layout/new-toasts', context) : '';
      return sendHtml(this, stampForms(html, context.stamp) + toasts);
    },
  );

  app.decorateReply('goTo', async function (this: FastifyReply, path: string) {
    if (!isHtmx(this.request)) return this.redirect(path, 303);
    return sendHtml(
      this.header('hx-redirect', path),
      templates.render('portal/layout/onward', { to: path }),
    );
  });
});
