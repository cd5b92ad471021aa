import { expect, test } from 'vitest';
import { CLOSE } from '../../../server/arena/protocol/messages.ts';
import { logOf, signedInAdmin } from '../../support/admin.ts';
import { startHunt } from '../../support/hunter.ts';
import { beginRun } from '../../support/janitor.ts';
import { startPortal } from '../../support/portal.ts';
import { guestNamed, ranking, scorekeeper } from '../../support/results.ts';
import { bunksOn, eventually, openRoom, watchRoom } from '../../support/rooms.ts';
import { HTMX } from '../../support/visitor.ts';

const ACCOUNT = { username: 'mallory', password: 'correct horse' };
const BANNED = 'You are banned from this arcade';

async function office() {
  const portal = await startPortal();
  const mallory = await guestNamed(portal, 'Mallory');
  const admin = await signedInAdmin(portal);
  const [ban, unban] = ['ban', 'unban'].map(
    (deed) => () => admin.submit(`/admin/players/${mallory.id}/${deed}`),
  );
  return { portal, mallory, admin, ban, unban };
}

test('a ban takes a player off the boards and the front page until it is lifted', async () => {
  const { portal, mallory, admin, ban, unban } = await office();
  scorekeeper(portal).hunt(mallory.id, 900);
  const seen = async () => [
    ranking(await portal.visitor().get('/leaderboards/hunt?board=normal&period=today')),
    (await portal.visitor().get('/')).html.includes('Mallory'),
  ];
  await ban();
  await ban();
  expect(await seen()).toEqual([[], false]);
  await unban();
  expect(await seen()).toEqual([[[1, 'Mallory', '900']], true]);
  expect(await logOf(admin)).toEqual(['Unbanned Mallory', 'Banned Mallory']);
});

test('a banned player is told so at every way in, and can still export their data', async () => {
  const { mallory, ban } = await office();
  await ban();
  const starts = ['/hunt/runs', '/hunt/daily', '/phack-man/runs', '/lights-out/quick'];
  for (const path of [...starts, '/rooms/join', '/me']) {
    const { status, $ } = await mallory.post(path);
    expect([path, status, $('h1').text()]).toEqual([path, 403, BANNED]);
  }
  const { headers } = await mallory.post('/hunt/daily', {}, HTMX);
  expect((await mallory.get(headers['hx-redirect'])).$('h1').text()).toBe(BANNED);
  expect(JSON.parse((await mallory.get('/account/export')).html).player.name).toBe('Mallory');
});

test('a ban stops both kinds of run where they stand, and they wait for the unban', async () => {
  const { portal, mallory, ban, unban } = await office();
  const hunt = await startHunt(portal, {}, mallory);
  const seconds = await hunt.seconds();
  const run = await beginRun(portal, mallory);
  const janitor = await run.connect();

  await ban();
  expect(await janitor.closed).toBe(CLOSE.over);
  await expect(run.connect()).rejects.toThrow('refused');
  expect((await mallory.get(hunt.path)).$('h1').text()).toBe(BANNED);
  portal.clock.advance(3_600_000);

  await unban();
  expect([await hunt.status(), await hunt.seconds()]).toEqual(['paused', seconds]);
  await run.connect();
});

test('a banned host is put out of their room, which the public list gives to the next', async () => {
  const { portal, path, people } = await openRoom(['Mallory', 'Ben']);
  await people[0].submit(`${path}/settings`, { listed: 'true' });
  const page = await watchRoom(people[0], path);
  await (await signedInAdmin(portal)).submit('/admin/players/1/ban');

  await eventually(() => expect(page.text()).toContain(BANNED));
  expect((await watchRoom(people[0], path)).text()).toContain(BANNED);
  expect(bunksOn(await people[1].get(path))).toEqual([null, 'Ben', null, null]);
  expect((await portal.visitor().get('/lights-out/rooms', HTMX)).$('h3').text()).toBe(
    'Ben’s cabin',
  );
});

test('a banned guest cannot take their scores into an account', async () => {
  const { portal, mallory, ban } = await office();
  await portal.visitor().submit('/account', ACCOUNT);
  await ban();
  expect((await mallory.post('/sign-in', ACCOUNT)).$('[role=alert]').text()).toContain('banned');
});

test('a guest who signs in to a banned account loses their bunk', async () => {
  const { portal, mallory, ban } = await office();
  await mallory.submit('/account', ACCOUNT);
  await ban();
  const guest = portal.visitor();
  const page = await watchRoom(guest, (await guest.post('/lights-out/rooms')).location);
  await guest.submit('/sign-in', ACCOUNT);
  await eventually(() => expect(page.text()).toContain(BANNED));
});
