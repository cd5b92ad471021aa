import { expect, test } from 'vitest';
import { CLOSE } from '../../server/arena/protocol/messages.ts';
import { COUNTDOWN_TICKS } from '../../server/games/phack-man/rules/tables/tuning.ts';
import { newRun } from '../support/janitor.ts';
import { startPortal } from '../support/portal.ts';

test('a run waits for its socket, counts down, and then follows the controls', async () => {
  const { portal, visitor, run } = await newRun({ seed: ' 7 ' });
  const { $ } = await visitor.get(run.path);
  expect($('[data-socket]').attr('data-socket')).toBe(`${run.path}/socket`);
  portal.clock.advance(60_000);

  const janitor = await run.connect();
  await janitor.play(3);
  expect(janitor.view).toMatchObject({ phase: 'countdown', countdown: 3, floor: 1 });
  await janitor.play(COUNTDOWN_TICKS);
  const { x, y, facing } = janitor.view.me;
  await janitor.play(12, { steer: facing });
  expect(janitor.view.phase).toBe('playing');
  expect(janitor.view.me).not.toMatchObject({ x, y });
});

test('only its owner can see a run or open its socket', async () => {
  const { portal, run } = await newRun();
  const other = portal.visitor();
  await other.post('/me', { name: 'Nosy' });
  for (const stranger of [other, portal.visitor()]) {
    expect((await stranger.get(run.path)).status).toBe(404);
    await expect(stranger.socket(`${run.path}/socket`)).rejects.toThrow('refused');
  }
});

test('a seed that is not a whole number is refused, and starts nothing', async () => {
  const portal = await startPortal();
  const { status, html } = await portal.visitor().post('/phack-man/runs', { seed: '-1' });
  expect(status).toBe(422);
  expect(html).toContain('A seed must be a whole number');
  expect(portal.query('SELECT id FROM phack_runs')).toEqual([]);
});

test('a second window takes the run over, paused', async () => {
  const { run } = await newRun({ seed: 7 });
  const first = await run.connect();
  await first.play(COUNTDOWN_TICKS + 6);
  const second = await run.connect();
  await second.play(3);
  expect(await first.closed).toBe(CLOSE.replaced);
  expect(second.view).toMatchObject({ phase: 'paused', me: first.view.me, events: [] });
  expect(second.view.chart).toEqual(first.view.chart);
});

test('the front page offers to continue a run, and says where it stands', async () => {
  const { visitor, run } = await newRun();
  const offer = async () => (await visitor.get('/')).$(`li:has(a[href="${run.path}"])`).text();
  expect(await offer()).toMatch(/Practice run\s+Floor 1 of 8, 0 points/);
  await run.giveUp();
  expect(await offer()).toBe('');
});

test('the export lists a run without its secrets', async () => {
  const { visitor, run } = await newRun({ seed: 987654321 });
  const { html } = await visitor.get('/account/export');
  expect(JSON.parse(html).phackRuns).toMatchObject([{ id: run.id, floor: 1, practice: true }]);
  expect(html).not.toContain('987654321');
});

test('deleting a player ends the run that they are playing', async () => {
  const { portal, visitor, run } = await newRun();
  const janitor = await run.connect();
  await visitor.submit('/account/delete', { confirm: 'yes' });
  expect(await janitor.closed).toBe(CLOSE.over);
  expect(portal.query('SELECT id FROM phack_runs')).toEqual([]);
});

test('a guest who signs in plays on, and the result is the account’s', async () => {
  const { portal, visitor, run } = await newRun({});
  const account = { username: 'owl', password: 'a long password' };
  const owl = portal.visitor();
  await owl.post('/me', { name: 'Owl' });
  await owl.submit('/account', account);
  const janitor = await run.connect();
  await visitor.submit('/sign-in', account);
  await janitor.play(COUNTDOWN_TICKS + 3);
  expect(janitor.view.phase).toBe('playing');
  await run.giveUp();
  expect(portal.query('SELECT player FROM leaderboard_phack_man')).toEqual([{ player: 'Owl' }]);
});
