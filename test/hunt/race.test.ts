import { expect, test } from 'vitest';
import { RETURN_MS } from '../../server/arena/protocol/silence.ts';
import { CLOSING_SCENE_MS, THINKING_MS } from '../../server/games/hunt/play/race.ts';
import { COUNTDOWN_MS } from '../../server/party/race-clock.ts';
import { publishedHouse } from '../support/authors.ts';
import { crash } from '../support/faults.ts';
import { storedHouse, win } from '../support/houses.ts';
import { storedRun } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';
import { eventually, watchRoom } from '../support/rooms.ts';
import { HTMX } from '../support/visitor.ts';

/** A party in its lobby. The first name is the host's. */
async function party(names) {
  const portal = await startPortal();
  const people = names.map(() => portal.visitor());
  await people[0].post('/me', { name: names[0] });
  const { location: room } = await people[0].post('/rooms');
  for (const [index, visitor] of people.entries()) {
    await visitor.post('/rooms/join', { code: room.split('/').at(-1), name: names[index] });
  }
  const order = (action, fields) => people[0].post(`${room}/${action}`, fields);
  return { portal, room, people, host: people[0], order };
}

async function racerIn(room, visitor) {
  const { location: path } = await visitor.get(`${room}/play`);
  const page = async () => (await visitor.get(path)).$;
  return {
    visitor,
    path,
    page,
    type: async (command) => (await visitor.submit(`${path}/commands`, { command })).$,
    seconds: async () => Number((await page())('#clock').attr('data-seconds')),
    status: async () => (await page())('#status').attr('data-status'),
  };
}

async function race(names, fields = {}, { hostSitsOut = false } = {}) {
  const made = await party(names);
  const { room, people, order } = made;
  await order('settings', { game: 'hunt', house: 'radley', minutes: '6', ...fields });
  if (hostSitsOut) await order('sit-out');
  expect((await order('start')).status).toBe(303);
  const players = people.slice(hostSitsOut ? 1 : 0);
  return { ...made, racers: await Promise.all(players.map((one) => racerIn(room, one))) };
}

/** By member, in the order of joining. */
function scoresIn(portal) {
  return portal
    .query('SELECT scores FROM night_members ORDER BY member_id')
    .flatMap(({ scores }) => JSON.parse(scores))
    .map(({ placing, facts }) => ({ placing, ...facts }));
}

const lastReply = ($) => $('#transcript [data-outcome]').last();

test('everyone gets a copy of one new house, which nobody else can open', async () => {
  const { portal, racers } = await race(['Ada', 'Ben'], { house: 'random' });
  const [ada, ben] = racers;
  expect(ada.path).toMatch(/^\/hunt\/runs\//);
  expect(ada.path).not.toBe(ben.path);
  expect(storedRun(portal, ada.path)).toEqual(storedRun(portal, ben.path));
  expect(portal.query('SELECT id FROM hunt_revisions')).toHaveLength(1);
  expect((await ada.page())('#party-strip [data-rival]')).toHaveLength(2);

  await ada.type('go home');
  await ada.type('yes');
  expect(await ada.status()).toBe('over');
  for (const resource of ['', '/changes?status=running']) {
    expect((await ada.visitor.get(ben.path + resource)).status).toBe(404);
  }
  expect((await ada.visitor.post(`${ben.path}/commands`, { command: 'n' })).status).toBe(404);
});

test('one clock runs from the start, through silence, a hidden tab and effort', async () => {
  const { portal, room, racers } = await race(['Ada', 'Ben']);
  const [ada, ben] = racers;
  await ada.visitor.post(`${ada.path}/visibility`, { visible: 'false', watcher: 'a' }, HTMX);
  portal.clock.advance(100_000);
  await ada.type('n');
  expect(storedRun(portal, ada.path).elapsedMs).toBeGreaterThan(100_000);
  expect([await ada.seconds(), await ben.seconds()]).toEqual([260, 260]);

  portal.clock.advance(259_000);
  expect(scoresIn(portal)).toEqual([]);
  portal.clock.advance(1000);
  await eventually(() => expect(scoresIn(portal).map(({ placing }) => placing)).toEqual([1, 1]));
  expect((await ben.visitor.get(`${room}/play`)).location).toBe(ben.path);

  portal.clock.advance(CLOSING_SCENE_MS);
  expect((await ben.visitor.get(`${room}/play`)).location).toBe(room);
  expect((await ben.page())('#ending a.button').last().attr('href')).toBe(`${room}/play`);
});

test('eating buys no time, and a hint costs only whoever asks', async () => {
  const { portal, racers } = await race(['Ada', 'Ben'], { difficulty: 'hard' });
  const [ada, ben] = racers;
  const [candy] = storedRun(portal, ada.path).list;
  portal.query(
    "UPDATE hunt_runs SET state = json_set(state, ?, 'bag') WHERE id = ?",
    `$.places."${candy}"`,
    ada.path.split('/').at(-1),
  );
  await ada.type('eat all');
  await ada.type('yes');
  expect(storedRun(portal, ada.path).places[candy]).toBe('eaten');
  const [, cost] = lastReply(await ben.type('hint'))
    .text()
    .match(/cost you (\d+) seconds/);
  expect([await ada.seconds(), await ben.seconds()]).toEqual([360, 360 - Number(cost)]);
});

test('there is no pausing, rewinding or saving, by word or by button', async () => {
  const { portal, racers } = await race(['Ada']);
  const [ada] = racers;
  await ada.type('n');
  const { seed, room } = storedRun(portal, ada.path);
  for (const command of ['pause', 'undo', 'save', 'save attic', 'load', 'restart', 'easy']) {
    const reply = lastReply(await ada.type(command));
    expect(reply.attr('data-outcome'), command).toBe('refused');
    expect(reply.text(), command).toMatch(/race/);
  }
  expect((await ada.visitor.post(`${ada.path}/pause`, { paused: 'true' })).status).toBe(409);
  expect((await ada.visitor.post(`${ada.path}/saves`, { name: 'x' })).status).toBe(409);
  expect((await ada.visitor.post(`${ada.path}/dismiss`, { confirm: 'yes' })).status).toBe(404);
  expect(storedRun(portal, ada.path)).toMatchObject({ seed, room, paused: false });
  expect(portal.query('SELECT 1 FROM hunt_saves')).toEqual([]);

  const $ = await ada.type('help');
  const words = ['pause', 'save', 'undo', 'restart', 'easy'].map((word) => `[value=${word}]`);
  expect($(`#saves, [form=open-saves], [form=pause], ${words.join()}`)).toHaveLength(0);
});

test('the host pauses everyone, and gives one of them longer', async () => {
  const { portal, racers, order } = await race(['Ada', 'Ben']);
  const [ada, ben] = racers;
  portal.clock.advance(10_000);
  await order('pause-all');
  portal.clock.advance(400_000);
  expect(await ben.status()).toBe('paused');
  expect((await ben.visitor.post(`${ben.path}/commands`, { command: 'n' })).status).toBe(409);
  expect((await ben.visitor.post(`${ben.path}/pause`, { paused: 'false' })).status).toBe(409);

  await order('more-time', { member: '2' });
  await order('resume-all');
  expect([await ada.seconds(), await ben.seconds()]).toEqual([350, 410]);
  portal.clock.advance(10_000);
  expect([await ada.seconds(), await ben.seconds()]).toEqual([340, 400]);
});

test('first home wins, the rest rank by finds, and no board or Continue hears of it', async () => {
  const { portal, racers, order } = await race(['Ada', 'Ben', 'Cy', 'Di'], {
    difficulty: 'easy',
    untimed: 'true',
  });
  const [ada, ben, cy] = racers;
  await ada.type('hint');
  expect((await ada.visitor.get('/hunt')).html).not.toContain(ada.path);
  await win(portal, cy);
  await win(portal, ben);
  await order('end-round');

  const listed = storedRun(portal, ada.path).list.length;
  expect(scoresIn(portal)).toMatchObject([
    { placing: 3, found: 0, hints: 1, wrongAnswers: 0 },
    { placing: 2, found: listed },
    { placing: 1, found: listed },
    { placing: 3, found: 0, hints: 0 },
  ]);
  portal.clock.advance(CLOSING_SCENE_MS);
  expect(portal.query('SELECT 1 FROM results UNION SELECT 1 FROM board_entries')).toEqual([]);
  expect(portal.query('SELECT 1 FROM hunt_runs WHERE NOT finished')).toEqual([]);
});

test('rivals and onlookers get counts, and only the host hears who is where', async () => {
  const { portal, room, host, racers } = await race(
    ['Teacher', 'Ada', 'Ben', 'Cy'],
    { difficulty: 'easy', untimed: 'true' },
    { hostSitsOut: true },
  );
  const [ada, ben, cy] = racers;
  const pushes = [];
  const live = (await ben.page())('#party-strip').attr('data-live');
  await ben.visitor.socket(live, (html) => pushes.push(html));
  await cy.type('hint');
  portal.clock.advance(THINKING_MS * 2);
  await ben.type('look');
  await ben.visitor.socket(live, (html) => pushes.push(html));
  await win(portal, ada);
  const latecomer = portal.visitor();
  await latecomer.post('/rooms/join', { code: room.split('/').at(-1), name: 'Di' });
  portal.clock.advance(1000);
  await eventually(() => expect(pushes.join()).toContain('Home in'));

  const { rooms, items, startRoom } = storedHouse(portal, ada.path);
  const strip = (await ben.page())('#party-strip').html();
  const told = [...pushes, strip, (await latecomer.get(room)).$('main').text()].join();
  const secrets = [...Object.values(rooms), ...Object.values(items)].map(({ name }) => name);
  expect(secrets.filter((name) => new RegExp(`\\b${name}\\b`).test(told))).toEqual([]);

  const desk = (await host.get(room)).$('#desk-4').text();
  expect(desk).toContain('Stuck');
  expect(desk).toContain(
    `${rooms[startRoom].name}, nothing new for 2 minutes, 1 hint, 0 wrong answers`,
  );
});

test('a finisher does not wait for someone who is missing, or who has left', async () => {
  const { portal, room, racers } = await race(['Ada', 'Ben', 'Cy'], { untimed: 'true' });
  const [ada, ben, cy] = racers;
  await cy.visitor.post(`${room}/leave`);
  await ben.type('look');
  await ada.type('go home');
  await ada.type('yes');
  portal.clock.advance(THINKING_MS - 1000);
  expect(await ben.status()).toBe('running');
  portal.clock.advance(THINKING_MS);
  await eventually(() => expect(scoresIn(portal)).toHaveLength(3));
});

test('a restart loses no time, no move and no finisher’s story', async () => {
  const { portal, racers, order } = await race(['Ada', 'Ben', 'Cy']);
  const [ada, ben, cy] = racers;
  await ada.type('n');
  await ben.type('look');
  await cy.type('go home');
  await cy.type('yes');
  portal.clock.advance(12_000);
  const { room } = storedRun(portal, ada.path);
  await portal.restart();

  expect((await cy.page())('#transcript').text()).toContain('This is a race');
  expect((await ada.page())('[data-room]').attr('data-room')).toBe(room);
  portal.clock.advance(RETURN_MS + COUNTDOWN_MS + 8000);
  expect([await ada.seconds(), await ben.seconds()]).toEqual([340, 340]);

  await order('pause-all');
  await portal.restart();
  portal.clock.advance(8000);
  expect([await ben.status(), await ben.seconds()]).toEqual(['paused', 340]);
});

test('after a crash the clock is a second out at most, and everyone is counted back in', async () => {
  const { portal, room, people, racers } = await race(['Ada', 'Ben']);
  const [ada, ben] = racers;
  const notice = async () => (await ada.page())('#resumption').text();
  portal.clock.advance(14_900);
  await crash(portal, 600_000);

  await watchRoom(people[0], room);
  portal.clock.advance(5000);
  expect(await notice()).toContain('until everyone is back');
  expect((await ada.visitor.post(`${ada.path}/commands`, { command: 'n' })).status).toBe(503);
  await watchRoom(people[1], room);
  portal.clock.advance(1000);
  expect([await notice(), await ben.status()]).toEqual(['The race goes on in 3', 'paused']);
  portal.clock.advance(COUNTDOWN_MS);
  expect([await notice(), await ben.status()]).toEqual(['', 'running']);
  expect([await ada.seconds(), await ben.seconds()]).toEqual([346, 346]);
});

test('a house that is none is refused, and so is a chapter that nobody has reached', async () => {
  const { room, host, order } = await party(['Ada']);
  const refusal = await order('settings', { game: 'hunt', house: 'nowhere at all' });
  expect(refusal.html).toContain('The house must be one of');
  await order('settings', { game: 'hunt', house: ' Chapter 2 ' });
  const { $ } = await host.get(room);
  expect($('#dial-house [selected]').val()).toBe('chapter-2');
  expect($('input#typed-house')).toHaveLength(1);
  expect((await order('start')).html).toContain('None of the players has reached that chapter');
});

test('a host cannot go on guessing at house codes, but can still use the menu', async () => {
  const { order } = await party(['Ada']);
  const guess = () => order('settings', { game: 'hunt', house: 'BCDFGHJK' });
  for (let tries = 0; tries < 30; tries++) expect((await guess()).status).not.toBe(429);
  expect((await guess()).status).toBe(429);
  expect((await order('settings', { game: 'hunt', house: 'easter' })).status).toBe(303);
});

test('a party races in a published house, by its code as typed', async () => {
  const { portal, room, people, order } = await party(['Ada', 'Ben']);
  const { code } = await publishedHouse(portal);
  const wrong = await order('settings', { game: 'hunt', house: 'BCDF-GHJK' });
  expect(wrong.html).toContain('No house has that code');
  await order('settings', { game: 'hunt', house: ` ${code.toLowerCase()} ` });
  await order('start');
  const ben = await racerIn(room, people[1]);
  await win(portal, ben);
  await order('end-round');
  expect(scoresIn(portal).map(({ placing }) => placing)).toEqual([2, 1]);
  expect((await ben.page())('#ending')).toHaveLength(1);
});

test('a house’s page opens a room that is set to race through it', async () => {
  const portal = await startPortal();
  const { visitor, cover, code } = await publishedHouse(portal);
  const form = (await visitor.get(cover)).$('#race-form');
  const { $ } = await visitor.submit(form.attr('action'), form.serialize());
  expect($('#dial-house [selected]').val()).toBe(code);
  const { $: onCover } = await visitor.get(cover);
  expect($('.briefing img').attr('src')).toBe(onCover('#cover .cover img').attr('src'));

  expect((await visitor.post('/rooms', { game: 'hunt', house: 'nowhere' })).status).toBe(422);
  expect(portal.query('SELECT 1 FROM nights')).toHaveLength(1);
});

test('a season’s race has its own picture, and not Halloween’s', async () => {
  const { room, host, order } = await party(['Ada']);
  await order('settings', { game: 'hunt', house: 'easter' });
  expect((await host.get(room)).$('.briefing img').attr('src')).toContain('/rooms/');
});

test('a house’s author begins by sitting out and may join in, while anyone else races', async () => {
  const portal = await startPortal();
  const { visitor, code } = await publishedHouse(portal);
  const open = (who) => who.submit('/rooms', { game: 'hunt', house: code });
  expect((await open(portal.visitor())).$('#standings li')).toHaveLength(1);
  const { $ } = await open(visitor);
  expect($('#standings li')).toHaveLength(0);

  await visitor.submit($('#sit-in').attr('action'));
  const changed = await visitor.submit($('#settings-form').attr('action'), { minutes: '6' });
  expect(changed.$('#standings li')).toHaveLength(1);
});

test('results come first and last, and only the host sees hints and wrong answers', async () => {
  const { portal, room, people, racers, order } = await race(
    ['Ada', 'Ben', 'Cy'],
    {},
    { hostSitsOut: true },
  );
  const [ada, ben] = people;
  await racers[1].type('hint');
  await win(portal, racers[0]);
  await order('end-round');
  portal.clock.advance(CLOSING_SCENE_MS);
  await portal.restart();
  async function expectResultsAt(path) {
    const summaries = async (viewer) => {
      const { $ } = await viewer.get(path);
      return $('.placings small')
        .toArray()
        .map((one) => $(one).text());
    };
    expect(await summaries(ada)).toEqual([
      expect.stringMatching(/^\d+ found, score [\d,]+, home in 0:00, 0 hints, 0 wrong answers$/),
      expect.stringMatching(/^0 found, score \d+, 1 hint, 0 wrong answers$/),
    ]);
    expect(await summaries(ben)).toEqual([
      expect.stringMatching(/home in 0:00$/),
      expect.stringMatching(/^0 found, score \d+$/),
    ]);
  }

  await expectResultsAt(room);
  const { $ } = await ada.get(room);
  expect($('#next-form, #finish-form, #round-csv')).toHaveLength(3);
  expect($('.briefing, #game-form, #start-form')).toHaveLength(0);
  const onScreen = async () => (await ada.get(`${room}/screen`)).$('#tv-top').text();
  expect(await onScreen()).toContain('After round 1');
  expect((await ben.post(`${room}/next`)).status).toBe(403);
  await order('next');
  expect(await onScreen()).toContain('Up next · Round 2');

  const { location: night } = await order('finish');
  for (const person of people) await person.post(`${room}/leave`);
  portal.clock.advance(120_000);
  expect((await ada.get(room)).status).toBe(404);
  await expectResultsAt(night);
  expect((await portal.visitor().get(night)).$('main').text()).not.toContain('hint');
  for (const person of [ada, ben]) {
    expect((await person.get('/me')).$('#nights a').attr('href')).toBe(night);
  }
});

test('the host’s desk puts whoever is stuck first, and shows the time that they were given', async () => {
  const { portal, room, host, racers, order } = await race(
    ['Ada', 'Ben', 'Cy'],
    {},
    { hostSitsOut: true },
  );
  portal.clock.advance(130_000);
  await racers[0].type('n');
  await order('more-time', { member: '3' });
  const { $ } = await host.get(room);
  expect($('.desk__rows li').first().text()).toMatch(/Cy.*Stuck 1 min extra/);
  expect($('.desk__rows li').last().text()).not.toMatch(/Stuck|extra/);
  expect($('#settings-form, #television[open]')).toHaveLength(0);
});
