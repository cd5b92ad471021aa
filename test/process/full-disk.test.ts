import { expect, test } from 'vitest';
import { realPortal, starveOfDisk } from '../support/faults.ts';
import { enterArena } from '../support/fighter.ts';
import { startHunt } from '../support/hunter.ts';
import { beginRun } from '../support/janitor.ts';
import { scratchFolder } from '../support/portal.ts';
import { eventually } from '../support/rooms.ts';

const onLinux = test.runIf(process.platform === 'linux');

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

  const { location: room } = await visitor.post('/lights-out/rooms');
  await rival.submit('/rooms/join', { code: room.split('/').at(-1) });
  await rival.submit(`${room}/ready`, { ready: 'true' });
  await visitor.submit(`${room}/start`);
  const fighter = await enterArena(visitor, room);
  await eventually(() => expect(fighter.view.phase).toBe('playing'));
  await rival.post(`${room}/quit`);
  await run.giveUp();
  await eventually(async () => expect((await visitor.get(room)).$('#unstored')).toHaveLength(1));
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
