/** What a browser needs to install the arcade, and to open it with no connection. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import compress from '@fastify/compress';
import type { FastifyInstance } from 'fastify';
import { readAssets } from '../http/assets.ts';
import { template } from '../http/templates.ts';
import { paths } from '../platform/paths.ts';
import type { Portal } from './portal.ts';

const NIGHT = '#0c0e24';
const OFFLINE_PATH = '/offline';

const offlinePage = template<{ styles: string; script: string; fonts: string[] }>(
  'portal/offline/page',
);

export async function appRoutes(app: FastifyInstance, portal: Portal): Promise<void> {
  await app.register(manifestRoutes, portal);
  await app.register(offlineRoutes, portal);
}

async function manifestRoutes(app: FastifyInstance, { catalogue }: Portal): Promise<void> {
  const { asset } = readAssets();
  const manifest = {
    id: '/',
    name: 'Curfew Arcade',
    short_name: 'Curfew',
    description: 'Browser games that happen after bedtime.',
    start_url: '/',
    display: 'fullscreen',
    background_color: NIGHT,
    theme_color: NIGHT,
    icons: [192, 512].map((px) => ({
      src: asset(`portal/art/brand/icon-${px}.png`),
      sizes: `${px}x${px}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
    shortcuts: [
      ...catalogue.listings.map(({ id, title }) => ({ name: title, url: `/${id}` })),
      { name: 'Join a room', url: catalogue.rooms.joinPath },
    ],
  };

  app.get('/manifest.webmanifest', (_, reply) =>
    reply.type('application/manifest+json').send(manifest),
  );

  app.get('/favicon.ico', (_, reply) => reply.redirect(asset('portal/art/brand/icon-192.png')));
}

async function offlineRoutes(app: FastifyInstance, { templates }: Portal): Promise<void> {
  const { asset } = readAssets();
  const styles = asset('portal/site.css');
  const script = asset('portal/offline/main.ts');
  const fonts = ['fraunces', 'nunito'].map((face) =>
    asset(`@fontsource-variable/${face}/files/${face}-latin-wght-normal.woff2`),
  );
  // Rendered before there is any request, so the one page that browsers keep can name no player.
  const html = templates.render(offlinePage, { styles, script, fonts });
  const release = {
    id: createHash('sha256').update(readFileSync(paths.assetManifest)).update(html).digest('hex'),
    offlinePath: OFFLINE_PATH,
    offlineAssets: [styles, script, ...fonts],
  };
  // A browser installs a worker afresh whenever its text changes, as this does with each release.
  const built = join(paths.assets, asset('portal/service-worker/main.ts').replace('/assets/', ''));
  const worker = `const RELEASE=${JSON.stringify(release)};${readFileSync(built, 'utf8')}`;

  // Both are part of a first visit's weight.
  await app.register(compress, { globalDecompression: false, threshold: 1 });

  app.get(OFFLINE_PATH, (_, reply) =>
    reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache').send(html),
  );

  // Not among the assets, because a worker serves only the addresses below its own.
  app.get('/service-worker.js', (_, reply) =>
    reply.type('text/javascript; charset=utf-8').header('cache-control', 'no-cache').send(worker),
  );
}
