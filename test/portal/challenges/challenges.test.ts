import { expect, test } from 'vitest';
import { CHALLENGES_KEPT, MAX_TAKERS } from '../../../server/portal/challenges/challenges.ts';
import { signedInAdmin } from '../../support/admin.ts';
import { challengeFrom, idIn, playTo, send, tableAt, wordsIn } from '../../support/challenges.ts';
import { ACCOUNT } from '../../support/every-form.ts';
import { beginRun, runAt } from '../../support/janitor.ts';
import { startPortal } from '../../support/portal.ts';
import { guestNamed, ranking, scorekeeper } from '../../support/results.ts';

/** Ada has sent a run of 500 points. */
async function sent() {
  const portal = await startPortal();
  const ada = await guestNamed(portal, 'Ada');
  const ben = await guestNamed(portal, 'Ben');
  const run = await playTo(portal, ada, '/phack-man/runs', 500);
  return { portal, ada, ben, run, link: (await send(ada, run.path)).location };
}

const textAt = async (visitor, path, selector) => wordsIn((await visitor.get(path)).$(selector));

test('takers play the sender’s seed off the boards, and everyone finds the result', async () => {
  const { portal, ada, ben, run, link } = await sent();
  const answer = await playTo(portal, ben, link, 1200);
  await playTo(portal, await guestNamed(portal, 'Cy'), link, 500);
  expect(answer.stored().seed).toBe(run.stored().seed);
  expect(await tableAt(portal.visitor(), link)).toEqual([
    ['Ben', '1,200'],
    ['Ada', '500'],
    ['Cy', '500'],
  ]);
  for (const path of ['/', '/me']) {
    expect(await textAt(ada, path, '#challenges')).toContain('Ben beat you, 1,200 to 500.');
    expect((await ada.get(path)).$('#challenges a').attr('href')).toBe(link);
  }
  expect(await textAt(ben, answer.path, '#sending-on')).toBe(
    'You beat Ada, 1,200 to 500. See the head to head',
  );
  expect(ranking(await ben.get('/leaderboards/phack-man'))).toEqual([[1, 'Ada', '500']]);

  portal.clock.advance(8 * 86_400_000);
  expect(await textAt(ada, '/', '#challenges')).toBe('');
  expect(await textAt(ada, '/me', '#challenges')).toContain('Ben beat you');
});

test('a link has a preview and survives a paste, and looking at it makes no guest', async () => {
  const { portal, link } = await sent();
  const crawler = portal.visitor();
  const { $ } = await crawler.get(`/challenges/${idIn(link).toUpperCase()}).`);
  expect($('[property="og:title"]').attr('content')).toBe('Ada scored 500. Can you beat it?');
  expect($('[property="og:description"]').attr('content')).toContain('Floor 1 after 0:00');
  expect(portal.query('SELECT id FROM players')).toHaveLength(2);
});

test('only a first try counts: a second press resumes it, and dropping it spends it', async () => {
  const { portal, ada, ben, run, link } = await sent();
  expect((await send(ada, run.path)).location).toBe(link);
  const [first, second] = await Promise.all([ben.post(link), ben.post(link)]);
  expect(second.location).toBe(first.location);
  expect(await tableAt(ada, link)).toContainEqual(['Ben', 'Under way']);
  expect((await ben.post(`${first.location}/dismiss`)).html).toContain('your one try');
  await ben.post(`${first.location}/dismiss`, { confirm: 'yes' });
  await playTo(portal, ben, link, 9000);
  await playTo(portal, ada, link, 9000);
  expect(await tableAt(ada, link)).toEqual([
    ['Ada', '500'],
    ['Ben', 'Did not count'],
  ]);
});

test('nobody can send an unfinished run, or another’s', async () => {
  const { portal, ada, ben, run } = await sent();
  expect((await send(ben, run.path)).status).toBe(404);
  expect((await send(portal.visitor(), run.path)).status).toBe(404);
  expect((await send(ada, (await beginRun(portal, ada)).path)).status).toBe(404);
  expect(portal.query('SELECT id FROM challenges')).toHaveLength(1);
});

test('a taker with no room for a run is asked which makes way, and loses no try', async () => {
  const { portal, ben, link } = await sent();
  const runs = [];
  for (let count = 0; count < 5; count++) {
    const run = await beginRun(portal, ben);
    runs.push(run.stage((state) => Object.assign(state, { phase: 'paused', tick: 600 })));
    run.stage((state) => Object.assign(state.ledgers[0], { ticks: 600, points: { industry: 5 } }));
  }
  expect((await ben.post(link)).$('#no-room')).toHaveLength(1);
  expect(await tableAt(ben, link)).toEqual([]);
  await ben.submit(link, { dismiss: runs[0].id });
  expect(await tableAt(ben, link)).toContainEqual(['Ben', 'Under way']);
});

test('a change of rules closes a challenge, and keeps its table', async () => {
  const { portal, ada, ben, link } = await sent();
  await playTo(portal, ben, link, 100);
  const cy = await guestNamed(portal, 'Cy');
  const straddling = runAt(portal, cy, (await cy.post(link)).location);
  const unsent = await playTo(portal, ada, '/phack-man/runs', 1);
  portal.query('UPDATE phack_runs SET edition = edition - 1');
  portal.query("UPDATE challenges SET setup = json_set(setup, '$.edition', 0)");

  await straddling.finish(9000);
  expect(await textAt(portal.visitor(), link, '#obstacle')).toContain('rules have changed');
  expect((await portal.visitor().post(link)).status).toBe(409);
  expect((await send(ada, unsent.path)).status).toBe(409);
  expect(await tableAt(ada, link)).toEqual([
    ['Ada', '500'],
    ['Ben', '100'],
    ['Cy', 'Did not count'],
  ]);
});

test('a player keeps only their latest challenges, and a table only so many takers', async () => {
  const { portal, ada, ben, link } = await sent();
  const { addPlayer, storage } = scorekeeper(portal);
  for (let taker = 0; taker < MAX_TAKERS; taker++) {
    const row = { challengeId: idIn(link), runId: `${taker}`, isDaily: 0, startedAt: 0 };
    storage.challengeTries.add({ ...row, playerId: addPlayer('Taker') });
  }
  expect(await textAt(ben, link, '#terms')).toContain('The table is full');
  await playTo(portal, ben, link, 9000);
  expect(await tableAt(ada, link)).toHaveLength(MAX_TAKERS + 1);

  for (let count = 0; count < CHALLENGES_KEPT; count++) {
    portal.clock.advance(60_000);
    await challengeFrom(portal, ada, 1);
  }
  expect((await ben.get(link)).status).toBe(404);
  expect(portal.query('SELECT id FROM challenges')).toHaveLength(CHALLENGES_KEPT);
});

test('signing in keeps the earlier of two tries, and none at one’s own challenge', async () => {
  const { portal, ada, ben, link } = await sent();
  await ben.submit('/account', ACCOUNT);
  const phone = portal.visitor();
  await playTo(portal, phone, link, 100);
  portal.clock.advance(1000);
  await playTo(portal, ben, link, 9000);
  const phones = await challengeFrom(portal, phone, 7);
  await playTo(portal, ben, phones, 8);
  await phone.submit('/sign-in', ACCOUNT);
  expect(await tableAt(ada, link)).toEqual([
    ['Ada', '500'],
    ['Ben', '100'],
  ]);
  expect(await textAt(ben, phones, '#verdict')).toContain('Nobody has a score against you');
});

test('an export lists challenges and tries, without the seed', async () => {
  const { portal, ada, ben, run, link } = await sent();
  await playTo(portal, ben, link, 100);
  const [adas, bens] = await Promise.all([ada, ben].map((one) => one.get('/account/export')));
  expect(JSON.parse(adas.html).challenges).toMatchObject([{ id: idIn(link), runId: run.id }]);
  expect(JSON.parse(bens.html).challengeTries).toMatchObject([{ challengeId: idIn(link) }]);
  expect(adas.html + bens.html + (await ben.get(link)).html).not.toContain(run.stored().seed);
});

test('a banned or deleted player leaves the table, and a sender takes the link along', async () => {
  const { portal, ada, ben, link } = await sent();
  const admin = await signedInAdmin(portal);
  await playTo(portal, ben, link, 100);
  await admin.post(`/admin/players/${ben.id}/ban`);
  expect(await tableAt(ada, link)).toEqual([]);
  expect((await ben.post(link)).status).toBe(403);
  await admin.post(`/admin/players/${ben.id}/unban`);

  await admin.post(`/admin/players/${ada.id}/ban`);
  expect([(await ben.get(link)).status, (await ben.post(link)).status]).toEqual([404, 404]);
  expect(await textAt(ben, '/me', '#challenges')).toBe('');
  await admin.post(`/admin/players/${ada.id}/unban`);
  expect(await tableAt(ada, link)).toHaveLength(2);

  await ben.post('/account/delete', { confirm: 'yes' });
  expect(await tableAt(ada, link)).toEqual([]);
  await ada.post('/account/delete', { confirm: 'yes' });
  expect((await portal.visitor().get(link)).status).toBe(404);
});
