import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openStorage } from '../../db/storage.ts';
import { CHECKPOINT_TICKS } from '../../server/games/phack-man/arena.ts';
import { paths } from '../../server/platform/paths.ts';
import { RETRY_MS } from '../../server/portal/faults/backlog.ts';
import { lockDatabase } from '../support/faults.ts';
import { beginHunt, startHunt } from '../support/hunter.ts';
import { newRun } from '../support/janitor.ts';
import { matchOf, results, textOf, watchMatches } from '../support/matches.ts';
import { startPortal } from '../support/portal.ts';
import { eventually } from '../support/rooms.ts';

const LOCKED = 'its database is locked';

/** Returns a function that lets go, and gives the backlog time to clear. */
function lock(portal) {
  const unlock = lockDatabase(portal);
  return () => {
    unlock();
    portal.clock.advance(RETRY_MS + 50);
    expect(String(portal.takeLog()).match(/takes no writes|Lost/g)).toEqual(['takes no writes']);
  };
}

test('a write never waits for the lock on the thread', async () => {
  const { dataDir } = await startPortal();
  const pragma = vi.spyOn(Database.prototype, 'pragma');
  onTestFinished(() => pragma.mockRestore());
  const storage = openStorage(join(dataDir, 'curfew.sqlite'), paths.migrations);
  expect(pragma.mock.contexts.at(-1).pragma('busy_timeout', { simple: true })).toBe(0);
  storage.close();
});

test('a command is refused with the reason, stays typed, and acts once afterwards', async () => {
  const portal = await startPortal();
  const { visitor, path, send, page } = await startHunt(portal);
  const fields = { command: 'open mailbox', nonce: 'n' };
  const mend = lock(portal);

  const plain = await visitor.post(`${path}/commands`, fields);
  expect([plain.status, plain.$('#command').val()]).toEqual([503, 'open mailbox']);
  expect(plain.$('#problem').text()).toContain(LOCKED);
  const scripted = await send('commands', fields);
  expect(scripted.status).toBe(503);
  expect(scripted.$('.toast--error').text()).toContain(LOCKED);

  mend();
  for (const _ of [1, 2]) expect((await send('commands', fields)).status).toBe(200);
  expect((await page())('.echo').text()).toBe('open mailbox');
});

test('a hunt loses no time while its commands cannot be stored', async () => {
  const portal = await startPortal();
  const { send, seconds, status } = await beginHunt(portal);
  const mend = lock(portal);
  portal.clock.advance(2000);
  await send('commands', { command: 'look' });
  portal.clock.advance(3_600_000);
  expect(await status()).toBe('running');
  mend();
  expect(await seconds()).toBe(598);
  portal.clock.advance(3000);
  expect(await seconds()).toBe(595);
});

test('pages can be read, a toast waits, and /healthz tells', async () => {
  const portal = await startPortal();
  const { visitor, path } = await startHunt(portal);
  portal.query(
    `INSERT INTO achievements (player_id, game, achievement, earned_at)
     SELECT id, 'phack-man', 'clocking-in', 0 FROM players`,
  );
  const mend = lock(portal);
  expect(await visitor.get('/healthz')).toMatchObject({
    status: 503,
    html: expect.stringMatching(/^The arcade .* locked\.$/),
  });
  portal.clock.advance(6000);
  for (const page of [
    '/',
    '/hunt',
    '/phack-man',
    '/lights-out',
    '/me',
    '/leaderboards/hunt',
    path,
  ]) {
    expect([page, (await visitor.get(page)).status]).toEqual([page, 200]);
  }
  expect((await visitor.get('/')).$(`a[href="${path}"]`).length).toBeGreaterThan(0);
  const newcomer = await portal.visitor().post('/lights-out/quick');
  expect([newcomer.status, newcomer.html.includes(LOCKED)]).toEqual([503, true]);

  mend();
  expect((await visitor.get('/')).$('.toast').text()).toMatch(/Clocking In/i);
  expect((await visitor.get('/healthz')).html).toBe('ok');
});

test('a match ends as usual, and is stored once, under its own time, when the lock goes', async () => {
  const stateOf = watchMatches();
  const { portal, path, people, pages, pass } = await matchOf(['Ada', 'Ben']);
  // A match in which nobody was hit is not rated.
  stateOf().players[1].tally.heartsLost = 1;
  const mend = lock(portal);
  await pass(40_000);
  await people[1].post(`${path}/leave`);
  await pass(3000);
  const endedBy = portal.clock.now();
  await eventually(() => expect(pages[0].text()).toMatch(/You win!.*cannot store this result/));
  const replay = (await people[0].get(path)).$('#replay-link').attr('href');
  expect((await people[0].get(replay)).status).toBe(503);
  await pass(5000);
  expect(results(portal)).toEqual([]);

  mend();
  expect(await textOf(people[0], path, '#unstored')).toBe('');
  await eventually(() => expect(pages[0].text()).toContain('Your rating is now'));
  expect((await people[0].get(replay)).status).toBe(200);
  await portal.restart();
  expect(results(portal)).toEqual([
    { name: 'Ada', won: 1 },
    { name: 'Ben', won: 0 },
  ]);
  expect(portal.query('SELECT 1 FROM results WHERE finished_at > ?', endedBy)).toEqual([]);
  expect(portal.query('SELECT 1 FROM ratings')).toHaveLength(2);
  expect(portal.query('SELECT 1 FROM replays')).toHaveLength(1);
});

test('a guest who signs in while their match waits to be stored keeps it', async () => {
  const stateOf = watchMatches();
  const { portal, path, people, pages, pass } = await matchOf(['Ada', 'Ben']);
  const account = { username: 'owl', password: 'a long password' };
  const elsewhere = portal.visitor();
  await elsewhere.post('/me', { name: 'Owl' });
  await elsewhere.post('/account', account);
  stateOf().players[1].tally.heartsLost = 1;
  const unlock = lockDatabase(portal);
  await people[1].post(`${path}/leave`);
  await pass(3000);
  await eventually(() => expect(pages[0].text()).toContain('cannot store this result'));
  const replay = (await people[0].get(path)).$('#replay-link').attr('href');
  expect((await people[0].get(replay)).status).toBe(503);

  unlock();
  expect((await people[0].post('/sign-in', account)).status).toBe(303);
  portal.clock.advance(RETRY_MS + 50);
  expect(String(portal.takeLog()).match(/takes no writes|Lost/g)).toEqual(['takes no writes']);
  expect(results(portal)).toEqual([
    { name: 'Ben', won: 0 },
    { name: 'Owl', won: 1 },
  ]);
  for (const table of ['ratings', 'replay_seats']) {
    const names = `SELECT name FROM ${table} JOIN players ON players.id = player_id ORDER BY name`;
    expect(portal.query(names), table).toEqual([{ name: 'Ben' }, { name: 'Owl' }]);
  }
});

test('a run of Phack Man plays on, outlasts a drop and ends, and is stored afterwards', async () => {
  const { portal, visitor, run } = await newRun({});
  run.stage((state) => Object.assign(state, { phase: 'paused', countdownTicks: 0, aliens: [] }));
  const mend = lock(portal);
  const ticks = CHECKPOINT_TICKS + 30;
  for (const half of [ticks - 15, 15]) {
    const janitor = await run.connect();
    expect((await visitor.post(`${run.path}/resume`)).status).toBe(303);
    await janitor.play(half);
    expect(janitor.view.phase).toBe('playing');
    await janitor.drop();
    await eventually(async () =>
      expect((await visitor.get(`${run.path}/screen`)).html).toContain('/resume'),
    );
  }
  await run.giveUp();
  expect(await textOf(visitor, run.path, '#placing')).toMatch(/^The arcade cannot store this/);
  expect(run.stored().tick).toBe(0);

  mend();
  expect(run.stored()).toMatchObject({ phase: 'over', tick: ticks });
  expect(results(portal)).toHaveLength(1);
  expect(await textOf(visitor, run.path, '#unstored')).toBe('');
});
