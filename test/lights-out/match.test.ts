import { expect, test } from 'vitest';
import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import { CLOSE } from '../../server/arena/protocol/messages.ts';
import { enterArena } from '../support/fighter.ts';
import { matchOf, results, textOf } from '../support/matches.ts';
import { bunksOn, eventually, openRoom } from '../support/rooms.ts';

test('a match played to a knockout is on the leaderboard, also after a restart', async () => {
  const { portal, path, people, fighters, pages, pass } = await matchOf(['Ada', 'Ben']);
  const [ada, ben] = fighters;

  // Both walk out from behind their beds, then Ada lights up and throws along the wall.
  while (ada.view.me.y > 30 || ben.view.me.y > 30) {
    await Promise.all(fighters.map((fighter) => fighter.hold({ moveY: -1 }, 6)));
    await pass(6 * TICK_MS);
  }
  await ada.hold({ toggleLight: true }, 1);
  await ada.hold({ throw: true }, 1);
  await pass(2500);

  expect(await ben.closed).toBe(CLOSE.over);
  await eventually(() => expect(pages[0].text()).toMatch(/You win!.*Sweet Dreams/));
  await eventually(() => expect(pages[1].text()).toContain('Ada wins!'));
  const { $ } = await people[1].get(path);
  const cells = (row) => [...$(row).children()].map((cell) => $(cell).text());
  expect([...$('#scoreboard tbody tr')].map(cells)).toEqual([
    ['Ada', '1', '1 of 1', '1', '0', '800'],
    ['Ben', '0', '0', '0', '1', '0'],
  ]);
  expect($('#rating').text()).toContain('Your rating is now 1,047 (−103)');

  const leader = () => textOf(portal.visitor(), '/leaderboards/lights-out', 'tbody tr:first');
  expect(await leader()).toMatch(/Ada.* 1\b/);
  await portal.restart();
  expect(await leader()).toMatch(/Ada.* 1\b/);
  expect(results(portal)).toEqual([
    { name: 'Ada', won: 1 },
    { name: 'Ben', won: 0 },
  ]);
});

test('only ready players take part, and the rest watch with late arrivals', async () => {
  const { path, people, start, join } = await openRoom(['Ada', 'Ben', 'Cy']);
  await start([people[2]]);
  const everyone = [...people, await join('Late')];

  const fighters = await Promise.all(everyone.map((person) => enterArena(person, path)));
  expect(fighters.map(({ viewer }) => viewer)).toEqual([0, 'onlooker', 2, 'onlooker']);
  for (const onlooker of [everyone[1], everyone[3]]) {
    const { $ } = await onlooker.get(path);
    expect($('[data-notice=onlooking]').text()).toContain('You are watching');
  }
});

test('a late arrival has a bunk for the next match', async () => {
  const { path, people, join, pass } = await matchOf(['Ada', 'Ben']);
  const late = await join('Late');

  await people[1].submit(`${path}/quit`);
  await pass(100);
  await people[0].submit(`${path}/again`);

  expect(bunksOn(await late.get(path))).toEqual(['Ada', 'Ben', 'Late', null]);
});

test('quitting keeps the bunk and shows the lobby while the match goes on', async () => {
  const { path, people, fighters, pass } = await matchOf(['Ada', 'Ben', 'Cy']);
  const lobby = await people[1].submit(`${path}/quit`);
  await pass(100);

  expect(bunksOn(lobby)).toEqual(['Ada', 'Ben', 'Cy', null]);
  expect(await fighters[1].closed).toBe(CLOSE.over);
  expect(fighters[0].view.phase).toBe('playing');
  expect(fighters[0].view.roster.map(({ hearts }) => hearts)).toEqual([1, 0, 1]);
});

test('leaving mid-match is a loss, and coming back does not undo it', async () => {
  const { portal, path, code, people, pass } = await matchOf(['Ada', 'Ben']);
  await people[1].submit(`${path}/leave`);
  await people[1].submit('/rooms/join', { code });
  expect((await enterArena(people[1], path)).viewer).toBe('onlooker');
  await pass(100);

  expect(results(portal)).toEqual([
    { name: 'Ada', won: 1 },
    { name: 'Ben', won: 0 },
  ]);
});

test('a dropped player has 30 s to come back, and then loses', async () => {
  const { portal, path, people, fighters, pass } = await matchOf(['Ada', 'Ben']);
  await fighters[1].drop();
  await pass(29_000);
  const returned = await enterArena(people[1], path);
  await pass(5000);
  expect(returned.viewer).toBe(1);
  expect(results(portal)).toEqual([]);

  await returned.drop();
  await eventually(async () => {
    await pass(5000);
    expect(results(portal)).toContainEqual({ name: 'Ada', won: 1 });
  });
});

test('whoever paused resumes, and after a minute anyone may', async () => {
  const { path, people, pages, fighters, pass } = await matchOf(['Ada', 'Ben']);
  const [ada, ben] = people;
  await ben.submit(`${path}/pause`);
  await pass(100);
  expect(fighters[0].view.phase).toBe('paused');
  expect(await textOf(ada, path, '#menu')).toContain('Ben called a truce');
  expect((await ada.post(`${path}/resume`)).status).toBe(403);

  await pass(60_000);
  await eventually(() => expect(pages[0].text()).toContain('Anyone may end it now'));
  await ada.submit(`${path}/resume`);
  await pass(100);
  expect(fighters[0].view.phase).toBe('playing');
});

test('anyone may resume once the pauser has dropped', async () => {
  const { path, people, pages, fighters, portal } = await matchOf(['Ada', 'Ben']);
  await people[1].submit(`${path}/pause`);
  await fighters[1].drop();
  await eventually(() => {
    portal.clock.advance(TICK_MS);
    expect(pages[0].text()).toContain('Anyone may end it now');
  });
  expect((await people[0].post(`${path}/resume`)).status).toBe(303);
});

test('after three pauses the menu opens without stopping play', async () => {
  const { path, people, fighters, pass } = await matchOf(['Ada', 'Ben']);
  const [ada, ben] = people;
  for (const action of Array(3).fill(['pause', 'resume']).flat()) {
    await ada.submit(`${path}/${action}`);
  }
  const { $ } = await ada.submit(`${path}/pause`);
  await pass(100);

  expect($('#menu').text()).toContain('used all your pauses');
  expect((await ben.get(path)).$('#menu')).toHaveLength(0);
  expect(fighters[1].view.phase).toBe('playing');
});

test('the scoreboard gives way to the lobby after 30 s, with nobody ready', async () => {
  const { path, people, pass } = await matchOf(['Ada', 'Ben', 'Cy']);
  await people[1].submit(`${path}/quit`);
  await people[2].submit(`${path}/quit`);
  await pass(29_000);
  expect(await textOf(people[0], path, '#scoreboard')).toContain('You win!');

  await pass(1100);
  expect(await textOf(people[0], path, '#go-hint')).toBe('Nobody else is ready yet.');
});

test('a second match in the same room is a second result', async () => {
  const { portal, path, people, pass, start } = await matchOf(['Ada', 'Ben']);
  await people[1].submit(`${path}/quit`);
  await pass(100);
  await start();
  await Promise.all(people.map((person) => enterArena(person, path)));
  await pass(3100);
  await people[0].submit(`${path}/quit`);
  await pass(100);

  expect(results(portal).filter(({ won }) => won)).toHaveLength(2);
  expect(results(portal)).toHaveLength(4);
});

test.each([
  ['start', {}, 'A match is being played'],
  ['again', {}, 'not over yet'],
  ['chat', { message: 'Behind the table!' }, 'No chat'],
  ['bots', { skill: 'sleepy' }, 'when this match ends'],
  ['skip', {}, 'once all of them are out'],
  ['kick', { member: 2 }, 'in the middle of their match'],
])('%s is refused during a match', async (action, fields, reason) => {
  const { path, people, start } = await openRoom();
  await start();
  const { status, html } = await people[0].post(`${path}/${action}`, fields);

  expect(status).toBe(409);
  expect(html).toContain(reason);
});

test('the arena refuses strangers and other sites, and says that it needs JavaScript', async () => {
  const { portal, path, people, start } = await openRoom();
  await start();

  await expect(portal.visitor().socket(`${path}/socket`)).rejects.toThrow('refused');
  for (const socket of ['socket', 'live']) {
    const fromElsewhere = people[0].socket(`${path}/${socket}`, undefined, {
      origin: 'http://elsewhere.test',
    });
    await expect(fromElsewhere).rejects.toThrow('refused');
  }
  expect(await textOf(people[0], path, 'noscript')).toContain('needs JavaScript');
});

test('a match given up before any hit is recorded, but not rated', async () => {
  const { portal, path, people, pass } = await matchOf(['Ada', 'Ben']);
  await people[1].post(`${path}/leave`);
  await pass(100);
  expect(results(portal)).toHaveLength(2);
  expect(portal.query('SELECT * FROM ratings')).toEqual([]);
});
