import { expect, test } from 'vitest';
import { lightsOut } from '../../server/games/lights-out/index.ts';
import { signedInAdmin } from '../support/admin.ts';
import { guessingGame } from '../support/guessing-game.ts';
import { textOf } from '../support/matches.ts';
import { eventually, openRoom, tableOn, watchRoom } from '../support/rooms.ts';

async function lesson(names = ['Ada', 'Ben', 'Cy']) {
  const room = await openRoom(names, { game: null, games: [lightsOut, guessingGame().create] });
  const { path, people } = room;
  const post = (who, action, fields) => who.submit(`${path}/${action}`, fields);
  await post(people[0], 'settings', { game: 'nearest', target: '1', ownPage: 'true' });
  return {
    ...room,
    post,
    status: async (who, action, fields) => (await who.post(`${path}/${action}`, fields)).status,
    names: async () => tableOn(await people[0].get(path)).map((row) => row.replace(/ \d+$/, '')),
    chat: () => textOf(people[0], path, '#room-chat'),
  };
}

test('a rude name or message is refused politely, and a stored name stays', async () => {
  const { portal, code, people, status, chat } = await lesson();
  const refused = await portal.visitor().post('/rooms/join', { code, name: 's h 1 t' });
  expect([refused.status, refused.$('#name').val()]).toEqual([422, 's h 1 t']);
  expect(refused.$('[role=alert]').text()).toContain('Please try another');
  expect(await status(people[1], 'chat', { message: 'f.u.c.k' })).toBe(422);
  expect(await status(people[0], 'rename', { member: 2, name: 'a$$' })).toBe(422);
  expect(await chat()).not.toContain('f.u');

  await (await signedInAdmin(portal)).submit('/admin/players/2/rename', { name: 'Dick' });
  expect((await people[1].post('/me', { name: 'Dick' })).status).toBe(303);
});

test('namesakes are told apart, and whoever had the name first keeps it', async () => {
  const { portal, people, post, names } = await lesson(['Ada', 'Sam', 'sam']);
  await post(people[0], 'name', { name: 'Sam' });
  expect(await names()).toEqual(['Sam 3', 'Sam', 'sam 2']);
  await portal.restart();
  expect(await names()).toEqual(['Sam 3', 'Sam', 'sam 2']);
});

test('a locked room lets in only those who were in it, even after a restart', async () => {
  const { portal, code, people, post, join, names } = await lesson();
  await post(people[0], 'controls', { locked: 'true' });
  await post(people[1], 'leave');
  await portal.restart();
  expect((await portal.visitor().post('/rooms/join', { code })).status).toBe(403);
  expect(await textOf(portal.visitor(), `/rooms/${code}`, '.notice')).toContain('locked');
  await people[1].submit('/rooms/join', { code });
  await post(people[0], 'controls', { locked: 'false' });
  await join('Di');
  expect(await names()).toEqual(['Ada', 'Ben', 'Cy', 'Di']);
});

test('generated names and the host’s own choices hide the names that people typed', async () => {
  const { portal, path, people, post, status, join, names } = await lesson();
  const [ada, ben] = people;
  await post(ada, 'rename', { member: 3, name: 'Table 4' });
  await post(ada, 'controls', { names: 'generated' });
  expect((await ada.get(path)).$('#room').text()).not.toMatch(/\b(Ben|Cy)\b/);
  await portal.restart();
  await join('Di');
  await ben.submit('/me', { name: 'Benny' });
  expect(await status(ben, 'name', { name: 'Ben' })).toBe(403);
  expect((await ada.get(path)).$('#room').text()).not.toMatch(/\b(Benny|Cy|Di)\b/);

  await post(ada, 'controls', { names: 'own' });
  expect(await names()).toEqual(['Ada', 'Benny', 'Table 4', 'Di']);
});

test('chat can be limited to phrases or turned off, for all but the host', async () => {
  const { portal, path, people, post, status } = await lesson();
  const [ada, ben] = people;
  const page = await watchRoom(ben, path);
  await post(ada, 'controls', { chat: 'phrases' });
  await eventually(() => expect(page.text()).toContain('Well played!'));
  expect(await status(ben, 'chat', { message: 'Boo' })).toBe(403);
  expect(await status(ben, 'chat', { message: 'Well played!' })).toBe(303);

  await post(ada, 'controls', { chat: 'off' });
  await portal.restart();
  expect(await status(ben, 'chat', { message: 'Well played!' })).toBe(403);
  expect(await status(ada, 'chat', { message: 'Pens down' })).toBe(303);
});

test('a kick removes that person’s lines, even from an earlier visit', async () => {
  const { code, people, post, chat } = await lesson();
  const [ada, ben, cy] = people;
  await post(ben, 'chat', { message: 'Boo' });
  await post(cy, 'chat', { message: 'Eek' });
  await post(ben, 'leave');
  await ben.submit('/rooms/join', { code });
  await post(ada, 'kick', { member: 4 });
  expect(await chat()).toContain('Eek');
  expect(await chat()).not.toContain('Boo');
});

test('the controls are folded away, and are not for a guest or a stand-in', async () => {
  const { portal, path, people, status } = await lesson();
  const [ada, ben] = people;
  expect((await ada.get(path)).$('#host-controls:not([open]) form')).toHaveLength(2);
  expect(await status(ada, 'controls', { chat: 'loud' })).toBe(422);
  await watchRoom(ben, path);
  portal.clock.advance(31_000);
  expect((await ben.get(path)).$('#start-form')).toHaveLength(1);
  expect((await ben.get(path)).$('#host-controls form')).toHaveLength(0);
  expect(await status(ben, 'controls', { chat: 'off' })).toBe(403);
  expect(await status(ben, 'rename', { member: 1, name: 'Owl' })).toBe(403);
  for (const other of [ben, portal.visitor()]) {
    expect((await other.get(`${path}/standings.csv`)).status).toBe(403);
  }
});

test('the CSV has a row for each person’s round, and names stay text', async () => {
  const { path, people, post, join } = await lesson(['Ada', '=1+1']);
  await post(people[0], 'start');
  await post(people[0], 'guess', { number: 4 });
  await post(people[1], 'guess', { number: 1 });
  await join('Late, Di');

  const { html } = await people[0].get(`${path}/standings.csv`);
  expect(html.trim().split('\r\n')).toEqual([
    'member,name,night_rank,night_points,round,game,title,placing,points,knockouts,throws,hits,miss',
    expect.stringMatching(/^2,'=1\+1,1,100,1,nearest,[^,]+,1,100,,,,0$/),
    expect.stringMatching(/^1,Ada,2,10,1,nearest,[^,]+,2,10,,,,3$/),
    '3,"Late, Di",3,0,,,,,,,,,',
  ]);
});
