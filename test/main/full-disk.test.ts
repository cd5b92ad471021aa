import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { realPortal, starveOfDisk } from '../support/faults.ts';
import { enterArena } from '../support/fighter.ts';
import { startHunt } from '../support/hunter.ts';
import { beginRun } from '../support/janitor.ts';
import { scratchFolder } from '../support/portal.ts';
import { eventually } from '../support/rooms.ts';

const onLinux = test.runIf(process.platform === 'linux');

const sizeOf = (portal, file) => statSync(join(portal.dataDir, file)).size;

/** The database's log cannot grow, while space that a file already has can be written again. */
const fillDisk = (portal, spare = 0) =>
  starveOfDisk(portal, sizeOf(portal, 'curfew.sqlite-wal') + spare);

/** A match that a quitter loses, and a Phack Man run that is given up. */
async function finishGames(visitor, rival, run) {
  const { location: room } = await visitor.post('/lights-out/rooms');
  await rival.submit('/rooms/join', { code: room.split('/').at(-1) });
  await rival.submit(`${room}/ready`, { ready: 'true' });
  await visitor.submit(`${room}/start`);
  const fighter = await enterArena(visitor, room);
  await eventually(() => expect(fighter.view.phase).toBe('playing'));
  await rival.post(`${room}/quit`);
  await run.giveUp();
  await eventually(async () => expect((await visitor.get(room)).$('#unstored')).toHaveLength(1));
}

onLinux('with no room on the disk games go on, and are stored once there is some', async () => {
  const portal = await realPortal(scratchFolder());
  const { visitor, path, send } = await startHunt(portal);
  const run = await beginRun(portal, visitor);
  const rival = portal.visitor();
  await rival.post('/me', { name: 'Ben' });
  const mend = starveOfDisk(portal);

  const refused = await visitor.post(`${path}/commands`, { command: 'save attic', nonce: 'n' });
  expect([refused.status, refused.$('#command').val()]).toEqual([503, 'save attic']);
  expect(refused.$('#problem').text()).toContain('its disk is full');
  expect((await visitor.get('/healthz')).status).toBe(503);
  expect((await visitor.get('/')).status).toBe(200);

  await finishGames(visitor, rival, run);
  expect(portal.query('SELECT 1 FROM results')).toEqual([]);

  mend();
  await eventually(async () => expect((await visitor.get('/healthz')).status).toBe(200));
  expect((await send('commands', { command: 'save attic', nonce: 'n' })).status).toBe(200);
  portal.child.kill('SIGTERM');
  expect((await portal.ended).code).toBe(0);
  expect(portal.query('SELECT game FROM results ORDER BY game')).toEqual([
    { game: 'lights-out' },
    { game: 'lights-out' },
    { game: 'phack-man' },
  ]);
  expect(portal.query('SELECT 1 FROM replays')).toHaveLength(1);
  expect(portal.query('SELECT name FROM hunt_saves')).toEqual([{ name: 'attic' }]);
  expect(portal.query('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
});

onLinux.each(['SIGTERM', 'SIGKILL'])(
  'results that wait for room outlast %s, and arrive once',
  async (signal) => {
    const portal = await realPortal(scratchFolder());
    const [visitor, rival] = [portal.visitor(), portal.visitor()];
    const run = await beginRun(portal, visitor);
    await rival.post('/me', { name: 'Ben' });
    fillDisk(portal);
    await finishGames(visitor, rival, run);
    if (signal === 'SIGKILL') {
      await eventually(() => {
        const reserve = readFileSync(join(portal.dataDir, 'curfew.reserve'));
        for (const kind of ['phack-man-run', 'match-results', 'seats']) {
          expect(reserve.includes(kind)).toBe(true);
        }
      });
    }
    portal.child.kill(signal);
    expect((await portal.ended).stderr).not.toContain('Lost');

    for (let start = 0; start < 2; start++) {
      const next = await realPortal(portal.dataDir);
      expect(next.query('SELECT game FROM results ORDER BY game').map(({ game }) => game)).toEqual([
        'lights-out',
        'lights-out',
        'phack-man',
      ]);
      expect(next.query('SELECT 1 FROM replays')).toHaveLength(1);
      next.child.kill('SIGKILL');
      expect((await next.ended).stderr).toBe('');
    }
    expect(sizeOf(portal, 'curfew.reserve')).toBeGreaterThanOrEqual(16 * 2 ** 20);
  },
);

onLinux.each([0, 20_000])(
  '/healthz notices by itself that only %i bytes are left',
  async (spare) => {
    const portal = await realPortal(scratchFolder());
    const monitor = portal.visitor();
    await monitor.post('/me', { name: 'Ada' });
    const mend = fillDisk(portal, spare);
    expect(await monitor.get('/healthz')).toMatchObject({
      status: 503,
      html: expect.stringContaining('its disk is full'),
    });
    mend();
    await eventually(async () => expect((await monitor.get('/healthz')).status).toBe(200));
  },
);
