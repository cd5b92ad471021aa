import { expect, test } from 'vitest';
import { honoursOf } from '../../server/party/awards.ts';
import { Night, scoresFor } from '../../server/party/night.ts';

const fact = (name, atLeast) => ({
  name,
  label: name,
  award: { title: name, one: name, many: name, atLeast },
});
const ACTIVITIES = [{ look: { game: { id: 'darts' } }, facts: [fact('throws', 5), fact('hits')] }];

/** Each round lists its players' `[placing, facts]`, and the players are named from A. */
function honours(...played) {
  const rounds = played.map((entries) => ({
    game: 'darts',
    title: 'Darts',
    scores: scoresFor(
      entries.map(([placing, facts = {}], memberId) => ({ memberId, placing, facts })),
    ),
  }));
  const people = played[0].map((_, id) => ({ id, name: 'ABCDEFGH'[id] }));
  const standings = new Night('night', rounds).standingsOf(people);
  const { podium, awards } = honoursOf({ rounds, standings }, ACTIVITIES);
  return {
    podium,
    awards: awards.map(({ title, name, reason }) => `${title}: ${name}, ${reason}`),
  };
}

test('awards go round, though the winner was best at everything', () => {
  const round = [10, 9, 8, 7, 6].map((count, place) => [place, { throws: count, hits: count }]);
  expect(honours(round).awards).toEqual(['throws: D, 7 throws', 'hits: E, 6 hits']);
});

test('nobody is singled out for doing next to nothing', () => {
  const { awards } = honours([[1, { throws: 20, hits: 0 }], [2], [3], [4, { throws: 1, hits: 0 }]]);
  expect(awards).toEqual(['throws: A, 20 throws']);
});

test('the best of a few who hardly played gets no award', () => {
  expect(
    honours([
      [1, { throws: 4 }],
      [2, { throws: 2 }],
    ]).awards,
  ).toEqual([]);
});

test('those who come last in every round get no award, though they share its points', () => {
  const idlers = [[4], [4], [4], [4], [4]];
  const { awards } = honours([[1], [2], [3], ...idlers], [[3], [2], [1], ...idlers]);
  expect(awards).toContain('All-rounder: B, 87 points or more in every round');
  const { awards: others } = honours(Array(8).fill([1]), [[1], [2], [3], ...idlers]);
  expect(others.filter((award) => /: [D-H],/.test(award))).toEqual([]);
});

test('rising because others went home is no comeback', () => {
  const rounds = [
    [[1], [4], [2], [3]],
    [[1], [2]],
    [[1], [2]],
    [[1], [2]],
    [[1], [2]],
    [[1], [2]],
  ];
  expect(honours(...rounds).awards.filter((award) => award.includes(': B,'))).toEqual([]);
});

test('facts add up over the night, and a comeback is noticed', () => {
  const { awards } = honours([[1, { hits: 2 }], [2], [3]], [[2, { hits: 3 }], [3], [1]]);
  expect(awards).toContain('hits: A, 5 hits');
  expect(awards).toContain('Second wind: C, Up 1 place since the first round');
  expect(awards).toContain('Early bird: B, Beat 1 player in the first round');
});

test('a tie shares a step, and a crowd on it is counted', () => {
  const { podium } = honours([[1], [2], [2], [2], [2], [2]]);
  expect(podium.map(({ rank, people, othersCount }) => [rank, people.length, othersCount])).toEqual(
    [
      [1, 1, 0],
      [2, 3, 2],
    ],
  );
});
