import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { manualClock } from '../support/clock.ts';
import { solutionOf, startHunt } from '../support/hunter.ts';
import { beginRun } from '../support/janitor.ts';
import { startPortal } from '../support/portal.ts';
import { scorekeeper } from '../support/results.ts';

const doc = readFileSync(new URL('../../docs/schema.md', import.meta.url), 'utf8');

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
    const entries = [{ board: 'knockouts', amount: details.knockouts }];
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
    { placing: 1, knockouts: 2, accuracy: 66.7 },
    { placing: 4, knockouts: 0, accuracy: null },
  ]);

  const [{ score }] = query('SELECT score FROM results WHERE id = 1');
  expect([...doc.matchAll(/```sql\n(.*?)```/gs)].map(([, sql]) => query(sql))).toEqual([
    [{ player: 'Ada', best: score }],
    expect.arrayContaining([{ line: 'List complete', points: 500 }]),
    [{ player: 'Ben', matches: 2, wins: 1, knockouts: 2 }],
    [{ floor: 3, runs: 1 }],
    [
      { game: 'hunt', player: 'Ben', score: 70_000, hidden: 1, banned: 0 },
      { game: 'hunt', player: 'Cy', score: 80_000, hidden: 0, banned: 1 },
    ],
  ]);
});
