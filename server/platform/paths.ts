import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// Named in package.json's `imports`, so it is found from this file and from its bundle alike.
const manifest = createRequire(import.meta.url).resolve('#manifest');
const root = dirname(manifest);

/** Where the package keeps the files that it reads at run time. */
export const paths = {
  root,
  manifest,
  views: join(root, 'views'),
  static: join(root, 'static'),
  games: join(root, 'server/games'),
  migrations: join(root, 'migrations'),
  assets: join(root, 'dist/assets'),
  assetManifest: join(root, 'dist/assets.json'),
};
