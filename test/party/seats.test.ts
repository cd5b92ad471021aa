import { expect, test } from 'vitest';
import { PLACE_KEPT_MS } from '../../server/party/presence.ts';
import { enterArena } from '../support/fighter.ts';
import { bunksOn, eventually, openRoom, watchRoom } from '../support/rooms.ts';

const ACCOUNT = { username: 'benjamin', password: 'a long enough password' };

test('when the host goes, the longest-seated player has all their powers', async () => {
  const { path, people, join } = await openRoom(['Ada', 'Ben', 'Cy']);
  const [ada, ben, cy] = people;
  await ben.submit(`${path}/leave`);
  const di = await join('Di');
  await ada.submit(`${path}/leave`);
  await di.submit(`${path}/ready`, { ready: 'true' });

  expect((await di.post(`${path}/start`)).status).toBe(403);
  await cy.submit(`${path}/settings`, { lives: 5, minutes: 1 });
  expect((await cy.submit(`${path}/start`)).$('#arena')).toHaveLength(1);
});

test('a dropped player keeps their bunk for a quarter of an hour', async () => {
  const { portal, path, people } = await openRoom();
  const [ada, ben] = await Promise.all(people.map((person) => watchRoom(person, path)));
  ada.socket.close();
  await eventually(() => expect(ben.text()).toContain('Away'));

  portal.clock.advance(PLACE_KEPT_MS - 1);
  expect(bunksOn(await people[1].get(path))).toEqual(['Ada', 'Ben', null, null]);
  portal.clock.advance(1);
  await eventually(() => expect(ben.text()).toContain('Ada lost the connection'));
  expect((await watchRoom(people[0], path)).text()).toContain('You were away too long');
});

test('a player who comes back in time is no longer away', async () => {
  const { portal, path, people } = await openRoom();
  const [ada, ben] = await Promise.all(people.map((person) => watchRoom(person, path)));
  ada.socket.close();
  await eventually(() => expect(ben.text()).toContain('Away'));
  await watchRoom(people[0], path);
  portal.clock.advance(600_000);

  expect((await people[1].get(path)).$('#bunk-0').attr('data-state')).toBe('host');
});

test('a host who is alone may be away until the room closes', async () => {
  const { portal, path, people } = await openRoom(['Ada']);
  portal.clock.advance(119_000);
  expect(bunksOn(await people[0].get(path))).toEqual(['Ada', null, null, null]);

  portal.clock.advance(120_000);
  expect((await people[0].get(path)).status).toBe(404);
});

test('a lone host’s 30 s begin when someone joins', async () => {
  const { portal, path, join } = await openRoom(['Ada']);
  portal.clock.advance(59_000);
  const ben = await join('Ben');
  await watchRoom(ben, path);

  portal.clock.advance(29_999);
  expect((await ben.get(path)).$('#start-form')).toHaveLength(0);
  portal.clock.advance(1);
  expect((await ben.get(path)).$('#start-form')).toHaveLength(1);
});

test('an empty room closes after two minutes', async () => {
  const { portal, path, people } = await openRoom(['Ada']);
  await watchRoom(people[0], path);
  await people[0].submit(`${path}/leave`);

  portal.clock.advance(119_999);
  expect((await portal.visitor().get(path)).status).toBe(200);
  portal.clock.advance(1);
  expect((await portal.visitor().get(path)).status).toBe(404);
});

test('a bunk follows its player’s new name, and is freed when they delete themselves', async () => {
  const { path, people } = await openRoom();
  const page = await watchRoom(people[0], path);
  await people[1].post('/me', { name: 'Benji' });
  await eventually(() => expect(page.text()).toContain('Benji'));

  await people[1].submit('/account/delete', { confirm: 'yes' });
  expect(bunksOn(await people[0].get(path))).toEqual(['Ada', null, null, null]);
});

test('a guest who signs in mid-match keeps their place, and the account gets the result', async () => {
  const { portal, path, people, start } = await openRoom();
  await portal.visitor().submit('/account', ACCOUNT);
  await start();
  await Promise.all(people.map((person) => enterArena(person, path)));
  portal.clock.advance(3100);
  await people[1].submit('/sign-in', ACCOUNT);
  await people[0].submit(`${path}/quit`);
  portal.clock.advance(100);

  expect((await people[1].get(path)).$('#scoreboard-title').text()).toBe('You win!');
  expect(
    portal.query('SELECT username FROM results JOIN players ON players.id = player_id WHERE won'),
  ).toEqual([{ username: ACCOUNT.username }]);
});

test('signing in gives nobody a second bunk', async () => {
  const { path, people } = await openRoom(['Ada', 'Ben', 'Phone']);
  await people[1].submit('/account', ACCOUNT);
  await people[2].submit('/sign-in', ACCOUNT);

  expect(bunksOn(await people[2].get(path))).toEqual(['Ada', 'Ben', null, null]);
});

test('a guest who signs in to a rival’s account mid-match takes the loss there', async () => {
  const { portal, path, people, start } = await openRoom();
  await people[0].submit('/account', ACCOUNT);
  await start();
  await Promise.all(people.map((person) => enterArena(person, path)));
  portal.clock.advance(3100);
  await people[1].submit('/sign-in', ACCOUNT);
  portal.clock.advance(100);

  expect(
    portal.query(
      'SELECT name, won FROM results JOIN players ON players.id = player_id ORDER BY won',
    ),
  ).toEqual([
    { name: 'Ada', won: 0 },
    { name: 'Ada', won: 1 },
  ]);
});

test('signing in does not undo a kick', async () => {
  const { portal, path, code, people } = await openRoom();
  await portal.visitor().submit('/account', ACCOUNT);
  await people[0].submit(`${path}/kick`, { member: 2 });
  await people[1].submit('/sign-in', ACCOUNT);

  expect((await people[1].post('/rooms/join', { code })).status).toBe(403);
});
