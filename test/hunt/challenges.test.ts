import { expect, test } from 'vitest';
import { CHAPTERS } from '../../server/games/hunt/houses/built-in.ts';
import { publishedHouse } from '../support/authors.ts';
import { goHome, idIn, send, tableAt } from '../support/challenges.ts';
import { solutionOf, startHunt, storedRun } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';
import { guestNamed } from '../support/results.ts';

async function sent(fields, given) {
  const portal = given ?? (await startPortal());
  const hunt = await startHunt(portal, fields, await guestNamed(portal, 'Ada'));
  const start = storedRun(portal, hunt.path);
  await goHome(hunt.visitor, hunt.path);
  const { location: link } = await send(hunt.visitor, hunt.path);
  return { portal, hunt, start, link, ben: await guestNamed(portal, 'Ben') };
}

test('a taker begins as the sender did, even once that run and its house have gone', async () => {
  const { portal, hunt, start, link, ben } = await sent({ house: 'random', difficulty: 'hard' });
  portal.query('DELETE FROM hunt_runs');
  expect(portal.query('SELECT id FROM hunt_revisions')).toEqual([]);
  await portal.restart();
  const { location, $ } = await ben.submit(link);
  expect($('#status').text()).toContain('Hard · challenge');
  expect(storedRun(portal, location)).toEqual({
    ...start,
    practice: true,
    challenge: 'first-try',
    transcript: expect.anything(),
  });
  expect((await hunt.page())('#sending-on a').attr('href')).toBe(link);
});

test('a taker wears the sender’s costume, and a restart cannot take it onto a board', async () => {
  const portal = await startPortal();
  const hunt = await startHunt(portal, { house: 'christmas' });
  portal.query(
    "UPDATE hunt_runs SET state = json_set(state, '$.costume', 'witch', '$.costumeActs', json('true'))",
  );
  await goHome(hunt.visitor, hunt.path);
  const ben = portal.visitor();
  const { location } = await ben.submit((await send(hunt.visitor, hunt.path)).location);
  const { seed, list, costume, costumeActs } = storedRun(portal, location);
  expect([costume, costumeActs]).toEqual(['witch', true]);
  await ben.submit(`${location}/commands`, { command: 'really restart. really restart' });
  expect(storedRun(portal, location)).toMatchObject({ seed, list, practice: true });
});

test('a hunt that was dropped before it was sent says so', async () => {
  const portal = await startPortal();
  const { visitor, path, page } = await startHunt(portal);
  await goHome(visitor, path);
  portal.query('DELETE FROM hunt_runs');
  expect((await page())('#sending-on')).toHaveLength(0);
  expect((await send(visitor, path)).html).toContain('score is still kept');
});

test.each(['undo', 'restart', 'easy', 'load gate'])(
  '"%s" asks, and spends the try',
  async (line) => {
    const { portal, link, ben } = await sent();
    const { location } = await ben.submit(link);
    const type = (command) => ben.submit(`${location}/commands`, { command });
    for (const command of ['save gate', 'take all', line]) await type(command);
    expect(storedRun(portal, location).challenge).toBe('first-try');
    await type('yes');
    await goHome(ben, location);
    expect(await tableAt(ben, link)).toContainEqual(['Ben', 'Did not count']);
  },
);

test('so does opening its save beside it', async () => {
  const { link, ben } = await sent();
  const { location } = await ben.submit(link);
  await ben.submit(`${location}/saves`, { name: 'Gate' });
  await ben.submit('/hunt/saves/1/load');
  await goHome(ben, location);
  expect(await tableAt(ben, link)).toContainEqual(['Ben', 'Did not count']);
});

test('a paused try cannot be studied off the clock', async () => {
  const { link, ben } = await sent();
  const { location } = await ben.submit(link);
  await ben.submit(`${location}/commands`, { command: 'look' });
  await ben.submit(`${location}/pause`, { paused: 'true' });
  const [{ transcript }] = JSON.parse((await ben.get('/account/export')).html).huntRuns;
  expect(transcript.map(({ withheld }) => withheld)).toEqual([true, true, true]);
});

test('a house that is taken down closes its challenges, which no longer name it', async () => {
  const portal = await startPortal();
  const house = await publishedHouse(portal);
  const { link, ben } = await sent({ house: house.code }, portal);
  await goHome(ben, (await ben.post(link)).location);
  const [{ title }] = portal.query('SELECT title FROM hunt_publications');
  expect((await ben.get(link)).html).toContain(title);
  await house.visitor.post(`${house.path}/unpublish`);
  expect((await ben.get(link)).html).not.toContain(title);
  expect((await portal.visitor().post(link)).status).toBe(409);
});

test('a challenge skips no chapter of the story', async () => {
  const { portal, link, ben } = await sent();
  portal.query("UPDATE challenges SET setup = json_set(setup, '$.houseId', ?)", CHAPTERS[1]);
  expect((await ben.get(link)).$('#obstacle').text()).toContain('later chapter');
  expect((await ben.post(link)).status).toBe(409);
});

test('the story of a win tells when things were found, and not what or where', async () => {
  const portal = await startPortal();
  const hunt = await startHunt(portal);
  for (const command of solutionOf(portal, hunt.path)) await hunt.send('commands', { command });
  const { location } = await send(hunt.visitor, hunt.path);
  const [{ story }] = portal.query('SELECT story FROM challenges WHERE id = ?', idIn(location));
  expect(story.split('\n')).toEqual([
    '●●●●● Time Victory',
    expect.stringMatching(/^In (?=.*★)[·★]{12} \d+:\d\d$/),
    expect.stringMatching(/^First find at \d+:\d\d, no hints$/),
    expect.stringMatching(/^Home with \d+:\d\d to spare$/),
  ]);
});
