import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { GZIP_SUBPROTOCOL } from '../../server/arena/protocol/messages.ts';
import { takeOut } from '../../server/games/lights-out/rules/hits.ts';
import { Templates } from '../../server/http/templates.ts';
import { MAX_CHAT_LINES } from '../../server/party/chat.ts';
import { MAX_PLAYERS } from '../../server/party/roster.ts';
import { enterArena } from '../support/fighter.ts';
import { matchOf, textOf, watchMatches } from '../support/matches.ts';
import { eventually, openRoom, watchRoom } from '../support/rooms.ts';

test('in a full room, a change is rendered once for all who see the same, and only its row is sent', async () => {
  const names = Array.from({ length: MAX_PLAYERS }, (_, index) => `Camper ${index}`);
  const { path, people } = await openRoom(names);
  for (let line = 0; line < MAX_CHAT_LINES; line++) {
    await people[line % people.length].post(`${path}/chat`, { message: `Old news ${line}` });
  }
  const pages = await Promise.all(people.map((person) => watchRoom(person, path)));
  const view = vi.spyOn(Templates.prototype, 'render');
  onTestFinished(() => view.mockRestore());

  async function costOf(person, action, fields, sign) {
    view.mockClear();
    for (const { pushes } of pages) pushes.length = 0;
    await person.post(`${path}/${action}`, fields);
    await eventually(() => {
      for (const page of pages) expect(page.text()).toContain(sign);
    });
    const bytes = pages.map(({ pushes }) => Buffer.byteLength(pushes.join('')));
    expect(bytes.reduce((sum, size) => sum + size) / pages.length).toBeLessThan(1000);
    expect(pages[5].text()).not.toContain('Old news');
    return view.mock.calls.length;
  }

  const longest = 'z'.repeat(200);
  expect(await costOf(people[7], 'chat', { message: longest }, longest)).toBe(1);
  // The host has buttons and a list of whom to rename, and a player has a field for their name.
  expect(await costOf(people[9], 'name', { name: 'Zed' }, 'Zed')).toBe(4);
  expect(await costOf(people[1], 'ready', { ready: 'true' }, 'Ready')).toBe(4);
});

test('a page that asks for gzip gets a screen zipped, and a line of chat as text', async () => {
  const { path, people } = await openRoom();
  const pushes = [];
  await people[0].socket(`${path}/live`, (message) => pushes.push(message), {}, [GZIP_SUBPROTOCOL]);
  const plain = await watchRoom(people[0], path);
  await people[1].post(`${path}/chat`, { message: 'Goodnight' });
  await eventually(() => expect(pushes.at(-1)).toContain('Goodnight'));
  expect(String(gunzipSync(pushes[0]))).toContain('id="room-screen"');
  expect(pushes[0].byteLength).toBeLessThan(plain.pushes[0].length / 4);
});

const renames = {
  'the room’s form': (ben, { path }) => ben.post(`${path}/name`, { name: 'Look left' }),
  'the profile': (ben) => ben.post('/me', { name: 'Look left' }),
  'joining again': (ben, { code }) => ben.post('/rooms/join', { code, name: 'Look left' }),
  async 'signing in'(ben, { portal }) {
    const account = { username: 'signal', password: 'a long enough password' };
    const other = portal.visitor();
    await other.post('/me', { name: 'Look left' });
    await other.submit('/account', account);
    await ben.submit('/sign-in', account);
  },
};

test.each(Object.keys(renames))(
  'a knocked-out player’s new name, by %s, shows only when the match is over',
  async (route) => {
    const state = watchMatches();
    const match = await matchOf(['Ada', 'Ben', 'Cy']);
    const { portal, path, people, pages, pass } = match;
    const [ada, ben, cy] = people;
    takeOut(state(), state().players[1], 'knockout');
    await renames[route](ben, match);
    await pass(100);

    for (const reader of [ada, portal.visitor()]) {
      expect((await reader.get(path)).html).not.toContain('Look left');
    }
    expect(pages[0].text()).not.toContain('Look left');
    await cy.submit(`${path}/quit`);
    await pass(100);
    expect(await textOf(ada, path, '#scoreboard')).toContain('Look left');
  },
);

test('the countdown can be paused, and goes on from where it was', async () => {
  const { portal, path, people, start } = await openRoom();
  await start();
  const [fighter] = await Promise.all(people.map((person) => enterArena(person, path)));
  const phaseAfter = async (ms) => {
    portal.clock.advance(ms);
    await fighter.sync();
    return fighter.view.phase;
  };
  await phaseAfter(1000);
  await people[0].submit(`${path}/pause`);
  expect(await phaseAfter(5000)).toBe('paused');
  await people[0].submit(`${path}/resume`);

  expect([await phaseAfter(1500), await phaseAfter(1000)]).toEqual(['countdown', 'playing']);
});

test('a socket that opens during the scoreboard is sent the last frame', async () => {
  const { path, people, pass } = await matchOf(['Ada', 'Ben']);
  await people[1].submit(`${path}/quit`);
  await pass(100);

  expect((await enterArena(people[0], path)).view?.phase).toBe('over');
});
