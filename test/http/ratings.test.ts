import { expect, test } from 'vitest';
import { startPortal } from '../support/portal.ts';
import { guestNamed, ranking, scorekeeper } from '../support/results.ts';

const REPORT = { won: false, score: 0, summary: 'Played', achievements: [], details: {} };

async function league() {
  const portal = await startPortal();
  const { ratings, addPlayer } = scorekeeper(portal);
  let played = 0;
  return {
    portal,
    addPlayer,
    board: async () => ranking(await portal.visitor().get('/leaderboards/lights-out?board=rating')),
    /** Each finish is [player, placing]. */
    play(finishes, match = ++played) {
      portal.clock.advance(1000);
      const changes = ratings.recordMatch(
        finishes.map(([playerId, placing], seat) => ({
          key: `${match}:${seat}`,
          game: 'lights-out',
          playerId,
          placing,
          report: { ...REPORT, entries: [] },
        })),
      );
      return [...changes.values()];
    },
  };
}

test('a first duel lifts the winner and lowers the loser, however often it is handed in', async () => {
  const { board, addPlayer, play } = await league();
  const duel = [
    [addPlayer('Moth'), 1],
    [addPlayer('Owl'), 2],
  ];
  expect(play(duel, 'first')).toEqual([
    { rating: 1372, change: 222 },
    { rating: 1047, change: -103 },
  ]);
  expect(play(duel, 'first')).toEqual([]);
  expect(await board()).toEqual([
    [1, 'Moth', '1,372'],
    [2, 'Owl', '1,047'],
  ]);
});

test('ratings follow the placings, and equals move alike', async () => {
  const { addPlayer, play } = await league();
  const [first, second, alsoSecond, last] = play(
    [1, 2, 2, 4].map((placing, seat) => [addPlayer(`P${seat}`), placing]),
  ).map(({ rating }) => rating);
  expect(first).toBeGreaterThan(second);
  expect(alsoSecond).toBe(second);
  expect(last).toBeLessThan(second);
});

test('a match with one person in it is recorded, but not rated', async () => {
  const { portal, addPlayer, play } = await league();
  const moth = addPlayer('Moth');
  expect(play([[moth, 1]])).toEqual([]);
  expect(portal.query('SELECT player_id FROM results')).toEqual([{ player_id: moth }]);
  expect(portal.query('SELECT * FROM ratings')).toEqual([]);
});

test('signing in keeps the surer of two ratings', async () => {
  const { portal, board, addPlayer, play } = await league();
  const credentials = { username: 'owl', password: 'long enough' };
  const owl = await guestNamed(portal, 'Owl');
  await owl.submit('/account', credentials);
  const guest = await guestNamed(portal, 'Guest');
  const rival = addPlayer('Rival');
  const beat = (winner, loser) =>
    play([
      [winner, 1],
      [loser, 2],
    ]);
  for (let match = 0; match < 3; match++) beat(owl.id, rival);
  beat(rival, guest.id);
  const [before] = await board();

  await guest.submit('/sign-in', credentials);
  expect((await board()).map(([, name]) => name)).toEqual(['Owl', 'Rival']);
  expect((await board())[0]).toEqual(before);
  expect(beat(owl.id, rival)[0].rating).toBeGreaterThan(Number(before[2].replace(',', '')));
});
