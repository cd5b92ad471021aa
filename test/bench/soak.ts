import { setTimeout as sleep } from 'node:timers/promises';
import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import { atMost, median, type Row, reported } from './bench.ts';
import { Load } from './rooms/load.ts';
import { startServer } from './server.ts';

const ROOMS = 50;
const MINUTES = 10;
const REPLACE_EVERY_MS = 1000;
/** An empty room is kept for two minutes, so the count of rooms is only level after that. */
const SETTLED = { from: 4, to: 7 };
const ALLOWED_RISE = 1.05;

export default async function soak(): Promise<Row[]> {
  const server = await startServer();
  const load = new Load(server);
  await load.growTo(ROOMS);
  let replaced = 0;

  async function churnForAMinute(): Promise<void> {
    for (const endMs = performance.now() + 60_000; performance.now() < endMs; replaced++) {
      await Promise.all([load.replaceOldest(), sleep(REPLACE_EVERY_MS)]);
    }
  }

  const minutes: Awaited<ReturnType<Load['measure']>>[] = [];
  while (minutes.length < MINUTES) minutes.push(await load.measure(churnForAMinute));
  await load.stop();
  await server.stop();

  const memory = minutes.map(({ memoryMb }) => Math.round(memoryMb));
  const arenas = minutes.map(({ arenaMemoryMb }) => Math.round(arenaMemoryMb));
  const heap = minutes.map(({ heapMb }) => Math.round(heapMb));
  const limitMb = ALLOWED_RISE * median(memory.slice(SETTLED.from, SETTLED.to));
  const latenessMs = Math.max(...minutes.map(({ latenessP99Ms }) => latenessP99Ms));
  return [
    reported(`Soak, ${ROOMS} rooms at a time: opened and left`, replaced, 'rooms'),
    { what: 'Soak: memory, minute by minute', figure: `${memory.join(', ')} MB` },
    { what: 'Soak: the arena process’s part of it', figure: `${arenas.join(', ')} MB` },
    { what: 'Soak: heap, minute by minute', figure: `${heap.join(', ')} MB` },
    atMost('Soak: memory in the last minutes', median(memory.slice(SETTLED.to)), limitMb, 'MB'),
    atMost('Soak: p99 tick lateness in the worst minute', latenessMs, TICK_MS, 'ms'),
  ];
}
