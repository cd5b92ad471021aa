import { EventEmitter } from 'node:events';
import { vi } from 'vitest';
import { Arena } from '../../server/arena/arena.ts';
import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import { ByteReader, ByteWriter } from '../../server/arena/protocol/bytes.ts';
import { decodeFrame, encodeInputs, MESSAGE } from '../../server/arena/protocol/messages.ts';
import { RIVAL_PATIENCE } from '../../server/arena/protocol/silence.ts';
import { Ticker } from '../../server/arena/ticker.ts';
import { manualClock } from '../support/clock.ts';

/** The smallest arena game: each seat walks along a line and sees only its own place. */
const walkers = {
  step(state, inputs) {
    for (const { seat, input } of inputs) state.places[seat] += input;
  },
  viewFor: (state, viewer) => (viewer === 'onlooker' ? -1 : state.places[viewer]),
  result: (state) => state.result,
};

export const walkersWire = {
  version: 7,
  inputBytes: 1,
  writeInput: (input, out) => out.i8(input),
  readInput: (bytes) => Math.sign(bytes.i8()),
  viewWriter: () => (view, out) => out.i16(view),
  viewReader: () => (bytes) => bytes.i16(),
};

/** The server's end of a socket, which keeps what it is sent. */
export class FakeSocket extends EventEmitter {
  bufferedAmount = 0;
  sent = [];
  closedWith = undefined;
  ping = vi.fn();
  terminate = vi.fn(() => this.emit('close'));

  send(data) {
    this.sent.push(data);
  }

  close(code) {
    this.closedWith = code;
  }

  walk(first, inputs) {
    this.emit('message', encodeInputs({ first, inputs }, walkersWire, new ByteWriter(99)), true);
  }

  received(kind) {
    return this.sent.map((data) => new ByteReader(data)).filter((bytes) => bytes.u8() === kind);
  }

  get frames() {
    return this.received(MESSAGE.frame).map((bytes) =>
      decodeFrame(bytes, walkersWire.viewReader()),
    );
  }
}

export function openArena({ places = [0, 0], bots = new Map() } = {}) {
  const clock = manualClock();
  const events = {
    finished: vi.fn(),
    failed: vi.fn(),
    arrived: vi.fn(),
    dropped: vi.fn(),
    ticked: vi.fn(),
  };
  const ticker = new Ticker(clock);
  const state = { places };
  const arena = new Arena({
    game: walkers,
    wire: walkersWire,
    state,
    bots,
    patience: RIVAL_PATIENCE,
    ticker,
    clock,
    events,
  });
  const join = (viewer) => {
    const socket = new FakeSocket();
    arena.connect(viewer, socket);
    return socket;
  };
  return { arena, clock, events, join, run: (ticks) => clock.advance(ticks * TICK_MS) };
}
