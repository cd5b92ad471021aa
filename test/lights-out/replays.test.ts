import { gunzipSync } from 'node:zlib';
import { request } from 'undici';
import { expect, test } from 'vitest';
import { Replay } from '../../server/games/lights-out/rules/replay/replay.ts';
import { readConfig } from '../../server/platform/config.ts';
import { enterArena } from '../support/fighter.ts';
import { startPortal } from '../support/portal.ts';
import { openRoom } from '../support/rooms.ts';

/** Starts a match and plays five seconds of it. */
async function begin({ portal, path, people, start }) {
  await start();
  await Promise.all(people.map((person) => enterArena(person, path)));
  portal.clock.advance(5000);
}

/** The second player gives up. Returns the link on the scoreboard. */
async function finish({ portal, path, people }) {
  await people[1].post(`${path}/quit`);
  portal.clock.advance(50);
  return (await people[0].get(path)).$('#scoreboard a[href^="/replays/"]').attr('href');
}

async function playedMatch(names, options) {
  const room = await openRoom(names, options);
  await begin(room);
  return { ...room, link: await finish(room) };
}

const namesOn = ({ $ }) => [...$('#result .camper')].map((name) => $(name).text());

test('the scoreboard and each profile link to a replay that anyone can watch, after a restart too', async () => {
  const { portal, people, link } = await playedMatch(['Ada', 'Ben']);
  for (const person of people) {
    expect((await person.get('/me')).$('#recent a').attr('href')).toBe(link);
  }
  await portal.restart();

  const page = await portal.visitor().get(link);
  expect(page.$('h1').text()).toBe('Ada wins');
  expect(namesOn(page)).toEqual(['Ada', 'Ben']);
  expect(page.$(`#${page.$('[data-copies]').attr('data-copies')}`).val()).toBe(
    portal.origin + link,
  );
  expect(page.$('main').text()).toContain('keeps 1,000 replays');
  expect(page.$('main noscript').first().text()).toContain('needs JavaScript');
  expect(page.headers['x-robots-tag']).toBe('noindex');

  const { body } = await request(portal.origin + page.$('#replay').attr('data-tape'));
  const replay = new Replay(gunzipSync(await body.arrayBuffer()));
  expect(replay.timesMs.at(-1)).toBeCloseTo(5000, -2.5);
  expect(replay.viewAt(replay.timesMs.length - 1, 'lit').phase).toBe('over');
});

test('a replay is stored even if the portal stops the moment that its match ends', async () => {
  const room = await openRoom();
  await begin(room);
  await room.people[1].post(`${room.path}/quit`);
  room.portal.clock.advance(50);
  await room.portal.restart();
  expect(room.portal.query('SELECT id FROM replays')).toHaveLength(1);
});

test('nothing can be read until the match has ended', async () => {
  const room = await openRoom();
  const [ada] = room.people;
  await begin(room);
  const link = `/replays/${(await ada.get(room.path)).$('#room-screen').attr('data-screen')}`;
  expect((await ada.get(link)).status).toBe(404);
  expect((await ada.get(`${link}/tape`)).status).toBe(404);

  expect(await finish(room)).toBe(link);
  expect((await ada.get(link)).status).toBe(200);
});

test('only the newest are kept, and an older one says so', async () => {
  const room = await openRoom(undefined, { env: { REPLAYS_KEPT: '2' } });
  const [ada] = room.people;
  const pages = [];
  for (let match = 0; match < 3; match++) {
    await begin(room);
    pages.push(await finish(room));
    await ada.get(pages.at(-1));
    await ada.post(`${room.path}/again`);
  }

  const [oldest, ...newer] = await Promise.all(pages.map((link) => ada.get(link)));
  expect(newer.map(({ status }) => status)).toEqual([200, 200]);
  expect(oldest.status).toBe(404);
  expect(oldest.$('[role=alert]').text()).toContain('keeps 2 replays');
  expect(room.portal.query('SELECT seat FROM replay_seats')).toHaveLength(4);
});

test('a match given up in its countdown has no replay, and no link to one', async () => {
  const room = await openRoom();
  await room.start();
  expect(await finish(room)).toBeUndefined();
  expect((await room.people[0].get(room.path)).$('#scoreboard')).toHaveLength(1);
  await room.portal.restart();
  expect(room.portal.query('SELECT id FROM replays')).toEqual([]);
});

test('someone who plays without end tapes over only their own replays', async () => {
  const { portal, people, link } = await playedMatch(['Ada', 'Ben'], {
    env: { REPLAYS_KEPT: '3' },
  });
  const [ada, ben] = people;
  await ada.get(link);
  const { location: path } = await ben.post('/lights-out/quick');
  const own = [];
  for (let match = 0; match < 5; match++) {
    await enterArena(ben, path);
    portal.clock.advance(3100);
    await ben.post(`${path}/quit`);
    portal.clock.advance(50);
    own.push((await ben.get('/me')).$('#recent a').attr('href'));
    await ben.get(own.at(-1));
    await ben.post(`${path}/start`);
  }

  const pages = await Promise.all([link, ...own].map((address) => ada.get(address)));
  expect(pages.map(({ status }) => status)).toEqual([200, 404, 404, 404, 200, 200]);
});

test.each(['0', '-1', '1.5', 'all', '1000001'])('REPLAYS_KEPT=%s stops the start', (value) => {
  expect(() => readConfig({ REPLAYS_KEPT: value })).toThrow('a number from 1 to 1000000');
});

test('a replay follows a rename as text, and forgets a deleted player', async () => {
  const { portal, people, link } = await playedMatch(['Ada', 'Ben']);
  const [ada, ben] = people;
  await ada.get(link);
  await ada.post('/me', { name: '<i>"Ada"</i>' });
  expect(JSON.parse((await ben.get('/account/export')).html).replays).toHaveLength(1);
  await ben.post('/account/delete', { confirm: 'yes' });

  const page = await portal.visitor().get(link);
  expect(namesOn(page)).toEqual(['<i>"Ada"</i>', 'A former camper']);
  expect(page.html).not.toMatch(/<i>"|Ben/);
});

test('bots keep their names, and are marked', async () => {
  const portal = await startPortal();
  const ada = portal.visitor();
  const { location } = await ada.post('/lights-out/quick');
  await enterArena(ada, location);
  portal.clock.advance(3100);
  await ada.post(`${location}/quit`);
  portal.clock.advance(50);

  const page = await ada.get((await ada.get('/me')).$('#recent a').attr('href'));
  expect(page.$('#result .bot-mark')).toHaveLength(3);
  expect(namesOn(page)).not.toContain('A former camper');
});
