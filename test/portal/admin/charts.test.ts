import fc from 'fast-check';
import { expect, test } from 'vitest';
import { signedInAdmin } from '../../support/admin.ts';
import { startPortal } from '../../support/portal.ts';
import { scorekeeper } from '../../support/results.ts';

const rowsOf = ($, table) =>
  $(`${table} tbody tr`)
    .toArray()
    .map((row) =>
      $(row)
        .children()
        .toArray()
        .map((cell) => $(cell).text()),
    );

const numberIn = (text) => Number(text.replaceAll(',', ''));

const binsOn = ($) =>
  rowsOf($, '#spread-hunt').map(([range, scores]) => {
    const [from, to = from] = range.split(' to ').map(numberIn);
    return { from, to, scores: numberIn(scores) };
  });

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
  expect(portal.query('SELECT plays FROM daily_plays ORDER BY day')).toEqual([
    { plays: 1 },
    { plays: 3 },
  ]);
  expect(portal.query('SELECT * FROM score_bands ORDER BY band')).toEqual([
    { game: 'hunt', band: 0, scores: 1 },
    { game: 'hunt', band: 1, scores: 1 },
  ]);
});

test('every bar of the spread counts exactly the scores in its range', async () => {
  const portal = await startPortal();
  const { addPlayer, hunt, storage } = scorekeeper(portal);
  const scoreLists = fc
    .constantFrom(9, 10, 101, 999, 1050, 21_000, 5_000_000)
    .chain((max) => fc.array(fc.integer({ min: 0, max }), { minLength: 1 }));
  const admin = await signedInAdmin(portal);
  const check = async (scores) => {
    const id = addPlayer('Ada');
    storage.transaction(() => {
      for (const score of scores) hunt(id, score);
    });
    const bins = binsOn((await admin.get('/admin')).$);
    storage.players.remove(id);
    expect(bins.reduce((sum, bin) => sum + bin.scores, 0)).toBe(scores.length);
    expect(bins.length).toBeLessThanOrEqual(10);
    for (const { from, to, scores: counted } of bins) {
      expect(counted).toBe(scores.filter((score) => score >= from && score <= to).length);
    }
  };
  await fc.assert(fc.asyncProperty(scoreLists, check), { seed: 1, numRuns: 30 });
});

test('a count that takes several queries loses no tied score, and repeats none', async () => {
  const portal = await startPortal();
  portal.query(
    `WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 12000)
     INSERT INTO results (key, game, player_id, ranked, won, score, summary, details, finished_at)
     SELECT i, 'hunt', ?, i > 1000, 0, 0, '', '{}', ? FROM n`,
    scorekeeper(portal).addPlayer('Ada'),
    portal.clock.now(),
  );
  const { $ } = await (await signedInAdmin(portal)).get('/admin');
  expect(rowsOf($, '#plays')[0].at(-1)).toBe('12,000');
  expect(binsOn($)).toEqual([{ from: 0, to: 0, scores: 11_000 }]);
});
