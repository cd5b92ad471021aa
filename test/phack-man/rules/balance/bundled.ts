import { build } from 'esbuild';

/** A module of this folder, bundled: Vitest reads the autoplayer's imports through a getter, which is slow over millions of ticks. */
export async function bundled(file) {
  const { outputFiles } = await build({
    entryPoints: [`${import.meta.dirname}/${file}`],
    bundle: true,
    format: 'esm',
    write: false,
  });
  const code = Buffer.from(outputFiles[0].contents).toString('base64');
  return import(`data:text/javascript;base64,${code}`);
}
