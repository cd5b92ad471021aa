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
      ? atMost(cpu, run.cpuMsPerRoomSecond, 0.8 * PEER.cpuMs, 'ms')
      : reported(cpu, run.cpuMsPerRoomSecond, 'ms'),
    atMost(`${what}: down per player`, run.bytesPerPlayerSecond, PEER.bytes / 2, 'B/s'),
    atMost(`${what}: memory`, run.memoryMb, 150, 'MB'),
    atMost(`${what}: p99 tick lateness`, run.latenessP99Ms, TICK_MS, 'ms'),
    reported(`${what}: in play on average`, run.roomsInPlay, 'rooms'),
    reported(`${what}: each player sends`, run.messagesPerPlayerSecond, 'messages/s'),
    reported(`${what}: each player throws`, run.throwsPerPlayerMinute, 'pillows/min'),
  ];
}
