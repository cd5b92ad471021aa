import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build, type Metafile } from 'esbuild';
import { create } from 'fontkit';
import { FONTS, FONTS_FOLDER, WIDTHS_FILE } from './server/games/hunt/photos/fonts.ts';
import { paths } from './server/platform/paths.ts';

const PUBLIC_PATH = '/assets';
/** As the README states. Chrome's is set by `mask-composite`, and Firefox's by `:has()`. */
const BROWSER_FLOOR = ['chrome120', 'firefox121', 'safari16.4', 'ios16.4'];
const ALREADY_COMPRESSED = /\.(woff2|png|jpg)$/;
/** Below static/: a feature's top stylesheets, its art, and every main.ts. */
const ENTRY_POINT = /^[^/]+\/([^/]+\.css|art\/.+\.\w+|(.+\/)?main\.ts)$/;
const FOR_NODE = {
  absWorkingDir: paths.root,
  outdir: 'dist',
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node20.20',
  format: 'esm',
} as const;

/**
 * Bundles what browsers load into hashed, compressed files, and lists them by source path.
 * Earlier builds' files stay as they are, since a running portal may be serving them.
 */
export async function buildAssets(): Promise<void> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: paths.root,
    entryPoints: await entryPoints(),
    outdir: paths.assets,
    outbase: 'static',
    entryNames: '[dir]/[name]-[hash]',
    publicPath: PUBLIC_PATH,
    loader: { '.svg': 'copy', '.woff2': 'copy', '.png': 'copy', '.jpg': 'copy' },
    bundle: true,
    minify: true,
    format: 'esm',
    target: BROWSER_FLOOR,
    metafile: true,
    write: false,
  });
  for (const { path, contents } of outputFiles) {
    if (existsSync(path)) continue;
    await mkdir(dirname(path), { recursive: true });
    if (!ALREADY_COMPRESSED.test(path)) {
      await writeWhole(`${path}.br`, brotliCompressSync(contents));
      await writeWhole(`${path}.gz`, gzipSync(contents));
    }
    await writeWhole(path, contents);
  }
  await writeWhole(paths.assetManifest, JSON.stringify(manifestOf(metafile), null, 2));
  await packageOnly(new Set(outputFiles.map(({ path }) => path)));
}

async function entryPoints(): Promise<string[]> {
  return (await readdir(paths.static, { recursive: true }))
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => ENTRY_POINT.test(file))
    .map((file) => `static/${file}`);
}

/** A reader finds the old file or the new one, and never a part. */
async function writeWhole(path: string, contents: string | Uint8Array): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  await writeFile(partial, contents);
  await rename(partial, path);
}

/** Keeps earlier builds' files out of `npm pack`. */
async function packageOnly(current: Set<string>): Promise<void> {
  const stale = (await readdir(paths.assets, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) => !current.has(path.replace(/\.(br|gz)$/, '')))
    .map((path) => `/${relative(paths.assets, path).replaceAll('\\', '/')}\n`);
  await writeWhole(join(paths.assets, '.npmignore'), stale.join(''));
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
  const [{ metafile }] = await Promise.all([
    // Splitting keeps the entry's dynamic import a real one, so that a backup does not load the portal.
    build({
      ...FOR_NODE,
      entryPoints: ['server/main/cli.ts'],
      splitting: true,
      metafile: true,
    }),
    // One file, so that a later build cannot change the games under a running process.
    build({ ...FOR_NODE, entryPoints: ['server/main/arena-process.ts'] }),
    build({ ...FOR_NODE, entryPoints: ['server/main/arena-node.ts'] }),
    build({ ...FOR_NODE, entryPoints: ['server/games/hunt/editor/check-worker.ts'] }),
    buildPrinter(),
  ]);
  // A running portal loaded its chunks as it started, so those of earlier builds can go.
  for (const name of await readdir(join(paths.root, 'dist'))) {
    const isStale = /-\w{8}\.js$/.test(name) && !(`dist/${name}` in metafile.outputs);
    if (isStale) await rm(join(paths.root, 'dist', name));
  }
}

/** The process that draws postcards is started for each, so even `npm run dev` runs it built. */
export async function buildPrinter(): Promise<void> {
  await build({ ...FOR_NODE, entryPoints: ['server/games/hunt/photos/draw-process.ts'] });
  await copyFonts();
}

/** The package holds one weight of each postcard font, with its licence, and no font parser. */
async function copyFonts(): Promise<void> {
  const read = (file: string): Promise<Buffer> => readFile(join(paths.root, 'node_modules', file));
  const widths: Record<string, Record<string, number>> = {};
  await mkdir(FONTS_FOLDER, { recursive: true });
  for (const { family, file, licence } of Object.values(FONTS)) {
    const contents = await read(file);
    await writeWhole(join(FONTS_FOLDER, `${family}.ttf`), contents);
    await writeWhole(join(FONTS_FOLDER, `${family} licence.txt`), await read(licence));
    const font = create(contents);
    if ('fonts' in font) throw new Error(`${file} holds more than one font`);
    widths[family] = Object.fromEntries(
      font.characterSet
        .filter((point) => font.hasGlyphForCodePoint(point))
        .map((point) => [
          String.fromCodePoint(point),
          font.glyphForCodePoint(point).advanceWidth / font.unitsPerEm,
        ]),
    );
  }
  await writeWhole(WIDTHS_FILE, JSON.stringify(widths));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await Promise.all([buildAssets(), buildServer()]);
}
