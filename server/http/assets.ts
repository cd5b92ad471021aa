import { readFileSync } from 'node:fs';
import fastifyStatic from '@fastify/static';
import fp from 'fastify-plugin';
import { paths } from '../platform/paths.ts';

/** Firefox holds a drawing to the policy that it was served with, which would block its `<style>`. */
const DRAWING_POLICY =
  "default-src 'self'; script-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";

/** Every file's name holds a hash of its contents, so browsers may keep it for good. */
export const assets = fp(async (app) => {
  await app.register(fastifyStatic, {
    root: paths.assets,
    prefix: '/assets/',
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
    index: false,
    dotfiles: 'ignore',
    setHeaders(reply, file) {
      if (/\.svg(\.br|\.gz)?$/.test(file)) reply.header('content-security-policy', DRAWING_POLICY);
    },
  });
});

interface AssetList {
  /** The hashed address of a file, given its path below static/ or its package's name. */
  asset(source: string): string;
  hasAsset(source: string): boolean;
}

/** What the last build made. */
export function readAssets(): AssetList {
  const urls: Record<string, string> = JSON.parse(readFileSync(paths.assetManifest, 'utf8'));
  return {
    asset(source) {
      const url = urls[source];
      if (!url) throw new Error(`The build made nothing from ${source}`);
      return url;
    },
    hasAsset: (source) => source in urls,
  };
}
