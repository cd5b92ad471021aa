// Lets Node load the server's sources itself. Vitest would read every import through a getter,
// and tsx would name every closure as it is made. Either slows the simulations down.
import { readFile } from 'node:fs/promises';
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';
import { transform } from 'esbuild';

// Node loads this file again on a thread of its own, and there calls `load`.
if (isMainThread) register(import.meta.url);

export async function load(url, context, nextLoad) {
  if (!url.endsWith('.ts')) return nextLoad(url, context);
  const { code } = await transform(await readFile(new URL(url)), {
    loader: 'ts',
    target: `node${process.versions.node}`,
    sourcefile: url,
    sourcemap: 'inline',
    sourcesContent: false,
  });
  return { format: 'module', source: code, shortCircuit: true };
}
