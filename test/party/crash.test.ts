import { ServerResponse } from 'node:http';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DROP_GRACE_MS } from '../../server/arena/protocol/silence.ts';
import { PLACE_KEPT_MS } from '../../server/party/presence.ts';
import { crash } from '../support/faults.ts';
import { textOf } from '../support/matches.ts';
import { bunksOn, openRoom, watchRoom } from '../support/rooms.ts';

test('every change to a room is in the database before the first byte of its answer', async () => {
  const { portal, path, people, join } = await openRoom(['Ada', 'Ben']);
  const [ada, ben] = people;
  const stored = () => JSON.stringify(portal.query('SELECT * FROM nights, night_members'));
  const { writeHead } = ServerResponse.prototype;
  let storedAtAnswer = [];
  const spy = vi.spyOn(ServerResponse.prototype, 'writeHead').mockImplementation(function (...all) {
    if (this.req.method === 'POST') storedAtAnswer.push(stored());
    return writeHead.apply(this, all);
  });
  onTestFinished(() => spy.mockRestore());

  for (const change of [
    () => join('Cy'),
    () => ben.post(`${path}/ready`, { ready: 'true' }),
    () => ada.post(`${path}/settings`, { listed: 'true' }),
    () => ada.post(`${path}/controls`, { locked: 'true' }),
    () => ada.post(`${path}/kick`, { member: '3' }),
    () => ada.post(`${path}/host`, { member: '2' }),
    () => ada.post(`${path}/leave`),
  ]) {
    const before = stored();
    storedAtAnswer = [];
    await change();
    expect(stored()).not.toBe(before);
    expect(storedAtAnswer).toEqual([stored()]);
  }
});

test('a long outage drops nobody, and keeps the host and who was ready', async () => {
  const { portal, path, people } = await openRoom(['Ada', 'Ben']);
  await people[1].submit(`${path}/ready`, { ready: 'true' });
  await crash(portal, 2 * PLACE_KEPT_MS);
  portal.clock.advance(DROP_GRACE_MS - 1);

  const page = await people[1].get(path);
  const states = page.$('#room-bunks > li').map((_, bunk) => bunk.attribs['data-state']);
  expect(bunksOn(page).slice(0, 2)).toEqual(['Ada', 'Ben']);
  expect([...states].slice(0, 2)).toEqual(['host', 'ready']);
});

test('whoever stands in for a missing host still does after a crash, until the host is back', async () => {
  const { portal, path, people } = await openRoom(['Ada', 'Ben'], { game: null });
  const host = () => textOf(people[1], path, '[data-member]:has(.tag:contains(Host)) bdi');
  await watchRoom(people[1], path);
  portal.clock.advance(DROP_GRACE_MS);
  await crash(portal);
  expect(await host()).toBe('Ben');
  await people[0].get(path);
  expect(await host()).toBe('Ada');
});

test('a stop waits for the disk once, however many rooms are open', async () => {
  const { portal } = await openRoom(['Ada']);
  for (let count = 0; count < 3; count++) await portal.visitor().post('/rooms');
  const exec = vi.spyOn(Database.prototype, 'exec');
  onTestFinished(() => exec.mockRestore());
  await portal.restart(() => {
    const unsynced = exec.mock.calls.filter(([text]) => text === 'PRAGMA synchronous = NORMAL');
    expect([portal.query('SELECT id FROM nights').length, unsynced.length]).toEqual([4, 3]);
  });
});
