import { expect, test } from 'vitest';
import { logOf, signedInAdmin } from '../../support/admin.ts';
import { eventually, openRoom, watchRoom } from '../../support/rooms.ts';

test('closing a room mid-match tells its players, now and when they come back', async () => {
  const { portal, path, code, people, start } = await openRoom();
  const admin = await signedInAdmin(portal);
  const page = await watchRoom(people[0], path);
  await start();
  expect((await admin.get('/admin/rooms')).$(`#room-${code}`).text()).toMatch(
    /Private In a match\s+Lights Out\s+Ada host\s+Ben/,
  );

  const { $ } = await admin.submit(`/admin/rooms/${code.toLowerCase()}/close`);
  expect($('.empty h2').text()).toBe('No room is open');
  await eventually(() => expect(page.text()).toContain('The admin closed this room'));
  expect((await watchRoom(people[1], path)).text()).toContain('The admin closed this room');
  expect((await people[1].get(path)).html).toContain(`The admin closed room ${code}`);
  expect(portal.query('SELECT id FROM results')).toEqual([]);

  expect((await admin.post(`/admin/rooms/${code}/close`)).status).toBe(404);
  expect(await logOf(admin)).toEqual([`Closed room ${code} 2 in the room, during a match`]);
});
