// `npm run dev` restarts this file on every change: fresh assets, then the server from source.
import { buildAssets, buildPrinter } from '../../esbuild.config.ts';

await Promise.all([buildAssets(), buildPrinter()]);
await import('./cli.ts');
