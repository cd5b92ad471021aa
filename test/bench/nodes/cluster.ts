import { spawn } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { on, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { ArenaNode } from '../../../server/arena/nodes/node.ts';
import { BEAT_MS } from '../../../server/arena/nodes/redis.ts';
import { systemClock } from '../../../server/platform/clock.ts';
import { createLogger } from '../../../server/platform/log.ts';
import { paths } from '../../../server/platform/paths.ts';
import { freePort } from '../../support/nginx.ts';
import { scratchFolder } from '../server.ts';

/** A real Redis, and nodes in this process that pass for the built ones but play `module`. */
export async function startCluster(nodeCount: number, module) {
  const port = await freePort();
  const args = ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '', '--dir', scratchFolder()];
  const child = spawn('redis-server', args, { stdio: ['ignore', 'pipe', 'inherit'] });
  process.once('exit', () => child.kill('SIGKILL'));
  await once(child, 'spawn');
  for await (const [text] of on(child.stdout, 'data')) if (/ready to accept/i.test(text)) break;

  const cluster = { redisUrl: `redis://127.0.0.1:${port}`, secret: randomUUID() };
  const built = readFileSync(join(paths.root, 'dist/arena-node.js'));
  const options = {
    cluster,
    release: createHash('sha256').update(built).digest('hex'),
    clock: systemClock,
    log: createLogger(systemClock, console.error),
    beatMs: BEAT_MS,
    port: 0,
    host: '127.0.0.1',
    url: undefined,
    loadModule: async () => module,
  };
  const nodes = Array.from({ length: nodeCount }, () => new ArenaNode(options));
  await Promise.all(nodes.map((node) => node.start()));
  const client = new Redis(cluster.redisUrl);

  return {
    env: { REDIS_URL: cluster.redisUrl, ARENA_SECRET: cluster.secret },
    /** Redis's own totals. */
    async usage() {
      const info = await client.info();
      const field = (name: string) => Number(info.match(new RegExp(`^${name}:(.+)`, 'm'))[1]);
      return {
        cpuMs: 1000 * (field('used_cpu_user') + field('used_cpu_sys')),
        bytes: field('total_net_input_bytes') + field('total_net_output_bytes'),
        peakMb: field('used_memory_peak') / 2 ** 20,
      };
    },
    async stop() {
      await Promise.all(nodes.map((node) => node.stop()));
      client.disconnect();
      child.kill();
    },
  };
}
