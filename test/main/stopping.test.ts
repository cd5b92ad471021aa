import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { CLOSE } from '../../server/arena/protocol/messages.ts';
import { lockDatabase, realPortal } from '../support/faults.ts';
import { enterArena } from '../support/fighter.ts';
import { startHunt, storedRun } from '../support/hunter.ts';
import { beginRun } from '../support/janitor.ts';
import { scratchFolder } from '../support/portal.ts';
import { eventually, watchRoom } from '../support/rooms.ts';

// Past its 5 s the process gives up with code 1, so code 0 shows that it was in time.

/** A peer that opens a websocket, and then never answers. */
async function silentSocket(portal, visitor, path) {
  const { port, hostname } = new URL(await portal.origin());
  const socket = connect(port, hostname).on('error', () => {});
  onTestFinished(() => socket.destroy());
  const cookie = [...visitor.jar].map((pair) => pair.join('=')).join('; ');
  socket.write(
    `GET ${path} HTTP/1.1\r\nHost: ${hostname}\r\nCookie: ${cookie}\r\nConnection: Upgrade\r\n` +
      `Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==\r\n\r\n`,
  );
  expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 101/);
}

test('SIGTERM tells a lobby, a match and both kinds of run, and stores the runs', async () => {
  const portal = await realPortal(scratchFolder());
  const [host, fighter, sweeper] = [1, 2, 3].map(() => portal.visitor());
  const { location: lobby } = await host.post('/lights-out/rooms');
  const { location: match } = await fighter.post('/lights-out/quick');
  const pages = [await watchRoom(host, lobby), await watchRoom(fighter, match)];
  const arena = await enterArena(fighter, match);
  await silentSocket(portal, host, `${lobby}/live`);
  const run = await beginRun(portal, sweeper);
  const janitor = await run.connect();
  await eventually(async () => {
    await janitor.hold({ steer: 'left' }, 1);
    expect(janitor.view.phase).toBe('playing');
  });
  const hunt = await startHunt(portal);
  await hunt.type('look');

  portal.child.kill('SIGTERM');
  expect([await arena.closed, await janitor.closed]).toEqual([CLOSE.stopping, CLOSE.stopping]);
  const poll = await hunt.visitor.get(`${hunt.path}/changes?status=running`);
  expect([poll.status, poll.html.includes('The arcade is restarting')]).toEqual([503, true]);
  expect(await portal.ended).toMatchObject({ code: 0, stderr: '' });

  // A match stays on its page, since on a node it would play on.
  const farewells = pages.map(({ pushes }) => pushes.join().includes('data-screen="restarting"'));
  expect(farewells).toEqual([true, false]);
  expect(run.stored()).toMatchObject({ phase: 'paused', countdownTicks: 0 });
  expect(storedRun(portal, hunt.path).paused).toBe(true);
  expect(storedRun(portal, hunt.path).elapsedMs).toBeGreaterThan(0);
});

test.each([
  ['stores a result that was waiting for a lock', true],
  ['ends in time under a lock that stays, and leaves the result to the next start', false],
])('SIGTERM %s', async (_, letsGo) => {
  const portal = await realPortal(scratchFolder());
  const run = await beginRun(portal, portal.visitor());
  const unlock = lockDatabase(portal);
  await run.giveUp();
  portal.child.kill('SIGTERM');
  if (letsGo) unlock();
  expect((await portal.ended).code).toBe(0);
  expect(portal.query('SELECT 1 FROM results')).toHaveLength(letsGo ? 1 : 0);
  unlock();
  const next = await realPortal(portal.dataDir);
  expect(next.query('SELECT 1 FROM results')).toHaveLength(1);
});
