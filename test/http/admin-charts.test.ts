import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scoreSpread } from '../../server/play/admin/charts.ts';
import { signedInAdmin } from '../support/admin.ts';
import { startPortal } from '../support/portal.ts';
import { scorekeeper } from '../support/results.ts';

const rowsOf = ($, table) =>
  $(`${table} tbody tr`)
    .toArray()
    .map((row) =>
      $(row)
        .children()
        .toArray()
        .map((cell) => $(cell).text()),
    );

test('the charts start empty, and follow results that are added, hidden and deleted', async () => {
  const portal = await startPortal();
  const overview = async () => (await (await signedInAdmin(portal)).get('/admin')).$;
  expect((await overview())('.empty')).toHaveLength(4);

  const { addPlayer, hunt } = scorekeeper(portal);
  const [ada, ben] = [addPlayer('Ada'), addPlayer('Ben')];
  hunt(ada, 0);
  portal.clock.advance(4 * 3_600_000);
  hunt(ada, 1);
  hunt(ada, 500, { entries: [] });
  hunt(ada, 99_999);
  hunt(ben, 7);
  portal.query('UPDATE results SET hidden_at = 1 WHERE score = 99999');
  portal.query('DELETE FROM players WHERE id = ?', ben);

  const $ = await overview();
  expect(
    rowsOf($, '#plays')
      .slice(0, 2)
      .map((row) => [row[0], row.at(-1)]),
  ).toEqual([
    ['29 Oct', '3'],
    ['28 Oct', '1'],
  ]);
  expect(rowsOf($, '#spread-hunt')).toEqual([
    ['0', '1'],
    ['1', '1'],
  ]);
  expect($('#spread-hunt rect')).toHaveLength(2);
});

test('every bar of the spread counts exactly the scores in its range', async () => {
  const portal = await startPortal();
  const { addPlayer, hunt, storage } = scorekeeper(portal);
  const scoreLists = fc
    .constantFrom(9, 10, 101, 999, 1050, 21_000, 5_000_000)
    .chain((max) => fc.array(fc.integer({ min: 0, max }), { minLength: 1 }));
  const check = (scores) => {
    const id = addPlayer('Ada');
    for (const score of scores) hunt(id, score);
    const { bins, total } = scoreSpread(storage.totals.scoreBands('hunt'));
    storage.players.remove(id);
    expect(total).toBe(scores.length);
    expect(bins.length).toBeLessThanOrEqual(10);
    for (const { from, to, scores: counted } of bins) {
      expect(counted).toBe(scores.filter((score) => score >= from && score <= to).length);
    }
  };
  fc.assert(fc.property(scoreLists, check), { seed: 1 });
});
