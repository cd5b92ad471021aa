import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { signedInAdmin } from '../support/admin.ts';
import { manualClock } from '../support/clock.ts';
import { solutionOf, startHunt } from '../support/hunter.ts';
import { beginRun } from '../support/janitor.ts';
import { startPortal } from '../support/portal.ts';
import { ranking, scorekeeper } from '../support/results.ts';

const doc = readFileSync(new URL('../../docs/schema.md', import.meta.url), 'utf8');
const examples = [...doc.matchAll(/```sql\n(.*?)```/gs)].map(([, sql]) => sql);

/** A game of each kind, a hidden hunt and a banned player's. SQL's `now` is the real one. */
async function playedPortal() {
  const portal = await startPortal({ clock: manualClock(new Date().toISOString()) });
  const hunt = await startHunt(portal);
  await hunt.visitor.submit('/me', { name: 'Ada' });
  for (const command of solutionOf(portal, hunt.path)) await hunt.send('commands', { command });
  await (await beginRun(portal, hunt.visitor)).finish(5000, 3);

  const keeper = scorekeeper(portal);
  const [ben, cy] = ['Ben', 'Cy'].map(keeper.addPlayer);
  keeper.hunt(ben, 70_000);
  keeper.hunt(cy, 80_000);
  keeper.storage.scores.setHidden(3, 1);
  keeper.storage.players.setBannedAt(cy, 1);
  for (const details of [
    { placing: 1, knockouts: 2, hits: 2, throws: 3 },
    { placing: 4, knockouts: 0, hits: 0, throws: 0 },
  ]) {
    const entries = [
      { board: 'knockouts', amount: details.knockouts },
      { board: 'wins', amount: Number(details.placing === 1) },
    ];
    keeper.record(ben, 'lights-out', { won: details.placing === 1, details, entries });
  }
  return portal;
}

test('the schema’s page names every table and view', async () => {
  const names = (await startPortal()).query(
    `SELECT name FROM sqlite_schema WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite%'`,
  );
  expect(names.filter(({ name }) => !doc.includes(`\`${name}\``))).toEqual([]);
});

test('the views add each game’s own columns, and the page’s examples answer as it says', async () => {
  const { query } = await playedPortal();
  expect(query('SELECT * FROM leaderboard_hunt')).toMatchObject([
    { player: 'Ada', won: 1, difficulty: 'normal', outcome: 'time' },
  ]);
  expect(query('SELECT * FROM leaderboard_lights_out')).toMatchObject([
    { placing: 1, knockouts: 2, accuracy: 66.7, cabin: 'pinecone', mode: 'free-for-all' },
    { placing: 4, knockouts: 0, accuracy: null },
  ]);

  const [{ score }] = query('SELECT score FROM results WHERE id = 1');
  expect(examples.map((sql) => query(sql))).toEqual([
    [{ player: 'Ada', best: score }],
    expect.arrayContaining([{ line: 'List complete', points: 500, factor: null }]),
    [{ player: 'Ben', matches: 2, wins: 1, knockouts: 2 }],
    [{ floor: 3, runs: 1 }],
    [
      { game: 'hunt', player: 'Ben', score: 70_000, hidden: 1, banned: 0 },
      { game: 'hunt', player: 'Cy', score: 80_000, hidden: 0, banned: 1 },
    ],
  ]);
});

test('every view ends with the board, and then the columns that its game gained later', async () => {
  const { query } = await playedPortal();
  const later = {
    hunt: { house: 'radley' },
    lights_out: { cabin: 'pinecone', mode: 'free-for-all' },
    phack_man: { mode: 'solo', crew: 1 },
  };
  for (const [game, board] of Object.entries({
    hunt: 'normal',
    lights_out: 'wins',
    phack_man: 'score',
  })) {
    for (const view of [`leaderboard_${game}`, `scores_${game}`]) {
      const last = Object.entries({ board, ...later[game] });
      expect(Object.entries(query(`SELECT * FROM ${view}`)[0]).slice(-last.length)).toEqual(last);
    }
  }
});

test('the example for Normal lists what the board does, without dailies and with its ties', async () => {
  const portal = await startPortal();
  const { addPlayer, hunt } = scorekeeper(portal);
  const [ada, ben, cy, di] = ['Ada', 'Ben', 'Cy', 'Di'].map(addPlayer);
  const details = { difficulty: 'normal' };
  for (const [player, score] of [
    [ada, 100],
    [cy, 900],
    [di, 900],
    [ben, 900],
    [cy, 900],
  ]) {
    portal.clock.advance(1);
    hunt(player, score, { details });
  }
  hunt(ada, 5000, { details, entries: [{ board: 'daily', amount: 5000 }] });

  const board = ranking(await portal.visitor().get('/leaderboards/hunt?board=normal'));
  expect(board.map(([, name]) => name)).toEqual(['Cy', 'Di', 'Ben', 'Ada']);
  expect(
    portal.query(examples[0]).map(({ player, best }, row) => [row + 1, player, `${best}`]),
  ).toEqual(board);
});

test('the itemised example has every line of the score’s page, and comes to its total', async () => {
  const portal = await startPortal();
  const hunt = await startHunt(portal, { difficulty: 'hard' });
  for (const command of solutionOf(portal, hunt.path)) await hunt.send('commands', { command });
  const { $ } = await (await signedInAdmin(portal)).get('/admin/scores/1');

  const rows = portal.query(examples[1]);
  expect(rows.map(({ line }) => line)).toEqual(
    [...$('.score-points tbody th')].map((label) => $(label).text()),
  );
  const total = rows.reduce((sum, { points, factor }) => (factor ? sum * factor : sum + points), 0);
  expect(Math.round(total).toLocaleString('en')).toBe($('.score-points tfoot td').text());
});
