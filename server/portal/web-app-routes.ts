import type { FastifyInstance } from 'fastify';
import { readAssets } from '../http/assets.ts';
import { themeSheet } from './game-view.ts';
import type { Portal } from './portal.ts';

const NIGHT = '#0c0e24';

/** What a browser asks for to put the arcade in a tab or on a home screen. */
export async function webAppRoutes(app: FastifyInstance, { catalogue }: Portal): Promise<void> {
  const { asset } = readAssets();
  const manifest = {
    name: 'Curfew Arcade',
    short_name: 'Curfew',
    description: 'Browser games that happen after bedtime.',
    start_url: '/',
    display: 'standalone',
    background_color: NIGHT,
    theme_color: NIGHT,
    icons: [192, 512].map((px) => ({
      src: asset(`portal/art/brand/icon-${px}.png`),
      sizes: `${px}x${px}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  };

  app.get('/manifest.webmanifest', (_, reply) =>
    reply.type('application/manifest+json').send(manifest),
  );

  const themes = themeSheet(catalogue.listings);
  app.get(themes.path, (_, reply) =>
    reply
      .type('text/css; charset=utf-8')
      .header('cache-control', 'public, max-age=31536000, immutable')
      .send(themes.css),
  );

  app.get('/favicon.ico', (_, reply) => reply.redirect(asset('portal/art/brand/icon-192.png')));
}
