import { expect, test } from 'vitest';
import { Checker, MAX_WAITING } from '../../server/games/hunt/editor/checker.ts';
import { refuseIfTooLarge } from '../../server/games/hunt/editor/limits.ts';
import { largestHouse } from '../support/largest-house.ts';
import { tomb } from './rules/strangers.ts';

const titled = (title) => tomb((house) => Object.assign(house, { title }));

test('a house at the limits is won within the budget, and is not checked twice', async () => {
  const [checker, house] = [new Checker(), largestHouse()];
  refuseIfTooLarge(house, JSON.stringify(house));
  const [first, twin] = await Promise.all([checker.check(house), checker.check(largestHouse())]);
  expect(first.problems).toEqual([]);
  expect(twin).toBe(first);
  expect(await checker.check(largestHouse())).toBe(first);
});

test('a full queue refuses at once, a stop refuses the rest, and the next portal can check', async () => {
  const checker = new Checker();
  const waiting = Promise.allSettled(
    Array.from({ length: MAX_WAITING }, (_, n) => checker.check(titled(`House ${n}`))),
  );
  await expect(checker.check(titled('One more'))).rejects.toThrow('Many houses');
  checker.stop();
  expect(new Set((await waiting).map(({ reason }) => reason?.kind))).toEqual(
    new Set(['unavailable']),
  );
  expect((await new Checker().check(tomb())).route).toContain('take mask');
});
