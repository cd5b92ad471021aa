import { expect, test } from 'vitest';
import { MAX_CHAT_LINES } from '../../server/party/chat.ts';
import { enterArena } from '../support/fighter.ts';
import { bunksOn, eventually, openRoom, watchRoom } from '../support/rooms.ts';
import { HTMX } from '../support/visitor.ts';

const [HOST, GUEST] = [0, 1];

test.each([
  [GUEST, 'start', {}, 403, 'Only the host can start'],
  [GUEST, 'kick', { member: 1 }, 403, 'Only the host can remove'],
  [GUEST, 'settings', { lives: 1, minutes: 1 }, 403, 'Only the host can change'],
  [GUEST, 'bots', { skill: 'sleepy' }, 403, 'Only the host can add a bot'],
  [GUEST, 'bots/remove', { bot: 3 }, 403, 'Only the host can remove a bot'],
  [HOST, 'bots', { skill: 'godlike' }, 422, 'sleepy, wakeful, nocturnal'],
  [HOST, 'bots/remove', { bot: 2 }, 404, 'already gone'],
  [HOST, 'settings', { counselor: 'maybe' }, 422, 'true, false'],
  [HOST, 'start', {}, 409, 'Nobody else is ready'],
  [HOST, 'kick', { member: 1 }, 422, 'leave the room'],
  [HOST, 'kick', { member: 9 }, 404, 'already gone'],
  [HOST, 'settings', { lives: 6, minutes: 1 }, 422, 'Hearts must be a whole number from 1 to 5'],
  [HOST, 'settings', { lives: 1, minutes: 0 }, 422, 'Minutes must be a whole number from 1 to 5'],
  [GUEST, 'ready', { ready: 'perhaps' }, 422, 'true, false'],
  [GUEST, 'name', { name: ' ' }, 422, 'visible character'],
  [GUEST, 'chat', { message: ' ' }, 422, 'visible character'],
  [GUEST, 'chat', { message: 'z'.repeat(201) }, 422, '200 characters'],
  [GUEST, 'pause', {}, 409, 'No match'],
  [GUEST, 'resume', {}, 409, 'No match'],
  [GUEST, 'quit', {}, 409, 'No match'],
])('player %i is refused %s (case %#)', async (who, action, fields, status, reason) => {
  const { path, people } = await openRoom();
  const refused = await people[who].post(`${path}/${action}`, fields);

  expect(refused.status).toBe(status);
  expect(refused.$('main').text()).toContain(reason);
});

test('someone outside a room can do nothing in it', async () => {
  const { portal, path } = await openRoom();
  const stranger = portal.visitor();
  const actions =
    'ready seat name chat settings bots bots/remove kick start pause resume quit skip again lobby leave';
  for (const action of actions.split(' ')) {
    expect((await stranger.post(`${path}/${action}`)).status, action).toBe(403);
  }
  expect((await watchRoom(stranger, path)).text()).not.toContain('Ada');
});

test('htmx gets a fragment, and each page is pushed only what changed for its viewer', async () => {
  const { path, people } = await openRoom();
  const [ada, ben] = await Promise.all(people.map((person) => watchRoom(person, path)));
  const answer = await people[GUEST].post(`${path}/ready`, { ready: ' True ' }, HTMX);
  expect(answer.status).toBe(200);
  expect(answer.html).toMatch(/^<hx-partial/);

  await eventually(() => expect(ada.pushes.at(-1)).toContain('Everyone is ready'));
  await eventually(() => expect(ben.pushes.at(-1)).toContain('Not ready after all'));
  expect(ada.pushes.at(-1)).not.toMatch(/#room-(screen|chat|settings)/);
  expect(ben.text()).not.toContain('Start the match');
});

test('a kicked player is told, and cannot come back', async () => {
  const { path, code, people } = await openRoom();
  const page = await watchRoom(people[GUEST], path);
  const { $ } = await people[HOST].get(path);
  await people[HOST].submit(`${path}/kick`, { member: $('#bunk-1 [name=member]').attr('value') });

  await eventually(() => expect(page.text()).toContain('The host removed you'));
  expect((await people[GUEST].post('/rooms/join', { code })).status).toBe(403);
  expect((await people[GUEST].get(path)).status).toBe(403);
  expect(bunksOn(await people[HOST].get(path))).toEqual(['Ada', null, null, null]);
});

test('chat keeps its latest lines', async () => {
  const { path, people } = await openRoom(undefined, { env: { RATE_LIMIT: 'off' } });
  for (let line = 0; line <= MAX_CHAT_LINES; line++) {
    await people[GUEST].post(`${path}/chat`, { message: `line ${line}` });
  }
  const lines = (await people[HOST].get(path)).$('#room-chat li');

  expect(lines).toHaveLength(MAX_CHAT_LINES);
  expect(lines.first().text()).toBe('Ben line 1');
});

test('names and chat stay text on every screen and in every push', async () => {
  const name = `"'><xss a=1>&amp;`;
  const message = '</hx-partial><xss hx-get="/">';
  const { portal, path, people, start } = await openRoom([name, name]);
  const [host, guest] = people;
  const live = await watchRoom(host, path);
  const lobby = await guest.submit(`${path}/chat`, { message });
  const pages = [lobby, await host.get(path), await portal.visitor().get(path)];
  pages.push(await guest.post(`${path}/name`, { name }, HTMX));
  await start();
  await Promise.all(people.map((person) => enterArena(person, path)));
  portal.clock.advance(3100);
  pages.push(await guest.submit(`${path}/pause`), await host.get(path));
  await guest.submit(`${path}/quit`);
  portal.clock.advance(100);
  pages.push(await host.get(path));
  await eventually(() => expect(live.text()).toContain('You win!'));

  expect(bunksOn(lobby)).toEqual([name, `${name} 2`, null, null]);
  expect(lobby.$('#room-chat li').last().text()).toBe(`${name} 2 ${message}`);
  for (const html of [...pages.map((page) => page.html), ...live.pushes]) {
    expect(html).not.toContain('<xss');
  }
});

test('a bunk has the colours that it will play in, however the teams are paired', async () => {
  const { path, people } = await openRoom();
  const { $ } = await people[0].submit(`${path}/settings`, { mode: 'teams', partner: '2' });
  expect(
    $('.bunk')
      .toArray()
      .map(({ attribs }) => attribs['data-seat']),
  ).toEqual(['0', '2', '1', '3']);
});

test('a ready-made night folds its settings away', async () => {
  const { path, people } = await openRoom(['Ada'], { game: null });
  const { $ } = await people[0].submit(`${path}/plan`, { length: 'short' });
  expect($('#round-settings:not([open]) #settings-form')).toHaveLength(1);
});
