import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build, type Metafile } from 'esbuild';
import { paths } from './server/paths.ts';

const PUBLIC_PATH = '/assets';
const ALREADY_COMPRESSED = /\.(woff2|png|jpg)$/;

/** Bundles what browsers load into hashed, compressed files, and lists them by source path. */
export async function buildAssets(): Promise<void> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: paths.root,
    entryPoints: [
      'static/css/*.css',
      'static/**/main.ts',
      'static/art/**/*.svg',
      'static/pictures/*',
    ],
    outdir: paths.assets,
    outbase: 'static',
    entryNames: '[dir]/[name]-[hash]',
    publicPath: PUBLIC_PATH,
    loader: { '.svg': 'copy', '.woff2': 'copy', '.png': 'copy', '.jpg': 'copy' },
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['chrome111', 'firefox115', 'safari16.4'],
    metafile: true,
    write: false,
  });
  await rm(paths.assets, { recursive: true, force: true });
  for (const { path, contents } of outputFiles) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, contents);
    if (ALREADY_COMPRESSED.test(path)) continue;
    await writeFile(`${path}.br`, brotliCompressSync(contents));
    await writeFile(`${path}.gz`, gzipSync(contents));
  }
  await writeFile(paths.assetManifest, JSON.stringify(manifestOf(metafile), null, 2));
}

function manifestOf({ outputs }: Metafile): Record<string, string> {
  return Object.fromEntries(
    Object.entries(outputs).map(([output, { entryPoint, inputs }]) => {
      const source = entryPoint ?? Object.keys(inputs).join();
      const file = relative(paths.assets, join(paths.root, output)).replaceAll('\\', '/');
      return [source.replace(/^static\/|^.*node_modules\//, ''), `${PUBLIC_PATH}/${file}`];
    }),
  );
}

export async function buildServer(): Promise<void> {
  await build({
    absWorkingDir: paths.root,
    entryPoints: ['server/cli.ts'],
    outdir: 'dist',
    bundle: true,
    // Keeps the entry's dynamic import a real one, so that the packages load after it has run.
    splitting: true,
    chunkNames: '[name]',
    packages: 'external',
    platform: 'node',
    target: 'node20',
    format: 'esm',
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await Promise.all([buildAssets(), buildServer()]);
}
