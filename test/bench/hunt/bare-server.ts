import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { scratchFolder } from '../server.ts';

/** Starts bare-route.ts as a process of its own, which ends when this one does. */
export async function startBareServer(rowBytes: number, answerBytes: number) {
  const settings = [join(scratchFolder(), 'bare.db'), rowBytes, answerBytes].map(String);
  const child = fork(join(import.meta.dirname, 'bare-route.ts'), settings);
  const [origin] = await once(child, 'message');

  async function cpuMs(): Promise<number> {
    child.send('cpu');
    const [{ user, system }] = await once(child, 'message');
    return (user + system) / 1000;
  }

  return {
    origin: String(origin),
    async measure(work: () => Promise<unknown>) {
      const before = await cpuMs();
      const beganMs = performance.now();
      await work();
      return { seconds: (performance.now() - beganMs) / 1000, cpuMs: (await cpuMs()) - before };
    },
    stop: () => child.disconnect(),
  };
}
