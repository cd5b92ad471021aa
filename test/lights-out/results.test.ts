import { expect, test } from 'vitest';
import { wound } from '../../server/games/lights-out/rules/hits.ts';
import { achievementsOf } from '../fixtures/observe.ts';
import { enterArena } from '../support/fighter.ts';
import { matchOf, results, textOf, watchMatches } from '../support/matches.ts';
import { openRoom } from '../support/rooms.ts';

/** A duel of five hearts each, in which blows and the bell are staged. */
async function duel() {
  const state = watchMatches();
  const match = await matchOf(['Ada', 'Ben'], { lives: 5, minutes: 3 });
  return {
    ...match,
    hit(thrower, victim, times = 1) {
      const { players } = state();
      for (let count = 0; count < times; count++) wound(state(), players[victim], 0);
      players[thrower].tally.hits += times;
    },
    async ringBell() {
      state().timeoutAt = state().tick + 1;
      await match.pass(100);
    },
  };
}

test('a win on hearts shows the hearts and the scores, and the rated matches still to play', async () => {
  const { path, people, hit, ringBell } = await duel();
  hit(0, 1, 3);
  hit(1, 0);
  await ringBell();

  const { $ } = await people[0].get(path);
  const rows = [...$('#scoreboard tr')].map((row) =>
    [...$(row).children()].map((cell) => $(cell).text()),
  );
  expect(rows.map((cells) => [cells[0], cells[1], cells.at(-1)])).toEqual([
    ['Camper', 'Hearts', 'Score'],
    ['Ada', '4', '800'],
    ['Ben', '2', '100'],
  ]);
  expect(await textOf(people[0], path, '#rating')).toContain('4 more rated matches');
});

test.each([
  [1, false],
  [4, true],
])(
  'winning sudden death after losing %i of five hearts earns The Last Feather: %s',
  async (lost, earns) => {
    const { people, hit, ringBell, pass } = await duel();
    hit(0, 1, lost);
    hit(1, 0, lost);
    await ringBell();
    hit(0, 1);
    await pass(100);

    const earned = await achievementsOf(people[0]);
    expect(earned).toContain('close-quarters');
    expect(earned.includes('last-feather')).toBe(earns);
  },
);

test.each(['quit', 'leave'])('to %s in the countdown hands the rival no win', async (action) => {
  const { portal, path, people, start } = await openRoom(['Ada', 'Ben']);
  await start();
  await Promise.all(people.map((person) => enterArena(person, path)));
  portal.clock.advance(2800);
  await people[1].post(`${path}/${action}`);
  portal.clock.advance(1000);

  expect(await textOf(people[0], path, '#scoreboard header')).toBe(
    'No contest Given up in the countdown, so it does not count',
  );
  expect(await textOf(people[0], path, '#scoreboard tbody td:last-child')).toBe('00');
  expect(results(portal)).toEqual([]);
  portal.clock.advance(30_000);
  expect((await people[0].get(path)).html).toContain('The match does not count.');
});
