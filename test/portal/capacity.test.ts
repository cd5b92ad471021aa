import { expect, test } from 'vitest';
import { CLOSE } from '../../server/arena/protocol/messages.ts';
import { EMPTY_ROOM_LIFE_MS } from '../../server/party/presence.ts';
import { MAX_ROOMS_PER_PLAYER } from '../../server/party/rooms.ts';
import {
  BATCH,
  IDLE_GUEST_LIFE_MS,
  SWEEP_EVERY_MS,
} from '../../server/portal/players/guest-sweeper.ts';
import { startHunt } from '../support/hunter.ts';
import { beginRun } from '../support/janitor.ts';
import { startPortal } from '../support/portal.ts';
import { openRoom } from '../support/rooms.ts';

test('a full arcade says so, and whoever has a place plays on', async () => {
  const { portal, join, start } = await openRoom(undefined, { env: { MAX_ROOMS: '2' } });
  const [early, late] = [portal.visitor(), portal.visitor()];
  const [live, waiting] = [await beginRun(portal, early), await beginRun(portal, late)];
  await live.connect();

  for (const path of [
    '/lights-out/rooms',
    '/lights-out/quick',
    '/phack-man/runs',
    '/phack-man/daily',
  ]) {
    const { status, html } = await late.post(path);
    expect([status, html]).toEqual([429, expect.stringContaining('The arcade is full')]);
  }
  expect(portal.query('SELECT * FROM daily_attempts')).toEqual([]);
  expect(await (await waiting.connect()).closed).toBe(CLOSE.full);

  await join('Cy');
  await start();
  await startHunt(portal, {}, late);
  expect((await live.connect()).viewer).toBe(0);

  portal.clock.advance(EMPTY_ROOM_LIFE_MS);
  expect((await waiting.connect()).viewer).toBe(0);
});

test.each(['/lights-out/quick', '/phack-man/runs'])(
  'a room that everyone has left makes way for %s',
  async (start) => {
    const portal = await startPortal({ env: { MAX_ROOMS: '1' } });
    const visitor = portal.visitor();
    const { location } = await visitor.post('/lights-out/rooms');
    await visitor.post(`${location}/leave`);
    expect((await portal.visitor().post(start)).status).toBe(303);
  },
);

test('a room that everyone has left makes way for a stored run', async () => {
  const portal = await startPortal({ env: { MAX_ROOMS: '1' } });
  const visitor = portal.visitor();
  const run = await beginRun(portal, visitor);
  await visitor.post(`${(await visitor.post('/lights-out/rooms')).location}/leave`);
  expect((await run.connect()).viewer).toBe(0);
});

test('rooms that everyone has left make way for a round that needs several places', async () => {
  const { portal, path, people } = await openRoom(['Ada', 'Ben', 'Cy'], {
    env: { MAX_ROOMS: '3' },
  });
  const visitors = [portal.visitor(), portal.visitor()];
  const rooms = await Promise.all(visitors.map((visitor) => visitor.post('/rooms')));
  await Promise.all(visitors.map((visitor, n) => visitor.submit(`${rooms[n].location}/leave`)));
  await people[0].submit(`${path}/settings`, { game: 'phack-man' });
  expect((await people[0].post(`${path}/start`)).status).toBe(303);
});

test('a join that is refused closes none of the player’s rooms', async () => {
  const { path, code, people } = await openRoom();
  const [ada, ben] = people;
  await ada.submit(`${path}/kick`, { member: 2 });
  const { location: oldest } = await ben.post('/lights-out/rooms');
  for (let count = 1; count < MAX_ROOMS_PER_PLAYER; count++) await ben.post('/lights-out/rooms');
  expect((await ben.post('/rooms/join', { code })).status).toBe(403);
  expect((await ben.get(oldest)).status).toBe(200);
});

test('one room too many closes one that the player has to themselves, or is refused', async () => {
  const { portal, path, code, people } = await openRoom();
  const [ada, ben] = people;
  const own = [];
  for (let count = 0; count < MAX_ROOMS_PER_PLAYER; count++) {
    own.push((await ada.post('/lights-out/rooms')).location);
  }
  const statuses = await Promise.all(
    [path, ...own].map(async (room) => (await ada.get(room)).status),
  );
  expect(statuses).toEqual([200, 404, 200, 200, 200, 200]);

  for (const room of own.slice(1)) await ben.submit('/rooms/join', { code: room });
  const { location: another } = await portal.visitor().post('/lights-out/rooms');
  for (const refused of [
    await ben.post('/lights-out/quick'),
    await ben.post('/rooms/join', { code: another }),
  ]) {
    expect([refused.status, refused.html]).toEqual([429, expect.stringContaining('Leave one')]);
  }
  expect((await ben.post('/rooms/join', { code })).status).toBe(303);
});

test('only old guests who have stored nothing and are in no room are cleared away', async () => {
  const { portal, path, people } = await openRoom(['In a room']);
  const named = async (name) => {
    const visitor = portal.visitor();
    await visitor.post('/me', { name });
    return visitor;
  };
  await people[0].socket(`${path}/live`);
  const idle = await named('Idle');
  await startHunt(portal, {}, await named('Hunter'));
  await beginRun(portal, await named('Janitor'));
  await (await named('Account')).submit('/account', { username: 'owl', password: 'long enough' });
  portal.query('UPDATE players SET created_at = created_at - ?', IDLE_GUEST_LIFE_MS);
  await named('Newcomer');

  portal.clock.advance(SWEEP_EVERY_MS);
  const names = portal.query('SELECT name FROM players ORDER BY id').map(({ name }) => name);
  expect(names).toEqual(['In a room', 'Hunter', 'Janitor', 'Account', 'Newcomer']);
  expect((await idle.post('/lights-out/quick')).status).toBe(303);
});

test('guests are cleared a batch at a time', async () => {
  const portal = await startPortal();
  portal.query(
    `WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 250)
     INSERT INTO players (name, created_at) SELECT 'Idle', 0 FROM n`,
  );
  const counts = new Set();
  for (let elapsed = 0; elapsed < 62_000; elapsed += BATCH.gapMs) {
    counts.add(portal.query('SELECT id FROM players').length);
    portal.clock.advance(BATCH.gapMs);
  }
  expect([...counts]).toEqual([250, 150, 50, 0]);
});
