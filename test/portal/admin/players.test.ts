import { expect, test } from 'vitest';
import { PLAYERS_PER_TURN } from '../../../server/portal/admin/player-directory.ts';
import { logOf, signedInAdmin } from '../../support/admin.ts';
import { startPortal } from '../../support/portal.ts';
import { guestNamed, scorekeeper } from '../../support/results.ts';
import { HTMX } from '../../support/visitor.ts';

const ACCOUNT = { username: 'ada', password: 'correct horse' };

const namesOn = ({ $ }) =>
  $('tbody th bdi')
    .toArray()
    .map((name) => $(name).text());

async function office() {
  const portal = await startPortal();
  const ada = await guestNamed(portal, 'Ada');
  return { portal, ada, admin: await signedInAdmin(portal), file: `/admin/players/${ada.id}` };
}

test('a search finds names as people type them, however far back, and takes symbols literally', async () => {
  const { portal, ada, admin } = await office();
  await ada.submit('/account', { ...ACCOUNT, username: 'countess' });
  const { addPlayer, storage } = scorekeeper(portal);
  for (const name of ['Zoë O’Hara', 'СОВА', '100% <b>']) addPlayer(name);
  storage.transaction(() => {
    for (let count = 0; count < 2 * PLAYERS_PER_TURN; count++) addPlayer('Filler');
  });
  const find = async (query) =>
    namesOn(await admin.get(`/admin/players?${new URLSearchParams(query)}`, HTMX));

  expect(await find({ q: "  ZOE  o'h" })).toEqual(['Zoë O’Hara']);
  expect(await find({ q: 'сова' })).toEqual(['СОВА']);
  expect(await find({ q: '%' })).toEqual(['100% <b>']);
  for (const query of [{ q: 'Count' }, { q: `#${ada.id}` }, { kind: 'accounts' }]) {
    expect(await find(query)).toEqual(['Ada']);
  }
  expect(await find({ q: 'ada', kind: 'guests' })).toEqual([]);
  await admin.submit('/admin/players/3/ban');
  expect(await find({ kind: 'banned' })).toEqual(['СОВА']);
  expect((await admin.get(`/admin/players?q=${'x'.repeat(101)}`)).status).toBe(422);
});

test('a search for an id puts that player first and once, and the list shows ids', async () => {
  const { portal, admin } = await office();
  await admin.submit('/admin/players/1/rename', { name: 'Ada 1' });
  Array(30).fill('Owl 1').forEach(scorekeeper(portal).addPlayer);
  const idsOn = ({ $ }) => [...$('tbody th')].map((cell) => Number($(cell).text().split('#')[1]));
  const first = await admin.get('/admin/players?q=1');
  const second = await admin.get(first.$('#older').attr('href'));
  expect(namesOn(first)[0]).toBe('Ada 1');
  expect([...idsOn(first), ...idsOn(second)]).toEqual([
    1,
    ...Array.from({ length: 30 }, (_, row) => 31 - row),
  ]);
  expect(idsOn(await admin.get('/admin/players?q=%231&kind=banned'))).toEqual([]);
});

test('a practice game on a player’s page opens, and has nothing to hide', async () => {
  const { portal, ada, admin, file } = await office();
  scorekeeper(portal).hunt(ada.id, 700, { entries: [] });
  const link = (await admin.get(file)).$('a[href^="/admin/scores/"]').attr('href');
  const { status, $ } = await admin.get(link);
  expect([status, $('h1').text(), $('[name=hidden]').length]).toEqual([200, '700 points', 0]);
  expect((await admin.post(link, { hidden: 'true' })).status).toBe(409);
});

test('paging keeps the search, and shows everyone once', async () => {
  const { portal, admin } = await office();
  const names = Array.from({ length: 50 }, (_, index) => `Owl ${index}`);
  names.forEach(scorekeeper(portal).addPlayer);
  const first = await admin.get('/admin/players?q=owl');
  const second = await admin.get(first.$('#older').attr('href'));
  expect([...namesOn(first), ...namesOn(second)]).toEqual(names.toReversed());
  expect(second.$('#older')).toHaveLength(0);
});

test('a locked name cannot be changed by its player until the admin unlocks it', async () => {
  const { ada, admin, file } = await office();
  await admin.submit(`${file}/rename`, { name: 'Owl', locked: 'true' });
  expect((await admin.get(file)).$('[name=locked][checked]')).toHaveLength(1);
  expect((await ada.post('/me', { name: 'Ada' })).status).toBe(403);

  await admin.submit(`${file}/rename`, { name: 'Owl' });
  await ada.submit('/me', { name: 'Ada' });
  expect(await logOf(admin)).toEqual([
    'Renamed Ada From “Owl” to “Owl”, unlocked',
    'Renamed Ada From “Ada” to “Owl”, locked',
  ]);
});

test('a rename reaches the player, and a refused one keeps what was typed', async () => {
  const { ada, admin, file } = await office();
  const refused = await admin.post(`${file}/rename`, { name: 'x'.repeat(25) });
  expect(refused.status).toBe(422);
  expect(refused.$('[role=alert]').text()).toContain('24 characters');
  expect(refused.$('#name').val()).toBe('x'.repeat(25));

  for (const _ of [1, 2]) await admin.submit(`${file}/rename`, { name: ' <i>Owl ' });
  expect((await ada.get('/me')).$('h1').text()).toBe('<i>Owl');
  expect(await logOf(admin)).toEqual(['Renamed <i>Owl From “Ada” to “<i>Owl”']);
  expect((await admin.post('/admin/players/99/rename', { name: 'Owl' })).status).toBe(404);
});

test('a reset ends every session, and its password must be replaced before play', async () => {
  const { portal, ada, admin, file } = await office();
  expect((await admin.post(`${file}/reset-password`)).status).toBe(409);
  await ada.submit('/account', ACCOUNT);
  const password = (await admin.post(`${file}/reset-password`)).$('#one-time-password').text();

  expect((await admin.get(file)).html).not.toContain(password);
  expect((await ada.get('/account/export')).status).toBe(403);
  expect((await ada.post('/sign-in', ACCOUNT)).status).toBe(403);
  const { $ } = await ada.submit('/sign-in', { ...ACCOUNT, password });
  expect($('h1').text()).toBe('Choose a new password');
  expect((await ada.post('/phack-man/runs')).status).toBe(403);

  await ada.submit('/account/password', { current: password, password: 'all my own' });
  expect((await ada.post('/phack-man/runs')).status).toBe(303);
  expect((await portal.visitor().post('/sign-in', { ...ACCOUNT, password })).status).toBe(403);
  expect(await logOf(admin)).toEqual(['Reset the password of Ada']);
});

async function signedInAfterReset() {
  const { portal, ada, admin, file } = await office();
  await ada.submit('/account', ACCOUNT);
  const password = (await admin.post(`${file}/reset-password`)).$('#one-time-password').text();
  await ada.submit('/sign-in', { ...ACCOUNT, password });
  return { portal, ada, password };
}

test('a one-time password cannot be chosen as the new one, at once or later', async () => {
  const { ada, password } = await signedInAfterReset();
  const kept = await ada.post('/account/password', { current: password, password });
  expect(kept.status).toBe(422);
  expect(kept.$('[role=alert]').text()).toContain('Choose one of your own');
  expect((await ada.post('/phack-man/runs')).status).toBe(403);

  await ada.submit('/account/password', { current: password, password: 'all my own' });
  const back = await ada.post('/account/password', { current: 'all my own', password });
  expect(back.status).toBe(422);
});

test('a one-time password stops working after a day', async () => {
  const { portal, ada, password } = await signedInAfterReset();
  const signIn = () => portal.visitor().post('/sign-in', { ...ACCOUNT, password });
  portal.clock.stepWallClock(24 * 3_600_000 - 1);
  expect((await signIn()).status).toBe(303);

  portal.clock.stepWallClock(1);
  const change = await ada.post('/account/password', { current: password, password: 'too late!' });
  for (const { status, $ } of [await signIn(), change]) {
    expect(status).toBe(403);
    expect($('[role=alert]').text()).toContain('Ask the admin for another');
  }
});

test('the log outlives a deleted player, and keeps none of their names', async () => {
  const { portal, ada, admin, file } = await office();
  scorekeeper(portal).hunt(ada.id, 1200);
  await admin.post('/admin/scores/1', { hidden: 'true' });
  expect(await logOf(admin)).toEqual(['Hid score 1 of Ada The Halloween Hunt, 1,200 points']);
  await admin.submit(`${file}/rename`, { name: 'Owl' });
  await admin.submit(`${file}/ban`, { reason: 'Ada was rude' });
  await ada.submit('/account/delete', { confirm: 'yes' });
  expect(await logOf(admin)).toEqual([
    'Banned player 1, since deleted',
    'Renamed player 1, since deleted',
    'Hid score 1 of a deleted player The Halloween Hunt, 1,200 points',
  ]);
  expect(JSON.stringify(portal.query('SELECT * FROM audit_log'))).not.toMatch(/Ada|Owl/);
});

test('the log is paged, newest first', async () => {
  const { admin, file } = await office();
  for (let count = 1; count <= 26; count++) await admin.post(`${file}/rename`, { name: count });
  const { $ } = await admin.get('/admin/log');
  expect($('.audit li')).toHaveLength(25);
  expect(await logOf(admin, $('#older').attr('href'))).toEqual(['Renamed 26 From “Ada” to “1”']);
});
