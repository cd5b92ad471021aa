import { expect, test } from 'vitest';
import { MAX_ONLOOKERS, MAX_PLAYERS } from '../../server/party/roster.ts';
import { startPortal } from '../support/portal.ts';
import { bunksOn, openRoom, tableOn } from '../support/rooms.ts';
import { HTMX } from '../support/visitor.ts';

test('the game’s page opens a room with its host in the first bunk', async () => {
  const visitor = (await startPortal()).visitor();
  const { $ } = await visitor.get('/lights-out');
  const lobby = await visitor.submit($('form:contains("Open a room")').attr('action'));

  expect(lobby.location).toMatch(/^\/rooms\/[B-DF-HJ-NP-TV-XZ]{4}$/);
  expect(lobby.location).toBe(`/rooms/${lobby.$('#room-code').text()}`);
  expect(lobby.$('#bunk-0').attr('data-state')).toBe('host');
  expect(lobby.$('#start-form button').is('[disabled]')).toBe(true);
  expect(lobby.$('#go-hint').text()).toContain('It takes two');
});

test('an invite link creates nothing, and its form joins in one click', async () => {
  const { portal, path, code } = await openRoom(['Ada']);
  const friend = portal.visitor();
  const { $ } = await friend.get(path);
  expect(friend.jar.size).toBe(0);
  expect($('form[action="/rooms/join"] [name=code]').val()).toBe(code);

  const lobby = await friend.submit('/rooms/join', { code, name: '' });
  expect(bunksOn(lobby)).toEqual(['Ada', expect.any(String), null, null]);
});

test('a code may come in any case, with spaces or in a link, and seats a player once', async () => {
  const { portal, path, code } = await openRoom(['Ada']);
  const friend = portal.visitor();
  for (const typed of [
    code.toLowerCase(),
    ` ${[...code].join(' ')}\n`,
    `“${code}”`,
    `http://arcade.test:3000${path}`,
    `Come and play! https://arcade.test${path.toLowerCase()}/?from=chat.`,
  ]) {
    const lobby = await friend.submit('/rooms/join', { code: typed, name: 'Ben' });
    expect(lobby.location).toBe(path);
    expect(bunksOn(lobby)).toEqual(['Ada', 'Ben', null, null]);
  }
});

test.each([
  ['bnkz', 404, 'No room has the code BNKZ'],
  ['BUNK', 422, 'four letters with no vowels'],
  ['"><b>', 422, 'four letters'],
  ['', 422, 'four letters'],
])('the code %j is refused, and the form keeps what was typed', async (code, status, reason) => {
  const visitor = (await startPortal()).visitor();
  const refused = await visitor.post('/rooms/join', { code, name: 'Ben' });

  expect(refused.status).toBe(status);
  expect(refused.$('[role=alert]').text()).toContain(reason);
  expect(refused.$('[name=code]').val()).toBe(code);
  expect(refused.$('[name=name]').val()).toBe('Ben');
  expect((await visitor.post('/rooms/join', { code }, HTMX)).html).toContain('#toasts');
});

test('a link to no room is a 404 that offers the code field', async () => {
  const visitor = (await startPortal()).visitor();
  for (const path of ['/rooms/BNKZ', '/rooms/nonsense']) {
    const { status, $ } = await visitor.get(path);
    expect([status, $('[name=code]').length]).toEqual([404, 1]);
  }
  // Without a player, a post is refused as signed out before its room is looked for.
  await visitor.post('/me', { name: 'Ben' });
  expect((await visitor.post('/rooms/BNKZ/ready', { ready: 'true' })).status).toBe(404);
});

test('a bad name takes no seat', async () => {
  const { portal, path, code, people } = await openRoom(['Ada']);
  const refused = await portal.visitor().post('/rooms/join', { code, name: 'x'.repeat(25) });

  expect(refused.status).toBe(422);
  expect(bunksOn(await people[0].get(path))).toEqual(['Ada', null, null, null]);
});

test('a fifth arrival plays too, and makes a games night of it', async () => {
  const { path, people } = await openRoom(['Ada', 'Ben', 'Cy', 'Di', 'Eve']);
  expect(tableOn(await people[4].get(path))).toEqual(['Ada 0', 'Ben 0', 'Cy 0', 'Di 0', 'Eve 0']);
});

test('past the players come onlookers, who may take a seat that comes free', async () => {
  const { portal, path, code, people } = await openRoom(
    Array(MAX_PLAYERS + MAX_ONLOOKERS).fill('Camper'),
  );
  const onlooker = people.at(-1);
  const refused = await portal.visitor().post('/rooms/join', { code });
  expect(refused.status).toBe(409);
  expect(refused.html).toContain('This room is full');
  expect((await onlooker.get(path)).$('#room-watchers li')).toHaveLength(MAX_ONLOOKERS);
  expect((await onlooker.post(`${path}/seat`)).status).toBe(409);
  expect((await onlooker.post(`${path}/ready`, { ready: 'true' })).status).toBe(409);

  await people[1].post(`${path}/leave`);
  expect((await onlooker.submit(`${path}/seat`)).$('#ready-form')).toHaveLength(1);
});

test.each([
  [{}, 'arcade.test:3000', 'http://arcade.test:3000'],
  [{ PUBLIC_URL: 'https://arcade.example' }, 'localhost:3000', 'https://arcade.example'],
])('with %j, a visitor to %s invites friends to %s', async (env, host, origin) => {
  const { path, people } = await openRoom(['Ada'], { env });
  const { $ } = await people[0].get(path, { host });

  expect($('#invite-link').val()).toBe(origin + path);
  expect($('.invite').text()).not.toContain('this computer only');
});

test('a host whom nobody else can reach is told how to let them in', async () => {
  const { path, people } = await openRoom(['Ada']);
  expect((await people[0].get(path)).$('.invite').text()).toContain('how to let others in');
});

test('a room that you are in is something to continue', async () => {
  const { path, people } = await openRoom();
  const links = async (page) => (await people[1].get(page)).$(`a[href="${path}"]`).length;
  expect([await links('/'), await links('/lights-out')]).toEqual([1, 1]);

  await people[1].submit(`${path}/leave`);
  expect(await links('/')).toBe(0);
});
