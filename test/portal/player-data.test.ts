import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { request } from 'undici';
import { expect, onTestFinished, test } from 'vitest';
import { databaseIn } from '../../server/main/data-folder.ts';
import { STEPS_PER_BATCH } from '../../server/portal/boards/standings.ts';
import { signedInAdmin } from '../support/admin.ts';
import { ACCOUNT } from '../support/every-form.ts';
import { startHunt } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';
import { guestNamed, ranking, scorekeeper } from '../support/results.ts';
import { eventually } from '../support/rooms.ts';
import { addCareer } from '../support/veteran.ts';

const GAMES = 1000;

async function veteran(career = { games: GAMES, replies: 1 }) {
  const portal = await startPortal();
  const owl = await guestNamed(portal, 'Owl');
  addCareer(portal.dataDir, owl.id, career);
  return { portal, owl };
}

function connectTo({ dataDir }) {
  const db = new Database(databaseIn(dataDir));
  onTestFinished(() => void db.close());
  return db;
}

/** Restarts the portal when some of the player's games have left them, and some have not. */
async function interruptHalfway(portal, playerId, answer) {
  const db = connectTo(portal);
  const left = db.prepare('SELECT count(*) FROM results WHERE player_id = ?').pluck();
  answer.catch(() => {});
  while (left.get(playerId) === GAMES) await nextTurn();
  expect(left.get(playerId)).toBeGreaterThan(0);
  await portal.restart();
}

const filesOf = ({ dataDir }) =>
  readdirSync(dataDir)
    .filter((file) => /^curfew\.sqlite(-wal)?$/.test(file))
    .map((file) => readFileSync(join(dataDir, file), 'latin1'))
    .join();

test('an export lists every game once, in order, laid out for reading', async () => {
  const { owl } = await veteran({ games: 175, replies: 2 });
  const { html } = await owl.get('/account/export');
  const data = JSON.parse(html);
  const numbers = Array.from({ length: 175 }, (_, index) => index + 1);
  expect(data.results.map(({ score }) => score)).toEqual(numbers);
  expect(data.huntRuns.map(({ id }) => id)).toEqual(numbers.map((number) => `career-${number}`));
  expect(Object.keys(data.huntRuns[0]).join()).toBe(
    'id,house,difficulty,finished,startedAt,playedAt,transcript',
  );
  expect(html).toBe(JSON.stringify(data, null, 2));
});

test('an export is read from the database no faster than it is taken, and locks nothing', async () => {
  const { portal, owl } = await veteran({ games: 400, replies: 150 });
  const headers = { cookie: `curfew_player=${owl.jar.get('curfew_player')}` };
  const { body } = await request(`${portal.origin}/account/export`, { headers, reset: true });
  // More turns than there are chunks: a server that did not wait would have reached the end.
  for (let turn = 0; turn < 2000; turn++) await nextTurn();
  portal.query("DELETE FROM hunt_runs WHERE id = 'career-400'");
  expect(portal.query('PRAGMA wal_checkpoint(TRUNCATE)')[0].busy).toBe(0);
  expect((await body.json()).huntRuns).toHaveLength(399);
});

test('a deletion goes in batches, and one that is cut short is finished at the next start', async () => {
  const { portal, owl } = await veteran();
  await interruptHalfway(portal, owl.id, owl.post('/account/delete', { confirm: 'yes' }));
  expect((await owl.get('/me')).html).not.toContain('<bdi>Owl');
  await eventually(() => expect(portal.query('SELECT * FROM departures')).toEqual([]));
  for (const table of ['players', 'results', 'hunt_runs', 'hunt_replies']) {
    expect(portal.query(`SELECT * FROM ${table}`), table).toEqual([]);
  }
});

test('a merge goes in batches, and one that is cut short loses nothing', async () => {
  const { portal, owl } = await veteran();
  const account = await guestNamed(portal, 'Bat');
  await account.submit('/account', ACCOUNT);
  await interruptHalfway(portal, owl.id, owl.post('/sign-in', ACCOUNT));
  await eventually(() => expect(portal.query('SELECT name FROM players')).toHaveLength(1));
  for (const table of ['results', 'hunt_runs']) {
    expect(portal.query(`SELECT 1 FROM ${table} WHERE player_id = ?`, account.id)).toHaveLength(
      GAMES,
    );
  }
  await eventually(() => expect(portal.query('SELECT * FROM stale_standings')).toEqual([]));
  const board = await account.get('/leaderboards/hunt?board=normal&period=all');
  expect(ranking(board)).toEqual([[1, 'Bat', '1,000']]);
});

const ALL_TIME = '/leaderboards/hunt?board=normal&period=all';

test('hiding a veteran’s score, a ban and its lifting show on the boards once they are answered', async () => {
  const { portal, owl } = await veteran();
  const admin = await signedInAdmin(portal);
  const board = async () => ranking(await admin.get(ALL_TIME));
  const standings = () => portal.query('SELECT * FROM standings');

  await admin.post(`/admin/scores/${GAMES}`, { hidden: 'true' });
  expect(await board()).toEqual([[1, 'Owl', '999']]);
  const before = standings();
  await admin.post(`/admin/players/${owl.id}/ban`);
  expect(standings()).toEqual([]);
  await admin.post(`/admin/players/${owl.id}/unban`);
  expect(standings()).toEqual(before);
});

test('a rebuild goes in batches, and keeps a score that arrives between any two of them', async () => {
  const { portal, owl } = await veteran();
  const { storage, standings, hunt } = scorekeeper(portal);
  const allTime = { game: 'hunt', board: 'normal', period: 'all' };
  for (let batches = 1; batches <= GAMES / STEPS_PER_BATCH + 1; batches++) {
    portal.query('DELETE FROM standings');
    standings.rebuild(owl.id);
    for (let batch = 1; batch < batches; batch++) await nextTurn();
    expect(storage.standings.isStale(owl.id)).toBe(true);
    hunt(owl.id, GAMES + batches);
    await standings.rebuilt(owl.id);
    const amount = (GAMES + batches) * ((GAMES + batches + 1) / 2);
    expect(storage.standings.find(allTime, owl.id)).toMatchObject({
      value: GAMES + batches,
      amount,
    });
  }
});

test('a rebuild that is cut short is finished at the next start', async () => {
  const { portal, owl } = await veteran();
  const { standings } = scorekeeper(portal);
  standings.rebuild(owl.id);
  await standings.stop();
  expect(ranking(await owl.get(ALL_TIME))).toEqual([]);
  await portal.restart();
  await eventually(() => expect(portal.query('SELECT * FROM stale_standings')).toEqual([]));
  expect(ranking(await owl.get(ALL_TIME))).toEqual([[1, 'Owl', '1,000']]);
});

test('a deleted player’s names, password hash and words are in neither file', async () => {
  const portal = await startPortal();
  await guestNamed(portal, 'Bystander');
  const owl = await guestNamed(portal, 'Zebedee Quill');
  await owl.submit('/account', { ...ACCOUNT, username: 'zquill' });
  const hunt = await startHunt(portal, {}, owl);
  await hunt.type('sing marmalade');
  await hunt.send('saves', { name: 'gooseberry' });
  await hunt.type('really go home');
  const admin = await signedInAdmin(portal);
  await admin.submit(`/admin/players/${owl.id}/rename`, { name: 'Ignatius Plum' });
  await admin.submit(`/admin/players/${owl.id}/ban`, { reason: 'Rhubarb' });
  const [{ hash }] = portal.query('SELECT password_hash AS hash FROM players WHERE id = ?', owl.id);
  const secrets = ['Zebedee', 'Ignatius', 'zquill', 'marmalade', 'gooseberry', 'Rhubarb', hash];
  const lingering = () => secrets.filter((secret) => filesOf(portal).includes(secret));
  expect(lingering()).toEqual(secrets);

  const { $ } = await owl.submit('/account/delete', { confirm: 'yes', current: ACCOUNT.password });
  expect(lingering()).toEqual([]);
  expect($('.notice').text()).toContain('Backups that its host made earlier still hold it');
});

test('if a backup is reading, the log is emptied once it has finished', async () => {
  const portal = await startPortal();
  const owl = await guestNamed(portal, 'Zebedee Quill');
  const reader = connectTo(portal);
  reader.exec('BEGIN; SELECT * FROM players');
  await owl.submit('/account/delete', { confirm: 'yes' });
  reader.exec('COMMIT');
  portal.clock.advance(10_000);
  await eventually(() => expect(filesOf(portal).includes('Zebedee')).toBe(false));
});
