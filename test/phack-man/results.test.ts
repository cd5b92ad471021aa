import { expect, test } from 'vitest';
import { CLOSE } from '../../server/arena/protocol/messages.ts';
import { lift } from '../../server/games/phack-man/rules/systems/crucible.ts';
import { beginRun, newRun } from '../support/janitor.ts';
import { startPortal } from '../support/portal.ts';

const DAY_MS = 86_400_000;

const enterDaily = (portal, visitor) => beginRun(portal, visitor, {}, '/phack-man/daily');

/** Each row's floor and score. */
async function board(visitor, id = 'score') {
  const { $ } = await visitor.get(`/leaderboards/phack-man?board=${id}&period=all`);
  return $('tbody tr')
    .toArray()
    .map((row) => [$('.ranking__note', row).text(), $('.ranking__value', row).text()]);
}

test('a run that ends in play is recorded once, with its ledgers, however it is revisited', async () => {
  const { portal, visitor, run } = await newRun({});
  run.stage((state) => {
    lift(Object.assign(state, { phase: 'paused', countdownTicks: 0 }), state.crew[0]);
    state.floor.crucible.energyTicks = 5;
  });
  const janitor = await run.connect();
  await visitor.post(`${run.path}/resume`);
  await janitor.play(9);
  expect([await janitor.closed, janitor.view.phase]).toEqual([CLOSE.over, 'over']);

  await portal.restart();
  await run.giveUp();
  const again = await run.connect();
  await again.play(3);
  expect([await again.closed, again.view.phase]).toEqual([CLOSE.over, 'over']);

  const results = portal.query('SELECT score, summary, details FROM leaderboard_phack_man');
  expect(results).toMatchObject([{ score: janitor.view.score, summary: 'Ran dry on floor 1' }]);
  expect(JSON.parse(results[0].details)).toMatchObject({
    floor: 1,
    ledgers: [{ ticks: 5, points: { cleanliness: expect.any(Number) } }],
  });
});

test('the board shows each best score with the floor of that run', async () => {
  const { portal, visitor, run } = await newRun({});
  await run.finish(5000, 3);
  await (await beginRun(portal, visitor)).finish(4000, 5);
  await (await beginRun(portal, portal.visitor())).finish(9000, 4);
  expect(await board(visitor)).toEqual([
    ['4', '9,000'],
    ['3', '5,000'],
  ]);
});

test('an arcade with no classic scores does not offer their board', async () => {
  const { $ } = await (await startPortal()).visitor().get('/leaderboards/phack-man');
  expect([...$('[aria-label=Board] a')].map((tab) => $(tab).text())).toEqual([
    'High score',
    'Daily',
    'Co-op',
  ]);
});

test('a chosen seed is recorded, and reaches no board', async () => {
  const { portal, visitor, run } = await newRun({ seed: 0 });
  await run.finish(5000);
  expect(portal.query('SELECT ranked, score FROM results')).toEqual([{ ranked: 0, score: 5000 }]);
  expect(await board(visitor)).toEqual([]);
});

test('the daily challenge is one secret ship for everyone, until the next day', async () => {
  const portal = await startPortal();
  const visitor = portal.visitor();
  const run = await enterDaily(portal, visitor);
  const { seed } = run.stored();
  expect((await enterDaily(portal, portal.visitor())).stored().seed).toBe(seed);
  await run.finish(100);
  for (const path of [run.path, '/', '/phack-man', '/me', '/account/export']) {
    expect((await visitor.get(path)).html).not.toContain(String(seed));
  }
  portal.clock.advance(DAY_MS);
  expect((await enterDaily(portal, visitor)).stored().seed).not.toBe(seed);
});

test('only the first daily try counts, and the front page follows it', async () => {
  const portal = await startPortal();
  const visitor = portal.visitor();
  const card = async () =>
    (await visitor.get('/')).$('.daily[data-game="phack-man"]').attr('data-daily');
  expect(await card()).toBe('untried');
  const first = await enterDaily(portal, visitor);
  expect([(await enterDaily(portal, visitor)).id, await card()]).toEqual([first.id, 'playing']);
  await first.finish(700, 2);
  await (await enterDaily(portal, visitor)).finish(9000, 6);
  expect(await card()).toBe('scored');
  expect([await board(visitor, 'daily'), await board(visitor)]).toEqual([[['2', '700']], []]);
});

test('signing in keeps the floor beside the score', async () => {
  const { portal, visitor, run } = await newRun({});
  const account = { username: 'owl', password: 'a long password' };
  await portal.visitor().submit('/account', account);
  await run.finish(5000, 3);
  await visitor.submit('/sign-in', account);
  expect(await board(visitor)).toEqual([['3', '5,000']]);
});
