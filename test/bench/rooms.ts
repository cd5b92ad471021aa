import { setTimeout as sleep } from 'node:timers/promises';
import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import { atMost, type Row, reported } from './bench.ts';
import { Load } from './rooms/load.ts';
import { startServer } from './server.ts';

const ROOMS = 100;
const MEASURED_MS = 15_000;

/** A Colyseus room of four moving players. Its CPU depends on the machine, so it must be given. */
const PEER = { cpuMs: Number(process.env.PEER_CPU_MS), bytes: 2660 };

export default async function rooms(): Promise<Row[]> {
  const server = await startServer();
  const load = new Load(server);
  await load.growTo(ROOMS);
  const run = await load.measure(() => sleep(MEASURED_MS));
  await load.stop();
  await server.stop();

  const what = `Lights Out, ${ROOMS} rooms of four`;
  const cpu = `${what}: CPU per room-second`;
  return [
    PEER.cpuMs
      ? atMost(cpu, run.cpuMsPerRoomSecond, 0.75 * PEER.cpuMs, 'ms')
      : reported(cpu, run.cpuMsPerRoomSecond, 'ms'),
    reported(`${what}: the arena process’s share`, (100 * run.arenaCpuMs) / run.cpuMs, '%'),
    atMost(`${what}: down per player`, run.bytesPerPlayerSecond, 0.4 * PEER.bytes, 'B/s'),
    atMost(`${what}: memory of the arena process`, run.arenaMemoryMb, 130, 'MB'),
    reported(`${what}: memory of the portal`, run.memoryMb - run.arenaMemoryMb, 'MB'),
    atMost(`${what}: memory in all`, run.memoryMb, 220, 'MB'),
    atMost(`${what}: p99 tick lateness`, run.latenessP99Ms, TICK_MS, 'ms'),
    reported(`${what}: in play on average`, run.roomsInPlay, 'rooms'),
    reported(`${what}: each player sends`, run.messagesPerPlayerSecond, 'messages/s'),
    reported(`${what}: each player throws`, run.throwsPerPlayerMinute, 'pillows/min'),
  ];
}
