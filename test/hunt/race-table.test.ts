import { expect, test } from 'vitest';
import { progressOf } from '../../server/games/hunt/play/race-table.ts';
import { positionOf } from '../../server/party/session.ts';

test('racers who have finished level share a position', () => {
  const entries = [30, 50, 30, 10].map((score, memberId) => ({
    memberId,
    isWinner: false,
    tally: { found: 1, listLength: 5, score, isOver: true },
  }));
  const rows = progressOf(entries);
  expect(rows.map((row) => positionOf(row, rows))).toEqual([1, 2, 2, 4]);
});
