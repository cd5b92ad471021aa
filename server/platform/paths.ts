import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// This file and its bundle in dist both sit one folder below the package.
const root = fileURLToPath(new URL('..', import.meta.url));

/** Where the package keeps the files that it reads at run time. */
export const paths = {
  root,
  manifest: join(root, 'package.json'),
  views: join(root, 'views'),
  art: join(root, 'static/art'),
  huntContent: join(root, 'server/games/hunt/content'),
  migrations: join(root, 'migrations'),
  assets: join(root, 'dist/assets'),
  assetManifest: join(root, 'dist/assets.json'),
};
