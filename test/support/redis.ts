import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import which from 'which';
import { freePort } from './nginx.ts';
import { scratchFolder } from './portal.ts';

const redisPath = process.env.REDIS_SERVER ?? which.sync('redis-server', { nothrow: true });

/** For `describe.skipIf`. Under CI nothing is skipped, so a missing Redis is a failure. */
export const lacksRedis = !redisPath && !process.env.CI;

export const ARENA_SECRET = 'a secret that is only for these tests';

/** A Redis on loopback that stores nothing, until the test ends. `env` is for a portal or a node. */
export async function startRedis(flags = []) {
  if (!redisPath) throw new Error('redis-server is not installed');
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const args = ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '', '--dir', scratchFolder()];
  let child = null;
  let ended = null;

  async function start() {
    child = spawn(redisPath, [...args, ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
    ended = once(child, 'close');
    let output = '';
    await new Promise((resolve, reject) => {
      child.stdout.on('data', (text) => {
        output += text;
        if (/ready to accept connections/i.test(output)) resolve();
      });
      ended.then(() => reject(new Error(`Redis did not start: ${output}`)), reject);
    });
  }

  async function kill(signal = 'SIGKILL') {
    child.kill(signal);
    await ended;
  }

  onTestFinished(() => kill());
  await start();
  return {
    url,
    port,
    env: { REDIS_URL: url, ARENA_SECRET },
    kill,
    /** Kills it if it is running, and starts it again on the same port, empty. */
    restart: () => kill().then(start),
    freeze: () => void child.kill('SIGSTOP'),
    thaw: () => void child.kill('SIGCONT'),
  };
}
