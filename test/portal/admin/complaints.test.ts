// What an admin does after a complaint: find the thing, see whose it is, and deal with it.
import { expect, test } from 'vitest';
import { logOf, signedInAdmin } from '../../support/admin.ts';
import { authorOf, publishedHouse } from '../../support/authors.ts';
import { wordsIn } from '../../support/challenges.ts';
import { enterArena } from '../../support/fighter.ts';
import { startHunt } from '../../support/hunter.ts';
import { listedNodes } from '../../support/nodes.ts';
import { startPortal } from '../../support/portal.ts';
import { openRoom, watchRoom } from '../../support/rooms.ts';

const textsOf = ({ $ }, selector) => [...$(selector)].map((one) => wordsIn($(one)));

test('the overview marks reported houses and failing nodes', async () => {
  const portal = await startPortal({ nodes: listedNodes() });
  const admin = await signedInAdmin(portal);
  const urgent = async () => textsOf(await admin.get('/admin'), '.admin-urgent');
  const { cover, code } = await publishedHouse(portal);
  const { visitor } = await startHunt(portal);
  await visitor.submit(`${cover}/report`, { reason: 'Rude' });
  expect(await urgent()).toEqual(['1 Houses reported', '2 Nodes in trouble']);
  await admin.submit(`/admin/houses/${code}/dismiss`);
  await admin.submit('/admin/nodes/serving/drain');
  expect(await urgent()).toEqual(['0 Nodes serving', '2 Nodes in trouble']);
});

test('a player’s page leads to their parties, houses and postcards, and to nobody else’s', async () => {
  const { portal, people, code } = await openRoom();
  await publishedHouse(portal, undefined, people[0]);
  for (const [index, person] of people.entries()) {
    const { path } = await startHunt(portal, {}, person);
    await person.submit(`${path}/photos`, { caption: `Snap ${index}` });
  }
  const admin = await signedInAdmin(portal);
  const { $ } = await admin.get('/admin/players/1');
  const pages = await Promise.all([...$('#elsewhere a')].map((a) => admin.get(a.attribs.href)));
  expect(pages.flatMap((page) => textsOf(page, 'h1'))).toEqual([
    `Names in room ${code}`,
    'The Boathouse',
    'Player 1’s postcards',
  ]);
  expect(textsOf(pages[2], '#list form a')).toEqual(['Ada']);
  expect(textsOf(await admin.get('/admin/players/2'), '#elsewhere h2')).not.toContain('Houses');
});

test('an alias can be traced and changed, in its room and on the results that outlast it', async () => {
  const { portal, path, code, people, start } = await openRoom();
  const admin = await signedInAdmin(portal);
  await people[0].submit(`${path}/settings`, { cabin: 'lookout' });
  await people[0].submit(`${path}/rename`, { member: 2, name: 'Smelly' });
  await watchRoom(people[0], `${path}/screen`);
  const [entry] = textsOf(await admin.get('/admin/rooms'), `#room-${code}`);
  expect(entry).toMatch(/Lights Out · 1 big screen.*Smelly \(Ben\)/);

  await start();
  await Promise.all(people.map((person) => enterArena(person, path)));
  portal.clock.advance(3100);
  await people[1].submit(`${path}/quit`);
  portal.clock.advance(100);
  const { location: results } = await people[0].post(`${path}/finish`);
  const scores = await admin.get('/admin/leaderboards/lights-out');
  expect(textsOf(scores, '.score-list__result small')[0]).toMatch(/^Free-for-all, .*Lookout/);
  const link = encodeURIComponent(` ${portal.origin}${results}?from=chat `);
  expect((await admin.get(`/admin/nights?link=${link}`)).location).toBe(`/admin${results}`);
  const shown = async () => (await portal.visitor().get(results)).html;

  await admin.submit(`/admin${results}/rename`, { member: 2, name: 'Stinky' });
  expect((await people[0].get(path)).html).not.toContain('Smelly');
  expect(await shown()).toContain('Stinky');

  await admin.submit(`/admin/rooms/${code}/close`);
  expect((await admin.post(`/admin${results}/rename`, { member: 2, name: ' ' })).status).toBe(422);
  await admin.submit(`/admin${results}/rename`, { member: 2, name: 'Camper' });
  expect(await shown()).not.toMatch(/Stinky|\bBen\b/);
  expect(textsOf(await admin.get('/admin/nights'), '#list a')).toEqual([`Room ${code}`]);
  expect((await logOf(admin))[0]).toBe(
    `Changed the party name of Ben Room ${code}From “Stinky” to “Camper”`,
  );
});

test('a hidden house cannot come back as a copy, even once it is deleted', async () => {
  const portal = await startPortal();
  const admin = await signedInAdmin(portal);
  const { visitor, code, path } = await publishedHouse(portal);
  const twin = await authorOf(portal);
  const publishTwin = async () => (await twin.visitor.post(`${twin.path}/publish`)).status;
  await admin.submit(`/admin/houses/${code}/hide`);
  expect((await visitor.post('/hunt/houses', { from: code })).status).toBe(403);
  expect(await publishTwin()).toBe(403);
  await admin.submit(`/admin/houses/${code}/restore`);
  expect(await publishTwin()).toBe(303);

  await admin.submit(`/admin/houses/${code}/hide`);
  await visitor.submit(`${path}/delete`);
  const again = await authorOf(portal, undefined, visitor);
  expect((await visitor.post(`${again.path}/publish`)).status).toBe(403);
});
