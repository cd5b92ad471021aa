import { describe, expect, test } from 'vitest';
import { publishedHouse } from '../../support/authors.ts';
import { goHome, idIn, send, tableAt } from '../../support/challenges.ts';
import { ACCOUNT } from '../../support/every-form.ts';
import { startHunt, storedRun } from '../../support/hunter.ts';
import { runAt } from '../../support/janitor.ts';
import { startPortal } from '../../support/portal.ts';
import { guestNamed } from '../../support/results.ts';
import { openRoom } from '../../support/rooms.ts';
import { TWO_ROOMS } from '../../support/two-rooms.ts';

const DAY_MS = 86_400_000;

describe.each([
  {
    game: 'hunt',
    table: 'hunt_runs',
    finish: goHome,
    seedOf: (portal, path) => storedRun(portal, path).seed,
  },
  {
    game: 'phack-man',
    table: 'phack_seats',
    finish: (visitor, path) => visitor.post(`${path}/give-up`),
    seedOf: (portal, path) => runAt(portal, undefined, path).stored().seed,
  },
])('a challenge to the daily of $game', ({ game, table, finish, seedOf }) => {
  const enter = async (visitor) => (await visitor.post(`/${game}/daily`)).location;

  async function sent() {
    const portal = await startPortal();
    const ada = await guestNamed(portal, 'Ada');
    const ben = await guestNamed(portal, 'Ben');
    const path = await enter(ada);
    await finish(ada, path);
    const { location: link } = await send(ada, path);
    const rowsOf = (from) => portal.query(`SELECT * FROM ${from} WHERE player_id = ?`, ben.id);
    return { portal, ada, ben, path, link, rowsOf };
  }

  test('is the taker’s one try of the day', async () => {
    const { portal, ben, path, link, rowsOf } = await sent();
    const { location } = await ben.post(link);
    expect(seedOf(portal, location)).toBe(seedOf(portal, path));
    expect(rowsOf('daily_attempts')).toMatchObject([{ run_id: idIn(location) }]);
    expect([await enter(ben), (await ben.post(link)).location]).toEqual([location, location]);
    await finish(ben, location);
    expect(rowsOf('results')).toMatchObject([{ ranked: 1 }]);
    expect(await tableAt(ben, link)).toContainEqual(['Ben', `${rowsOf('results')[0].score}`]);
  });

  test.each([0, DAY_MS, 9 * DAY_MS])('leads only to a try under way, %i ms on', async (ms) => {
    const { portal, ben, link, rowsOf } = await sent();
    const own = await enter(ben);
    portal.clock.advance(ms);
    for (const fields of [{}, { dismiss: idIn(own) }, { seed: 1, kind: 'practice' }]) {
      expect((await ben.post(link, fields)).location).toBe(own);
    }
    expect(rowsOf(table)).toHaveLength(1);
  });

  test('leads only to that try when the table has no place for it', async () => {
    const { portal, ada, link, rowsOf, ben } = await sent();
    portal.query(
      `WITH RECURSIVE ids (id) AS (SELECT 100 UNION ALL SELECT id + 1 FROM ids WHERE id < 150)
       INSERT INTO players (id, name, created_at) SELECT id, 'Taker', 0 FROM ids`,
    );
    portal.query(
      "INSERT INTO challenge_tries SELECT ?, id, 'gone', 0, 0, 0 FROM players WHERE id >= 100",
      idIn(link),
    );
    const { location } = await ben.post(link);
    expect(rowsOf('daily_attempts')).toMatchObject([{ run_id: idIn(location) }]);
    expect((await tableAt(ada, link)).flat()).not.toContain('Ben');
  });

  test('compares a finished try, and gives no second', async () => {
    const { ben, link, rowsOf } = await sent();
    await finish(ben, await enter(ben));
    expect((await ben.post(link)).location).toBe(link);
    const table = await tableAt(ben, link);
    expect(table).toContainEqual(['Ben', `${rowsOf('results')[0].score}`]);
    await finish(ben, (await ben.post(link)).location);
    expect(rowsOf('results')).toMatchObject([{ ranked: 1 }, { ranked: 0 }]);
    expect(await tableAt(ben, link)).toEqual(table);
  });

  test('played as a guest, is the account’s try once they sign in', async () => {
    const { portal, ben, link, rowsOf } = await sent();
    await ben.submit('/account', ACCOUNT);
    const scout = portal.visitor();
    await finish(scout, (await scout.post(link)).location);
    await scout.submit('/sign-in', ACCOUNT);
    await finish(ben, await enter(ben));
    expect(rowsOf('results')).toMatchObject([{ ranked: 1 }, { ranked: 0 }]);
  });

  test('is off the boards once its day is over, and spends no other day’s try', async () => {
    const { portal, ben, path, link, rowsOf } = await sent();
    portal.clock.advance(DAY_MS);
    const { location } = await ben.post(link);
    expect(seedOf(portal, location)).toBe(seedOf(portal, path));
    await finish(ben, location);
    expect([rowsOf('daily_attempts'), rowsOf('results')]).toMatchObject([[], [{ ranked: 0 }]]);
    expect(await tableAt(ben, link)).toContainEqual(['Ben', `${rowsOf('results')[0].score}`]);
    expect((await send(ben, location)).status).toBe(409);
  });

  test('cannot be made from practice, and shows its seed nowhere', async () => {
    const { portal, ada, path, link } = await sent();
    for (const practice of [await enter(ada), (await ada.post(link)).location]) {
      await finish(ada, practice);
      expect((await send(ada, practice)).status).toBe(409);
    }
    for (const address of [link, path, '/', '/me', '/account/export']) {
      expect((await ada.get(address)).html).not.toContain(seedOf(portal, path));
    }
  });
});

test.each(['restart', 'easy', 'save gate. load gate'])(
  'a daily hunt is not sent after "%s"',
  async (line) => {
    const portal = await startPortal();
    const ada = portal.visitor();
    const { location: path } = await ada.post('/hunt/daily');
    for (const command of [...line.split('. '), 'yes'])
      await ada.post(`${path}/commands`, { command });
    await goHome(ada, path);
    expect((await send(ada, path)).status).toBe(409);
  },
);

test('nor is a save of it, played out as a hunt of its own', async () => {
  const portal = await startPortal();
  const ada = portal.visitor();
  const { location: path } = await ada.post('/hunt/daily');
  await ada.post(`${path}/saves`, { name: 'Gate' });
  const { location: copy } = await ada.post('/hunt/saves/1/load');
  await goHome(ada, copy);
  expect((await send(ada, copy)).status).toBe(409);
});

test('a racer who has finished cannot send the race to one who has not', async () => {
  const { portal, path, people, start } = await openRoom();
  await people[0].submit(`${path}/settings`, { game: 'hunt' });
  await start();
  const [{ id }] = portal.query('SELECT id FROM hunt_runs ORDER BY player_id');
  const { $ } = await goHome(people[0], `/hunt/runs/${id}`);
  expect([$('#ending').length, $('#sending-on').length]).toEqual([1, 0]);
  expect((await send(people[0], `/hunt/runs/${id}`)).status).toBe(404);
});

describe('a challenge in a house that never changes', () => {
  async function sent() {
    const portal = await startPortal();
    const { code } = await publishedHouse(portal, { ...TWO_ROOMS, isFixed: true });
    const { visitor, path } = await startHunt(portal, { house: code });
    await goHome(visitor, path);
    const { location: link } = await send(visitor, path);
    return { portal, link, house: code, ben: await guestNamed(portal, 'Ben') };
  }

  test('says that it spends the first try there, and does before a word is typed', async () => {
    const { portal, link, house, ben } = await sent();
    expect((await ben.get(link)).$('#terms').text()).toContain('after this one is practice');
    await ben.submit(link);
    const hunt = await startHunt(portal, { house }, ben);
    await hunt.type('look');
    expect(storedRun(portal, hunt.path).practice).toBe(true);
  });

  test('waits for a first try that is under way', async () => {
    const { portal, link, house, ben } = await sent();
    const hunt = await startHunt(portal, { house }, ben);
    await hunt.type('look');
    expect((await ben.post(link)).status).toBe(409);
    await goHome(ben, hunt.path);
    expect((await ben.post(link)).status).toBe(303);
  });
});
