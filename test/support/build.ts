import { buildAssets, buildServer } from '../../esbuild.config.ts';

export async function setup() {
  await Promise.all([buildAssets(), buildServer()]);
}
