/*
 * The entry of an arena process, which the portal forks. It finds a game's arena module by the
 * game's id, and loads no Fastify, SQLite or templates.
 */
import type { ArenaModule } from '../arena/module.ts';
import { dieWithParent, STOP_SIGNALS, serveParent } from '../arena/process-link.ts';

/** esbuild bundles every file that this pattern matches, so a new game is listed nowhere here. */
function loadModule(game: string): Promise<ArenaModule> {
  return import(`../games/${game}/arena.ts`);
}

// Leaving now would lose the last checkpoints. The portal says when to stop.
for (const signal of STOP_SIGNALS) process.on(signal, () => {});

dieWithParent();
serveParent(loadModule);
