import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../../../server/games/hunt/rules/house/tuning.ts';
import { sweep } from '../../support/sweep.ts';
import { playOut, solve } from './solver.ts';
import { content, newHunt } from './support.ts';

function endOf(setup, style) {
  const hunt = newHunt(setup);
  playOut(hunt, { secondsPerCommand: 2, ...style });
  return hunt.view();
}

function expectWin({ ending, secondsLeft }, seed) {
  expect(ending.won && secondsLeft > 0, `seed ${seed}`).toBe(true);
}

test.each(DIFFICULTIES)('every seed on %s is won at two seconds a command', (difficulty) => {
  for (const seed of sweep(200)) expectWin(endOf({ difficulty, seed }), seed);
});

test('so is every list that a seed draws', () => {
  for (const seed of sweep(30)) expectWin(endOf({ seed, drawList: true }), seed);
});

test.each(['easy', 'normal'])('Perfect Victory is within reach on %s', (difficulty) => {
  for (const seed of sweep(30)) {
    const { ending } = endOf({ difficulty, seed }, { everything: true });
    expect(ending.outcome, `seed ${seed}`).toBe('perfect');
  }
});

test('a newcomer at six seconds a command usually wins Normal, narrowly', () => {
  const ends = sweep(100).map((seed) => endOf({ seed }, { newcomer: true, secondsPerCommand: 6 }));
  const spare = ends.map(({ secondsLeft }) => secondsLeft).sort((a, b) => a - b);
  expect(ends.filter(({ ending }) => ending.won).length / ends.length).toBeGreaterThanOrEqual(0.7);
  expect(spare[spare.length >> 1]).toBeLessThan(120);
});

test.each(DIFFICULTIES)('%s can be finished whatever is eaten or stolen', (difficulty) => {
  for (const seed of sweep(20)) {
    const hunt = newHunt({ difficulty, seed, untimed: true });
    const meal = hunt.run.list[seed % hunt.run.list.length];
    // Dawdling gives every rat, gust and power cut its chance.
    for (const command of solve(hunt.view)) {
      hunt.wait(13);
      hunt.type(command);
      if (hunt.has(meal)) hunt.type(`eat ${content.items.get(meal).name}`, 'yes');
    }
    expect(hunt.view().ending.won, `seed ${seed}`).toBe(true);
  }
});
