import { expect, test } from 'vitest';
import { lightsOut } from '../../server/games/lights-out/index.ts';
import { STORED_ROOM_LIFE_MS } from '../../server/party/nights.ts';
import { PLACE_KEPT_MS, READING_MS } from '../../server/party/presence.ts';
import { MAX_PLAYERS } from '../../server/party/roster.ts';
import { guessingGame } from '../support/guessing-game.ts';
import { textOf } from '../support/matches.ts';
import { eventually, openRoom, tableOn, watchRoom } from '../support/rooms.ts';

const ACCOUNT = { username: 'benjamin', password: 'a long enough password' };

/** A party from `POST /rooms`, whose host has chosen to play for the number 1 on the game's page. */
async function party(names = ['Ada', 'Ben', 'Cy']) {
  const { create, sessions } = guessingGame();
  const room = await openRoom(names, { game: null, games: [lightsOut, create] });
  const { path, people } = room;
  const post = (who, action, fields) => who.submit(`${path}/${action}`, fields);
  await post(people[0], 'settings', { game: ' Nearest', target: '1', ownPage: 'true' });
  return {
    ...room,
    sessions,
    post,
    table: async (viewer = people[0]) => tableOn(await viewer.get(path)),
    placeOf: async (who) => (await who.get(`${path}/play`)).location,
    async play(...numbers) {
      await post(people[0], 'start');
      for (const [index, number] of numbers.entries()) {
        await post(people[index], 'guess', { number });
      }
    },
  };
}

test('a party has no game until its host chooses one, and a bad choice changes nothing', async () => {
  const { path, people } = await openRoom(['Ada', 'Ben'], { game: null });
  const status = async (action, fields) =>
    (await people[0].post(`${path}/${action}`, fields)).status;

  expect(await status('start')).toBe(409);
  expect(await status('settings', { lives: '2' })).toBe(409);
  expect(await status('settings', { game: 'chess' })).toBe(422);
  expect(await status('settings', { game: 'lights-out', lives: '9' })).toBe(422);
  expect(await textOf(people[0], path, '#go-hint')).toBe('Choose a game first.');

  await people[0].submit(`${path}/settings`, { game: 'lights-out', lives: '2' });
  await people[0].submit(`${path}/start`);
  expect((await people[1].get(path)).$('#arena')).toHaveLength(1);
});

test('a night with no game chosen is listed as a night, and on no game’s page', async () => {
  const { code, people } = await openRoom(['Ada'], { game: null });
  expect(await textOf(people[0], '/', '#unfinished h3')).toBe(`Games night, room ${code}`);
  expect((await people[0].get('/lights-out')).$('#unfinished')).toHaveLength(0);
  await people[0].post('/lights-out/rooms');
  expect(await textOf(people[0], '/lights-out', '#unfinished h3')).toMatch(/^Lights Out, room/);
});

test('forty people on one address play, and the table adds up their rounds', async () => {
  const names = Array.from({ length: MAX_PLAYERS }, (_, index) => `Pupil ${index}`);
  const { path, people, table } = await party(names);
  await Promise.all(people.map((person) => watchRoom(person, path)));
  for (const winner of [3, 7]) {
    await people[0].post(`${path}/start`, { winner });
    for (const [index, person] of people.entries()) {
      await person.post(`${path}/guess`, { number: index === winner ? 1 : 5, winner });
    }
  }

  // The other 39 tie for the places from 2nd to 40th, whose points average 53.8.
  const rows = await table();
  expect(rows.slice(0, 3)).toEqual(['Pupil 3 154', 'Pupil 7 154', 'Pupil 0 108']);
  expect(rows).toHaveLength(MAX_PLAYERS);
});

test('every page is sent into the round and back, and stays in the party meanwhile', async () => {
  const { portal, path, code, people, post, placeOf } = await party(['Ada', 'Ben']);
  const [ada, ben] = people;
  const lobby = await watchRoom(ben, path, '?game=nearest');
  await post(ada, 'start');
  await eventually(() => expect(lobby.pushes.at(-1)).toContain(`href="/nearest/${code}">Carry`));
  lobby.socket.close();

  const { $ } = await ben.get(await placeOf(ben));
  const strip = await watchRoom(ben, path, $('#party-strip').attr('data-live').split('/live')[1]);
  await post(ada, 'guess', { number: 7 });
  portal.clock.advance(60_000);
  expect(strip.text()).toContain('Ada Has guessed');
  expect(strip.text()).not.toMatch(/Said|Carry on/);

  await post(ben, 'guess', { number: 1 });
  await eventually(() => expect(strip.pushes.at(-1)).toContain(`href="${path}">Carry`));
  expect(await placeOf(ben)).toBe(path);
});

test('a page is loaded again when it lacks the next game’s scripts', async () => {
  const { path, people, post } = await party();
  const page = await watchRoom(people[1], path, '?game=nearest');
  expect(page.text()).not.toContain('Carry on');
  await post(people[0], 'settings', { game: 'lights-out' });
  await eventually(() => expect(page.pushes.at(-1)).toContain(`href="${path}">Carry`));
});

test('a sleeping phone holds nobody up, and keeps its place and points', async () => {
  const { portal, path, people, play, table } = await party();
  await play(3, 2, 1);
  await Promise.all(people.slice(0, 2).map((person) => watchRoom(person, path)));
  await play(1, 2);
  portal.clock.advance(600_000);

  expect(await table(people[2])).toEqual(['Ada 110', 'Ben 110', 'Cy 110']);
  expect(await textOf(people[2], path, '#room-headcount')).toBe('3 players');
});

test('a party whose every phone sleeps for ten minutes is still there', async () => {
  const { portal, play, table } = await party();
  await play(1, 2, 3);
  portal.clock.advance(600_000);
  expect(await table()).toEqual(['Ada 100', 'Ben 55', 'Cy 10']);
});

test('whoever loses their place, or leaves, has their points when they come back', async () => {
  const { portal, path, code, people, play, table } = await party();
  await play(3, 2, 1);
  await watchRoom(people[0], path);
  await people[1].post(`${path}/leave`);
  portal.clock.advance(PLACE_KEPT_MS);
  expect(await textOf(people[0], path, '#room-headcount')).toBe('1 player');

  for (const person of people.slice(1)) await person.submit('/rooms/join', { code });
  expect(await table()).toEqual(['Cy 100', 'Ben 55', 'Ada 10']);
});

test('a latecomer plays the next round', async () => {
  const { path, code, people, join, post, placeOf } = await party(['Ada', 'Ben']);
  await post(people[0], 'start');
  const cy = await join('Cy');
  expect(await placeOf(cy)).toBe(path);

  await post(people[0], 'end-round');
  await post(people[0], 'start');
  expect(await placeOf(cy)).toBe(`/nearest/${code}`);
});

test('a host who sits out sees notes, pauses everyone, gives time and ends the round', async () => {
  const { path, people, sessions, post, table } = await party();
  const [ada, ben] = people;
  await post(ada, 'sit-out');
  await post(ada, 'start');
  await post(ben, 'guess', { number: 4 });
  expect(await textOf(ada, path, '#desk-2')).toContain('Said 4');
  for (const action of ['pause-all', 'resume-all', 'more-time', 'end-round', 'host', 'finish']) {
    expect((await ben.post(`${path}/${action}`, { member: 2 })).status, action).toBe(403);
  }

  await post(ada, 'pause-all');
  expect((await ben.get(path)).html).toContain('The host has paused everyone');
  await post(ada, 'more-time', { member: 3 });
  await post(ada, 'resume-all');
  await post(ada, 'end-round');
  expect(sessions[0].heard).toEqual(['paused', 'Cy +60', 'resumed', 'over']);
  expect(await table()).toEqual(['Ben 100', 'Cy 10']);
});

test('a host who is still playing is given no notes on their rivals', async () => {
  const { path, code, people, post } = await party();
  await post(people[0], 'start');
  await post(people[1], 'guess', { number: 4 });
  for (const address of [path, `/nearest/${code}`]) {
    const { html } = await people[0].get(address);
    expect(html).toContain('End the round');
    expect(html).not.toContain('Said 4');
  }
});

test('a racer can be kicked at once, and goes from the table', async () => {
  const { people, post, play, table } = await party();
  await play(3, 2, 1);
  await play();
  await post(people[0], 'kick', { member: 3 });
  expect(await table()).toEqual(['Ben 55', 'Ada 10']);
});

test('a missing host has a stand-in, who cannot take the room from them', async () => {
  const { portal, path, people, post } = await party();
  const [ada, ben, cy] = people;
  await watchRoom(cy, path);
  portal.clock.advance(30_000);
  await post(cy, 'settings', { target: '2' });
  expect((await cy.post(`${path}/kick`, { member: 1 })).status).toBe(403);
  expect((await cy.post(`${path}/host`, { member: 3 })).status).toBe(403);

  await post(ada, 'host', { member: 2 });
  await post(ben, 'settings', { target: '5' });
  expect((await ada.post(`${path}/start`)).status).toBe(403);
});

test('a host who is reading another page of the arcade has not gone', async () => {
  const { portal, path, people } = await party(['Ada', 'Ben']);
  const [ada, ben] = people;
  const bensStart = async () => (await ben.get(path)).$('#start-form');
  await watchRoom(ben, path);
  for (const page of ['/me', '/lights-out']) {
    await ada.get(page);
    portal.clock.advance(READING_MS - 1);
    expect(await bensStart()).toHaveLength(0);
  }
  portal.clock.advance(1);
  expect(await bensStart()).toHaveLength(1);
  await ada.get('/me');
  expect(await bensStart()).toHaveLength(1);
});

test.each([
  ['sit-out', {}],
  ['controls', { chat: 'off' }],
])('after %s, a pupil stands in only at last, and never owns the room', async (action, fields) => {
  const { portal, path, people, post } = await party(['Ada', 'Ben']);
  const [ada, ben] = people;
  const status = async (who, to) => (await who.post(`${path}/${to}`, {})).status;
  await post(ada, action, fields);
  await watchRoom(ben, path);
  portal.clock.advance(PLACE_KEPT_MS - 1);
  expect(await status(ben, 'settings')).toBe(403);
  portal.clock.advance(1);
  expect([await status(ben, 'settings'), await status(ben, 'controls')]).toEqual([303, 403]);

  portal.clock.advance(PLACE_KEPT_MS);
  expect([await status(ada, 'controls'), await status(ben, 'settings')]).toEqual([303, 403]);
  await ada.post(`${path}/leave`);
  expect(await status(ben, 'controls')).toBe(303);
});

test('a ready-made night takes its games in turn, and a void round is played again', async () => {
  const { portal, path, people, post, play } = await party(['Ada', 'Ben']);
  const [ada, ben] = people;
  const next = () => textOf(ben, path, '.briefing > div');
  await post(ada, 'plan', { length: 'short' });
  expect(await next()).toBe('Round 1 of 2 Lights Out');

  await post(ada, 'start');
  await post(ben, 'quit');
  portal.clock.advance(100);
  await post(ada, 'lobby');
  expect(await next()).toBe('Round 1 of 2 Lights Out');

  await post(ada, 'settings', { game: 'nearest' });
  await play(1, 2);
  await post(ada, 'next');
  expect(await next()).toBe('Round 2 Nearest Wins');
});

test('a ready-made night sets each round, and rests on the last one’s results', async () => {
  const { path, people } = await openRoom(['Ada', 'Ben'], {
    game: null,
    games: [guessingGame().create],
  });
  await people[0].submit(`${path}/plan`, { length: 'long' });
  for (const target of ['2', '8']) {
    expect(await textOf(people[1], path, '[data-setting=target]')).toBe(target);
    await people[0].submit(`${path}/start`);
    await people[0].submit(`${path}/end-round`);
    await people[0].submit(`${path}/lobby`);
  }
  expect(await textOf(people[1], path, '#room-results .eyebrow')).toBe('Round 2 · Results');
});

test('a restart keeps the code, the host, the settings, the points, the kicks and the round', async () => {
  const { portal, path, code, people, join, post, play, table, placeOf } = await party();
  const [ada, ben, cy] = people;
  const di = await join('Di');
  await post(ada, 'kick', { member: 4 });
  await play(3, 2, 1);
  await play(1);
  await post(ada, 'host', { member: 2 });
  await portal.restart();

  expect(await placeOf(cy)).toBe(`/nearest/${code}`);
  await post(cy, 'guess', { number: 2 });
  await post(ben, 'end-round');
  expect(await table()).toEqual(['Cy 155', 'Ada 110', 'Ben 65']);
  expect((await di.post('/rooms/join', { code })).status).toBe(403);
  expect(await textOf(cy, path, '#member-2 .tag')).toBe('Host');
});

test('a round that cannot be resumed is void, and a room from yesterday is not reopened', async () => {
  const { portal, path, people, start } = await openRoom();
  await start();
  await portal.restart(() =>
    portal.query("UPDATE nights SET room = json_remove(room, '$.round.session')"),
  );
  expect(await textOf(people[1], path, '#room-chat')).toContain('that match does not count');

  await portal.restart(() => portal.clock.advance(STORED_ROOM_LIFE_MS + 1));
  expect((await people[1].get(path)).status).toBe(404);
  expect(portal.query('SELECT * FROM nights')).toEqual([]);
});

test('a finished night outlasts its room, and the next begins from nothing', async () => {
  const { portal, path, people, play, table } = await party();
  expect((await people[0].post(`${path}/finish`)).status).toBe(409);
  await play(1, 2, 3);
  const { location } = await people[0].post(`${path}/finish`);
  const { $ } = await people[1].get(path);
  expect($('#night-link').attr('href')).toBe(location);
  expect($('#podium bdi').text()).toBe('AdaBenCy');
  expect($('.briefing, .dials')).toHaveLength(0);

  await play(3, 2, 1);
  expect(await table()).toEqual(['Cy 100', 'Ben 55', 'Ada 10']);
  for (const person of people) await person.post(`${path}/leave`);
  portal.clock.advance(120_000);
  expect(
    portal.query(
      `SELECT '/nights/' || night_id AS path, scores ->> '$[0].points' AS points FROM night_members`,
    ),
  ).toEqual([100, 55, 10].map((points) => ({ path: location, points })));
});

test('points follow a sign-in, are in the export, and go with a deleted player', async () => {
  const { portal, people, play, table } = await party();
  await portal.visitor().submit('/account', ACCOUNT);
  await play(1, 2, 3);
  await people[1].submit('/sign-in', ACCOUNT);
  await people[2].submit('/account/delete', { confirm: 'yes' });
  expect(await table()).toEqual(['Ada 100', expect.stringMatching(/ 55$/)]);
  await portal.restart();

  const { nights } = JSON.parse((await people[1].get('/account/export')).html);
  expect(nights).toMatchObject([{ scores: [{ round: 1, placing: 2, points: 55 }] }]);
  expect(await table()).toHaveLength(2);
  expect(portal.query('SELECT * FROM night_members')).toHaveLength(2);
});
