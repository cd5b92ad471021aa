import { expect, test } from 'vitest';
import { wound } from '../../server/games/lights-out/rules/hits.ts';
import { achievementsOf } from '../fixtures/observe.ts';
import { matchOf, textOf, watchMatches } from '../support/matches.ts';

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
    ['Player', 'Hearts', 'Score'],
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
