import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { keptSecret } from '../../server/portal/secrets.ts';
import { manualClock } from '../support/clock.ts';
import { startHunt, storedRun } from '../support/hunter.ts';
import { scratchFolder, startPortal as startAnyPortal } from '../support/portal.ts';
import { guestNamed, ranking } from '../support/results.ts';

const DAY_MS = 86_400_000;
const OWL = { username: 'owl', password: 'a long password' };

/** Its first day is played in the Radley House, whose street always has candy to score. */
async function startPortal(options) {
  const portal = await startAnyPortal(options);
  portal.query("INSERT INTO hunt_dailies (day) VALUES ('2026-10-28')");
  return portal;
}

async function enter(portal, visitor = portal.visitor()) {
  const { location: path, html } = await visitor.submit('/hunt/daily');
  const type = (command) => visitor.submit(`${path}/commands`, { command });
  return {
    visitor,
    path,
    html,
    type,
    run: () => storedRun(portal, path),
    async finish(haul = 'all') {
      await type(`take ${haul}. go home`);
      return type('yes');
    },
  };
}

const board = async (visitor, query = 'board=daily&period=today') =>
  ranking(await visitor.get(`/leaderboards/hunt?${query}`));
const stateOn = async (visitor) => (await visitor.get('/')).$('[data-daily]').attr('data-daily');

test('everyone has one house for the day, across restarts; other days and arcades differ', async () => {
  const portal = await startPortal();
  const { seed, list } = (await enter(portal)).run();
  await portal.restart();
  expect((await enter(portal)).run()).toMatchObject({ seed, list, practice: false });
  expect((await enter(await startPortal())).run().seed).not.toBe(seed);
  portal.clock.advance(DAY_MS);
  expect((await enter(portal)).run().seed).not.toBe(seed);
});

test('only the first try counts, and only on the daily board', async () => {
  const portal = await startPortal();
  const owl = await guestNamed(portal, 'Owl');
  expect(await stateOn(owl)).toBe('untried');
  const first = await enter(portal, owl);
  expect(await stateOn(owl)).toBe('playing');
  expect((await enter(portal, owl)).path).toBe(first.path);
  const score = (await first.finish('hersheys')).$('#score').text();
  expect(await stateOn(owl)).toBe('scored');

  const { $ } = await (await enter(portal, owl)).finish();
  expect($('#placing').text()).toContain(`Your first try scored ${score}`);
  expect($('#share')).toHaveLength(0);
  expect(await board(owl)).toEqual([[1, 'Owl', score]]);
  expect(await board(owl, 'board=normal')).toEqual([]);

  portal.clock.advance(DAY_MS);
  expect([await stateOn(owl), await board(owl)]).toEqual(['untried', []]);
});

test.each([['north. undo'], ['really restart']])('“%s” uses up the try', async (command) => {
  const portal = await startPortal();
  const first = await enter(portal);
  const { seed, list } = first.run();
  await first.type(command);
  expect(first.run()).toMatchObject({ seed, list, practice: true });
  expect(await stateOn(first.visitor)).toBe('spent');
  await first.finish();
  await (await enter(portal, first.visitor)).finish();
  expect(await board(first.visitor)).toEqual([]);
});

test('a try that runs past midnight belongs to the day on which it began', async () => {
  const portal = await startPortal({ clock: manualClock('2026-10-28T23:59:00Z') });
  const late = await enter(portal);
  portal.clock.advance(120_000);
  expect((await late.finish()).$('#placing').text()).toMatch(/Rank 1 in .* 28 Oct/);
  expect([await stateOn(late.visitor), await board(late.visitor)]).toEqual(['untried', []]);
});

test('the result to share spoils nothing, and the seed is in no page or export', async () => {
  const portal = await startPortal({ env: { PUBLIC_URL: 'http://arcade.test' } });
  const daily = await enter(portal);
  const saved = await daily.type('save');
  const ending = await daily.finish();
  expect(ending.$('#share').text().split('\n')).toEqual([
    'Curfew Arcade daily hunt, 28 Oct: The Radley House',
    '○○○○○ Empty Handed',
    'Nothing on the list, no hints',
    expect.stringMatching(/^Went home after 0:\d\d$/),
    `${ending.$('#score').text()} points`,
    'http://arcade.test/hunt',
  ]);
  const others = await Promise.all(
    ['/', '/hunt', '/me', '/account/export'].map((path) => daily.visitor.get(path)),
  );
  for (const { html } of [daily, saved, ending, ...others]) {
    expect(html).not.toContain(String(daily.run().seed));
  }
  expect(JSON.parse(others[3].html).dailyAttempts).toMatchObject([{ day: '2026-10-28' }]);

  await daily.visitor.submit('/account/delete', { confirm: 'yes' });
  expect(portal.query('SELECT * FROM daily_attempts')).toEqual([]);
});

test.each([
  ['account', 'guest'],
  ['guest', 'account'],
])('signing in keeps the %s’s try, made before the %s’s', async (earlier, later) => {
  const portal = await startPortal();
  const players = { account: await guestNamed(portal, 'Owl'), guest: portal.visitor() };
  await players.account.submit('/account', OWL);
  const first = await (await enter(portal, players[earlier])).finish('hersheys');
  portal.clock.advance(1000);
  await (await enter(portal, players[later])).finish();
  await players.guest.submit('/sign-in', OWL);
  expect(await board(players.account)).toEqual([[1, 'Owl', first.$('#score').text()]]);
});

test('signing in makes practice of a second try that is still under way', async () => {
  const portal = await startPortal();
  const first = await enter(portal);
  await first.visitor.submit('/account', OWL);
  portal.clock.advance(1000);
  const second = await enter(portal);
  await second.visitor.submit('/sign-in', OWL);
  expect((await second.visitor.get(second.path)).html).toContain('already tried');
  await second.finish();
  expect([await board(first.visitor), await stateOn(first.visitor)]).toEqual([[], 'playing']);
});

test('a secret is made once, for its owner alone, and an empty one stops the start', () => {
  const folder = scratchFolder();
  const file = join(folder, 'key');
  expect(keptSecret(folder, 'key')).toBe(keptSecret(folder, 'key'));
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  writeFileSync(file, '\ufeffmine\r\n');
  expect(keptSecret(folder, 'key')).toBe('mine');
  writeFileSync(file, '\n');
  expect(() => keptSecret(folder, 'key')).toThrow(/key \(it is empty\)/);
});

test('loading another hunt’s save and restarting does not bring the try back', async () => {
  const portal = await startPortal();
  const { visitor, type } = await startHunt(portal);
  await type('save gate');
  const daily = await enter(portal, visitor);
  await daily.type('load gate');
  await daily.type('really restart');
  expect(daily.run().practice).toBe(false);
  expect(await stateOn(visitor)).toBe('spent');
  expect((await enter(portal, visitor)).path).not.toBe(daily.path);
});

test.each([
  ['hunt', 'commands', { command: 'take all. really go home' }],
  ['phack-man', 'give-up', {}],
])('a %s daily finished after midnight links to its own day’s board', async (game, end, fields) => {
  const portal = await startPortal({ clock: manualClock('2026-10-28T23:59:59Z') });
  const owl = await guestNamed(portal, 'Owl');
  const { location: path } = await owl.submit(`/${game}/daily`);
  portal.clock.advance(2000);
  await owl.post(`${path}/${end}`, fields);
  const link = (await owl.get(path)).$('main a.button:contains("Leaderboard")').attr('href');
  const page = await owl.get(link);
  expect(ranking(page)).toMatchObject([[1, 'Owl', expect.any(String)]]);
  expect(page.$('#board-title').text()).toMatch(/, 28 Oct/);
});

test('a past day’s board keeps its day between boards, and refuses what is no date', async () => {
  const visitor = (await startPortal()).visitor();
  const { $ } = await visitor.get('/leaderboards/hunt?board=daily&day=2026-10-01');
  expect($('#group-normal').attr('href')).toContain('day=2026-10-01');
  expect($('#period-today').attr('href')).not.toContain('day=');
  expect($('.empty').text()).toContain('Nobody is on this board');
  expect((await visitor.get('/leaderboards/hunt?day=2026-02-30')).status).toBe(422);
});

test('no page of a daily hunt shows its date in ISO form', async () => {
  const portal = await startPortal({ clock: manualClock('2026-10-28T12:00:00Z') });
  const daily = await enter(portal);
  const textsOfPages = () =>
    Promise.all(
      ['/', '/hunt', '/me', daily.path].map(async (path) =>
        (await daily.visitor.get(path)).$('html').text(),
      ),
    );
  await daily.type('save');
  const playing = await textsOfPages();
  await daily.finish();
  const finished = await textsOfPages();
  portal.query('DELETE FROM hunt_runs');
  const dropped = await textsOfPages();
  for (const text of [playing[1], finished[3], dropped[3]]) expect(text).toContain('28 Oct');
  for (const text of [...playing, ...finished, ...dropped]) expect(text).not.toMatch(/\d-\d\d-\d/);
});
