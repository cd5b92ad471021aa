import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { request } from 'undici';
import { paths } from '../../server/platform/paths.ts';

export const COMMAND = join(paths.root, 'dist/cli.js');

const { scripts } = JSON.parse(readFileSync(paths.manifest, 'utf8'));
const NODE_FLAGS: string[] = scripts.start.match(/--\S+/g);

/** A folder that is removed when the benchmarks end. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'curfew-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The built portal as a process of its own, on loopback, with the flags of `npm start`. */
export async function startServer({ dataDir = scratchFolder(), env = {} } = {}) {
  const password = randomUUID();
  const admin = { authorization: `Basic ${btoa(`admin:${password}`)}` };
  const child = spawn(process.execPath, [...NODE_FLAGS, COMMAND], {
    env: { PORT: '0', DATA_DIR: dataDir, RATE_LIMIT: 'off', ADMIN_PASSWORD: password, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  const ended = once(child, 'exit');
  const [greeting] = await Promise.race([once(child.stdout, 'data'), ended]);
  const origin = String(greeting).match(/http\S+/)?.[0];
  if (!origin) throw new Error('The portal did not start');

  async function metrics(): Promise<Map<string, number>> {
    const { body } = await request(`${origin}/admin/metrics`, { headers: admin });
    const samples = (await body.text()).matchAll(/^([^#].*) (\S+)$/gm);
    return new Map([...samples].map(([, name, value]) => [name, Number(value)]));
  }

  return {
    origin,
    dataDir,
    pid: child.pid,
    /** Headers that make a request the admin's. */
    admin,
    metrics,
    /** What the portal spent while `work` ran. */
    async measure(work: () => Promise<unknown>) {
      const before = await metrics();
      const beganMs = performance.now();
      await work();
      const seconds = (performance.now() - beganMs) / 1000;
      const after = await metrics();
      const rise = (name: string) => after.get(name) - before.get(name);
      const buckets = [...after.keys()]
        .filter((name) => name.startsWith('curfew_tick_lateness_seconds_bucket'))
        .map((name) => ({
          topMs: 1000 * Number(name.match(/le="(.*?)"/)[1].replace('Inf', 'Infinity')),
          ticks: rise(name),
        }));
      /** The top of the histogram's bucket that holds this share of the ticks. */
      const latenessMs = (share: number) =>
        buckets.find(({ ticks }) => ticks >= share * buckets.at(-1).ticks).topMs;
      return {
        seconds,
        cpuMs: 1000 * rise('process_cpu_seconds_total'),
        arenaCpuMs: 1000 * rise('curfew_arena_cpu_seconds_total'),
        arenaMemoryMb: after.get('curfew_arena_resident_memory_bytes') / 2 ** 20,
        memoryMb: after.get('process_resident_memory_bytes') / 2 ** 20,
        heapMb: after.get('nodejs_heap_size_used_bytes') / 2 ** 20,
        latenessP99Ms: latenessMs(0.99),
        latenessWorstMs: latenessMs(1),
      };
    },
    async stop() {
      process.off('exit', kill);
      child.kill();
      await ended;
    },
  };
}
