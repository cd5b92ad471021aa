// `npm run dev` restarts this file on every change: fresh assets, then the server from source.
import { buildAssets } from '../../esbuild.config.ts';

await buildAssets();
await import('./cli.ts');
