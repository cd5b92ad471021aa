import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_TICKS_BEHIND, MAX_UNSENT_BYTES } from '../../server/arena/connection.ts';
import { ByteWriter } from '../../server/arena/protocol/bytes.ts';
import {
  CLOSE,
  decodeGreeting,
  decodePingStamp,
  encodePing,
  MESSAGE,
  PROTOCOL_VERSION,
} from '../../server/arena/protocol/messages.ts';
import { openArena } from './walkers.ts';

test('a socket is greeted with the versions and its seat, then shown the stored state', () => {
  const { join, run } = openArena({ places: [5, 40] });
  const socket = join(1);
  run(3);
  expect(socket.received(MESSAGE.greeting).map(decodeGreeting)).toEqual([
    { protocolVersion: PROTOCOL_VERSION, gameVersion: 7, viewer: 1 },
  ]);
  expect(socket.frames).toMatchObject([{ lastInput: 0, view: 40 }]);
});

test('nothing moves until a seat connects, whoever is watching', () => {
  const { events, join, run } = openArena();
  join('onlooker');
  run(60);
  expect(events.ticked).not.toHaveBeenCalled();
  join(0);
  run(3);
  expect(events.ticked).toHaveBeenCalledTimes(3);
});

test('frames come 20 times a second and name the last input that they include', () => {
  const { join, run } = openArena();
  const socket = join(0);
  for (let number = 1; number <= 60; number += 4) {
    socket.walk(number, [1, 1, 1, 1]);
    run(4);
  }
  expect(socket.frames).toHaveLength(20);
  for (const frame of socket.frames) expect(frame.view).toBe(frame.lastInput);
});

test('nothing is sent while nothing changes, but an acknowledgement alone is news', () => {
  const { join, run } = openArena();
  const socket = join(0);
  run(120);
  socket.walk(1, [0]);
  run(120);
  expect(socket.frames.map(({ lastInput }) => lastInput)).toEqual([0, 1]);
});

test('onlookers get their own view, share the arena and move nobody', () => {
  const { arena, events, join, run } = openArena();
  const onlookers = [join('onlooker'), join('onlooker')];
  onlookers[0].walk(1, [1, 1]);
  arena.disconnect(1);
  run(6);
  onlookers[0].emit('close');
  for (const socket of onlookers) expect(socket.frames).toMatchObject([{ view: -1 }]);
  expect(arena.state.places).toEqual([0, 0]);
  expect(events.arrived).not.toHaveBeenCalled();
  expect(events.dropped).not.toHaveBeenCalled();
});

test("a seat's newest socket replaces the old by speaking, and that can neither steer nor drop it", () => {
  const { arena, events, join, run } = openArena();
  const old = join(0);
  const newest = join(0);
  expect(old.closedWith).toBeUndefined();
  newest.walk(1, [1]);
  old.walk(1, [-1, -1]);
  old.emit('close');
  run(6);
  expect(old.closedWith).toBe(CLOSE.replaced);
  expect(arena.state.places[0]).toBe(1);
  expect(events.arrived).toHaveBeenCalledTimes(2);
  expect(events.dropped).not.toHaveBeenCalled();
});

test("a bot steers its seat once a tick from that seat's view, beside a player on a socket", () => {
  const walksToTen = { act: (look) => (look() < 10 ? 1 : undefined) };
  const { arena, join, run } = openArena({ places: [50, 4], bots: new Map([[1, walksToTen]]) });
  join(0).walk(1, [1, 1]);
  run(3);
  expect(arena.state.places).toEqual([52, 7]);
  run(20);
  expect(arena.state.places).toEqual([52, 10]);
});

test('a dropped player stands still, and can come back', () => {
  const { arena, events, join, run } = openArena();
  const socket = join(1);
  socket.walk(1, [1, 1, 1]);
  socket.emit('close');
  run(6);
  join(1);
  expect(arena.state.places[1]).toBe(0);
  expect(events.dropped.mock.calls).toEqual([[1]]);
  expect(events.arrived.mock.calls).toEqual([[1], [1]]);
});

test('giving up a seat closes its socket without counting as a drop', () => {
  const { arena, events, join } = openArena();
  const socket = join(0);
  arena.disconnect(0);
  socket.emit('close');
  expect(socket.closedWith).toBe(CLOSE.over);
  expect(events.dropped).not.toHaveBeenCalled();
});

test('the result is reported once, after a last frame, and latecomers are turned away', () => {
  const { arena, events, join, run } = openArena();
  const socket = join(0);
  run(3);
  Object.assign(arena.state, { places: [9, 0], result: 'won' });
  events.finished.mockImplementation(() => expect(socket.frames.at(-1).view).toBe(9));
  run(60);
  socket.emit('close');
  expect(events.finished.mock.calls).toEqual([['won']]);
  expect(events.ticked).toHaveBeenCalledTimes(4);
  expect(events.failed).not.toHaveBeenCalled();
  expect(events.dropped).not.toHaveBeenCalled();
  expect([socket.closedWith, join(1).closedWith]).toEqual([CLOSE.over, CLOSE.over]);
});

test('a fault closes the arena and is reported', () => {
  const { arena, events, join, run } = openArena();
  const socket = join(0);
  arena.state.places = undefined;
  run(60);
  expect(events.failed.mock.calls).toEqual([[expect.any(TypeError)]]);
  expect(socket.closedWith).toBe(CLOSE.failed);
});

test('closing says why, and stops the ticks', () => {
  const { arena, events, join, run } = openArena();
  const socket = join(0);
  arena.close('stopping');
  run(60);
  expect(socket.closedWith).toBe(CLOSE.stopping);
  expect(events.ticked).not.toHaveBeenCalled();
});

test('a reader that falls behind is skipped until it catches up, or closed if it never does', () => {
  const { events, join, run } = openArena();
  const [recovers, stalls] = [join(0), join(1)];
  recovers.bufferedAmount = stalls.bufferedAmount = MAX_UNSENT_BYTES + 1;
  run(60);
  expect(recovers.frames).toEqual([]);
  recovers.bufferedAmount = 0;
  run(MAX_TICKS_BEHIND);
  expect(recovers.frames).toHaveLength(1);
  expect([recovers.closedWith, stalls.closedWith]).toEqual([undefined, CLOSE.tooSlow]);
  expect(events.dropped.mock.calls).toEqual([[1]]);
});

test('a ping is answered with its own stamp', () => {
  const socket = openArena().join(0);
  socket.emit('message', encodePing({ kind: 'ping', stamp: 1234 }, new ByteWriter(8)), true);
  expect(socket.received(MESSAGE.pong).map(decodePingStamp)).toEqual([1234]);
});

test.each([
  ['text', Buffer.from([MESSAGE.inputs, 0, 0, 0, 1, 1]), false],
  ['an empty message', Buffer.from([]), true],
  ['an unknown kind', Buffer.from([99]), true],
  ['a batch of nothing', Buffer.from([MESSAGE.inputs, 0, 0, 0, 1]), true],
  ['an overlong batch', Buffer.alloc(500, MESSAGE.inputs), true],
])('%s closes that socket as malformed', (_, data, isBinary) => {
  const { events, join } = openArena();
  const socket = join(0);
  socket.emit('message', data, isBinary);
  expect(socket.closedWith).toBe(CLOSE.malformed);
  expect(events.dropped.mock.calls).toEqual([[0]]);
});

test('no bytes from one player can end the arena or disturb another', () => {
  const message = fc.tuple(fc.nat(6), fc.uint8Array({ maxLength: 12 }));
  fc.assert(
    fc.property(fc.array(message), (messages) => {
      const { events, join, run } = openArena();
      const [noisy, other] = [join(0), join(1)];
      for (const [kind, rest] of messages) {
        noisy.emit('message', Buffer.from([kind, ...rest]), true);
        run(3);
      }
      expect(events.failed).not.toHaveBeenCalled();
      expect(other.closedWith).toBeUndefined();
    }),
    { seed: 1 },
  );
});
