import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { extname } from 'node:path';
import type { Nodes } from '../arena/link.ts';
import { BEAT_MS, type ClusterOptions } from '../arena/nodes/redis.ts';
import { RedisNodes } from '../arena/nodes/redis-nodes.ts';
import { STOP_SIGNALS } from '../arena/process-link.ts';
import { napThread } from '../arena/ticker.ts';
import { systemClock } from '../platform/clock.ts';
import { type Cluster, type Config, isHttps, type NodeConfig } from '../platform/config.ts';
import { createLogger } from '../platform/log.ts';
import { explainListenFailure } from './listening.ts';

/* Starts either end of the Redis link. Nothing loads this file unless REDIS_URL is set. */

/** Beside this file, in the sources and in the build alike. */
const NODE_CODE = new URL(`arena-node${extname(import.meta.url)}`, import.meta.url);

function optionsFor(cluster: Cluster): ClusterOptions & { log: ReturnType<typeof createLogger> } {
  return {
    cluster,
    release: createHash('sha256').update(readFileSync(NODE_CODE)).digest('hex'),
    clock: systemClock,
    log: createLogger(systemClock, console.error),
    beatMs: BEAT_MS,
  };
}

export function reachNodes(cluster: Cluster, config: Config): Nodes {
  const portal = `${hostname()}:${config.dataDir}`;
  return new RedisNodes({ ...optionsFor(cluster), isSecure: isHttps(config), portal });
}

/** Runs a node until the process is told to stop. */
export async function serveArenas(config: NodeConfig): Promise<void> {
  const options = optionsFor(config.cluster);
  const { createNode }: typeof import('./arena-node.ts') = await import(NODE_CODE.href);
  const node = createNode({ ...config, ...options, nap: napThread });
  const origin = await node.start().catch((error) => {
    throw explainListenFailure(error, config);
  });

  // Node's own report would print the error's fields, which the log promises to leave out.
  process.on('uncaughtException', (error) => {
    options.log.fatal(error, 'The node failed');
    process.exit(1);
  });
  async function stop(): Promise<void> {
    const isDelivered = await node.stop();
    if (!isDelivered) options.log.warn('The last checkpoints and results could not be sent');
    process.exit(isDelivered ? 0 : 1);
  }
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  console.log(`An arena node is listening at ${origin}`);
}
