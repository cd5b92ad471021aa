import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { compileHouse, solve } from '../../../server/games/hunt/rules/index.ts';
import { startPortal } from '../../support/portal.ts';

async function create(fields) {
  const portal = await startPortal();
  const response = await portal.visitor().post('/hunt/houses', fields);
  const drafts = portal
    .query('SELECT document FROM hunt_drafts')
    .map(({ document }) => JSON.parse(gunzipSync(document)));
  return { ...response, drafts };
}

test('the starter can be won, by way of a key, a hiding place and a riddle', async () => {
  const { location, drafts } = await create({ title: '  Class  4’s <hunt> ' });
  expect(location).toMatch(/^\/hunt\/houses\/[\w-]+\/edit$/);
  expect(drafts[0].title).toBe('Class 4’s <hunt>');
  const { won, commands } = solve(compileHouse(drafts[0]), { difficulty: 'normal', seed: 1 });
  expect(won).toBe(true);
  expect(commands.join('\n')).toMatch(/look under flowerpot.*open teapot.*with clock/s);
});

test.each(['radley', ' Easter', 'random', 'chapter-1'])(
  'a draft can start from %s',
  async (from) => {
    const { drafts } = await create({ title: 'Mine', from });
    const { house, rooms } = compileHouse(drafts[0]);
    expect(house.title).toBe('Mine');
    expect(rooms.size).toBeGreaterThan(3);
  },
);

test('a copy with no title keeps the original’s', async () => {
  expect((await create({ title: ' ', from: 'easter' })).drafts[0].title).toBe('Buttercup Cottage');
});

test.each([
  [{ from: 'chapter-2' }, 409, 'when you have won chapter 1'],
  [{ from: 'the moon' }, 422, 'radley'],
  [{ title: 'x'.repeat(61) }, 422, '60 characters at most'],
])('%j is refused, and makes no draft', async (fields, expected, reason) => {
  const { status, $, drafts } = await create(fields);
  expect([status, drafts]).toEqual([expected, []]);
  expect($('[role=alert]').text()).toContain(reason);
});
