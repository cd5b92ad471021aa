import { createHash, createHmac } from 'node:crypto';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { databaseIn } from '../../server/main/data-folder.ts';
import { manualClock } from '../support/clock.ts';
import { factsOf } from '../support/furnished.ts';
import { startHunt, storedRun } from '../support/hunter.ts';
import { beginRun, newRun } from '../support/janitor.ts';
import { scratchFolder, startPortal } from '../support/portal.ts';

const DAY_MS = 86_400_000;
const KEY = /^[\w-]{22}$/;

const STARTS = {
  async hunt(portal, how) {
    const { location } = await portal.visitor().post(`/hunt/${how}`, { difficulty: 'normal' });
    return storedRun(portal, location);
  },
  'phack-man': async (portal, how) =>
    (await beginRun(portal, portal.visitor(), {}, `/phack-man/${how}`)).stored(),
};

const digestOf = (value) =>
  createHash('sha1').update(JSON.stringify(value)).digest('hex').slice(0, 12);

async function goUp(visitor, run) {
  run.stage((state) => Object.assign(state, { phase: 'between' }));
  await visitor.post(`${run.path}/next-floor`);
  return run.stored();
}

describe.each(Object.entries(STARTS))('%s', (game, start) => {
  test.each(['runs', 'daily'])('a post to %s draws from a key of 128 bits', async (how) => {
    const { seed, random } = await start(await startPortal(), how);
    expect(String(seed)).toMatch(KEY);
    expect(random.key).toContain(seed);
  });

  test('a challenge tried before the upgrade stays as it was, and the next is wide', async () => {
    const { recordedAt } = factsOf('schema-13.sqlite');
    const clock = manualClock(recordedAt);
    const day = new Date(clock.now()).toISOString().slice(0, 10);
    const DATA_DIR = scratchFolder();
    copyFileSync(join(import.meta.dirname, '../fixtures/schema-13.sqlite'), databaseIn(DATA_DIR));
    writeFileSync(join(DATA_DIR, 'daily-secret'), 'marzipan\n');
    const db = new Database(databaseIn(DATA_DIR));
    db.prepare('UPDATE daily_attempts SET game = ?, day = ?').run(game, day);
    db.close();

    const portal = await startPortal({ clock, env: { DATA_DIR } });
    // Even if whoever tried it has since left, others may have seen it.
    portal.query('DELETE FROM daily_attempts');
    const released = createHmac('sha256', 'marzipan').update(`${game} ${day}`).digest();
    expect((await start(portal, 'daily')).seed).toBe(released.readUInt32BE());
    clock.stepWallClock(DAY_MS);
    expect(String((await start(portal, 'daily')).seed)).toMatch(KEY);
  });

  test('the seed field accepts just what the server does', async () => {
    const portal = await startPortal({ env: { RATE_LIMIT: 'off' } });
    const visitor = portal.visitor();
    const pattern = (await visitor.get(`/${game}`)).$('#seed').attr('pattern');
    const field = new RegExp(`^(?:${pattern})$`, 'v');
    const nearLimit = [0, 1, 2, 4, 6, 9].flatMap((place) =>
      [-1, 1].map((by) => String(2 ** 32 - 1 + by * 10 ** place)),
    );
    const others = ['', ' ', '0', ' 42 ', '４２', '0004294967295', '999999999', '9999999999'];
    const odd = ['４２９４９６７２９５', '４２９４９６７２９６', '42949672950', '-1', '1e3', '1 2'];
    for (const seed of [...nearLimit, ...others, ...odd]) {
      const { status } = await visitor.post(`/${game}/runs`, { difficulty: 'easy', seed });
      expect([seed, status]).toEqual([seed, field.test(seed) ? 303 : 422]);
    }
  });
});

test('every floor of a new run draws from the whole key', async () => {
  const { visitor, run } = await newRun({});
  const first = run.stored();
  const second = await goUp(visitor, run);
  expect(second.random.key).toContain(first.seed);
  expect(second.random.key).not.toBe(first.random.key);
});

test('a chosen seed gives the mazes and the house that it always has', async () => {
  const { portal, visitor, run } = await newRun({ seed: 2 ** 32 - 1 });
  const floors = [run.stored(), await goUp(visitor, run)];
  const hunt = storedRun(portal, (await startHunt(portal, { seed: 2 ** 32 - 1 })).path);
  expect({
    mazes: digestOf(floors.map(({ floor }) => floor.terrain)),
    // This one changes with Phack Man's edition.
    floors: digestOf(floors.map(({ floor, random }) => [floor.terrain, floor.aliens, random])),
    house: digestOf([hunt.places, hunt.secrets, hunt.living.random]),
  }).toEqual({ mazes: '623edce2fa97', floors: 'f140bd522098', house: '1d988e5ca978' });
});
