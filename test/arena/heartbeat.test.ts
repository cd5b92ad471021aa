import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { RIVAL_PATIENCE, SERVER_PATIENCE } from '../../server/arena/protocol/silence.ts';
import { keepAlive } from '../../server/arena/socket.ts';
import { manualClock } from '../support/clock.ts';
import { FakeSocket } from './walkers.ts';

function watched() {
  const clock = manualClock();
  const socket = new FakeSocket();
  keepAlive(socket, clock);
  const beats = async (count) => {
    for (let beat = 0; beat < count; beat++) {
      clock.advance(SERVER_PATIENCE.beatMs);
      await setImmediate();
    }
  };
  return { clock, socket, beats };
}

test('a socket that answers is kept', async () => {
  const { socket, beats } = watched();
  socket.ping.mockImplementation(() => socket.emit('pong'));
  await beats(20);
  expect(socket.ping).toHaveBeenCalledTimes(20);
  expect(socket.terminate).not.toHaveBeenCalled();
});

test('a silent socket is cut off', async () => {
  const { socket, beats } = watched();
  await beats(SERVER_PATIENCE.beats);
  expect(socket.terminate).not.toHaveBeenCalled();
  await beats(5);
  expect(socket.terminate).toHaveBeenCalledTimes(1);
});

test('time in which no answer could be read costs one ping', () => {
  const { clock, socket } = watched();
  clock.advance(3_600_000);
  expect(socket.ping).toHaveBeenCalledTimes(1);
  expect(socket.terminate).not.toHaveBeenCalled();
});

test('a closed socket is left alone', async () => {
  const { clock, socket, beats } = watched();
  clock.advance(SERVER_PATIENCE.beatMs);
  socket.emit('close');
  await beats(5);
  expect(socket.ping).toHaveBeenCalledTimes(1);
});

test.each([
  ['stops talking', 3],
  ['talks but no longer answers', 5],
])('a rival who talks is pinged less, and is quiet if it %s', async (how, beatsToQuiet) => {
  const clock = manualClock();
  const socket = new FakeSocket();
  const quiet = vi.fn();
  keepAlive(socket, clock, { patience: RIVAL_PATIENCE, quiet, heard() {} });
  const beats = async (count, talks) => {
    for (let beat = 0; beat < count; beat++) {
      clock.advance(RIVAL_PATIENCE.beatMs);
      await setImmediate();
      if (talks) socket.emit('message');
    }
  };
  socket.ping.mockImplementation(() => socket.emit('pong'));
  await beats(10, true);
  expect(socket.ping).toHaveBeenCalledTimes(4);

  socket.ping.mockImplementation(() => {});
  await beats(beatsToQuiet - 1, how !== 'stops talking');
  expect(quiet).not.toHaveBeenCalled();
  await beats(1, false);
  expect(quiet).toHaveBeenCalledTimes(1);
});
