import { readFileSync } from 'node:fs';
import { paths } from '../platform/paths.ts';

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
