import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { SERVER_PATIENCE } from '../../server/arena/protocol/silence.ts';
import { Heartbeats } from '../../server/party/pages/heartbeats.ts';
import { FakeSocket } from '../arena/walkers.ts';
import { manualClock } from '../support/clock.ts';

test('a page that speaks is never pinged, a hidden one is kept, and a silent one is cut off', async () => {
  const clock = manualClock();
  const heartbeats = new Heartbeats(clock);
  const [speaking, hidden, silent] = [new FakeSocket(), new FakeSocket(), new FakeSocket()];
  for (const socket of [speaking, hidden, silent]) heartbeats.follow(socket);
  hidden.ping.mockImplementation(() => hidden.emit('pong'));
  const beat = async (ms = SERVER_PATIENCE.beatMs) => {
    clock.advance(ms);
    await setImmediate();
    speaking.emit('message');
  };

  // A stall of any length is one beat.
  await beat(3_600_000);
  for (let count = 1; count < SERVER_PATIENCE.beats; count++) await beat();
  expect(silent.terminate).not.toHaveBeenCalled();
  await beat();
  expect(silent.terminate).toHaveBeenCalled();
  for (let count = 0; count < 10; count++) await beat();
  expect(speaking.ping).not.toHaveBeenCalled();
  expect(speaking.terminate).not.toHaveBeenCalled();
  expect(hidden.terminate).not.toHaveBeenCalled();
});
