import { once } from 'node:events';
import type { Socket } from 'node:net';
import { request } from 'undici';
import WebSocket from 'ws';
import { TICK_MS, ticksIn } from '../../../server/arena/protocol/arena-game.ts';
import { ByteReader, ByteWriter } from '../../../server/arena/protocol/bytes.ts';
import {
  decodeFrame,
  encodeInputs,
  encodePing,
  MESSAGE,
} from '../../../server/arena/protocol/messages.ts';
import { InputBatcher } from '../../../server/arena/protocol/send-policy.ts';
import { SOLO_PATIENCE } from '../../../server/arena/protocol/silence.ts';
import { IDLE, type Input } from '../../../server/games/phack-man/rules/model/input.ts';
import type { View } from '../../../server/games/phack-man/rules/model/view.ts';
import { phackManWire } from '../../../server/games/phack-man/rules/wire/codec.ts';
import { urgencyOf } from '../../../static/phack-man/input.ts';
import { gatewards } from '../../phack-man/rules/rampage.ts';
import type { StagedRun } from './staging.ts';

const PING_EVERY = ticksIn(SOLO_PATIENCE.beatMs / 1000);
const out = new ByteWriter(1024);

/** Running totals over all the runs. */
export interface Tally {
  /** The server's ticks in which time ran and the Crucible was being carried. */
  ticks: number;
  /** TCP payload, so websocket headers and pings count. */
  bytesDown: number;
}

/** Opens a staged run, and carries the Crucible until the run is over. */
export async function carry(origin: string, run: StagedRun, tally: Tally): Promise<void> {
  const headers = { cookie: run.cookie };
  const socket = new WebSocket(`${origin}${run.path}/socket`, { headers });
  const readView = phackManWire.viewReader();
  const batcher = new InputBatcher<Input>((batch) =>
    socket.send(encodeInputs(batch, phackManWire, out)),
  );
  const steer = gatewards(run.state);
  let wire: Socket;
  let last: { tick: number; view: View; bytesRead: number } | undefined;

  socket.once('upgrade', (response) => {
    wire = response.socket;
  });
  socket.on('message', (data: Buffer) => {
    const bytes = new ByteReader(data);
    if (bytes.u8() !== MESSAGE.frame) return;
    const { tick, view } = decodeFrame(bytes, readView);
    if (last?.view.phase === 'playing') tally.ticks += tick - last.tick;
    tally.bytesDown += wire.bytesRead - (last?.bytesRead ?? 0);
    last = { tick, view, bytesRead: wire.bytesRead };
  });
  const closed = once(socket, 'close');
  await once(socket, 'open');
  const { body } = await request(`${origin}${run.path}/resume`, { method: 'POST', headers });
  await body.dump();

  let previous: Input = IDLE;
  let ticks = 0;
  let dueAtMs = performance.now();
  const timer = setInterval(() => {
    for (; dueAtMs <= performance.now(); dueAtMs += TICK_MS) {
      if (last?.view.phase !== 'playing') continue;
      if (++ticks % PING_EVERY === 0) socket.send(encodePing({ kind: 'ping', stamp: ticks }, out));
      const input = { ...IDLE, ...steer({ crew: [last.view.me] }) };
      batcher.offer(input, urgencyOf(input, previous, false));
      previous = input;
    }
  }, TICK_MS / 2);
  await closed;
  clearInterval(timer);
}
