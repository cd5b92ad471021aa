import { describe, expect, test } from 'vitest';
import { achievementsSoFar } from '../../../server/games/hunt/rules/index.ts';
import { playOut } from './solver.ts';
import { billOf, LIST, stagedHunt, ticks } from './staged.ts';
import { content, newHunt } from './support.ts';

const earned = (hunt) => achievementsSoFar(content, hunt.run);
const hasList = (view) => ticks(view) === 5;

describe('outcomes, in the real house', () => {
  test('Perfect Victory: the last candy ends the run', () => {
    const hunt = newHunt({ difficulty: 'easy' });
    playOut(hunt, { everything: true });
    expect(hunt.report()).toMatchObject({ won: true, summary: 'Perfect Victory on Easy' });
    expect(billOf(hunt)).toMatchObject({
      'Golden bar': 1000,
      'Secret stash': 500,
      'Every candy in the house': 1000,
    });
    expect(earned(hunt)).toEqual(expect.arrayContaining(['perfectionist', 'hoarder']));
  });

  test('Time Victory: the list by half-time offers the way home, and Speed Runner at once', () => {
    const hunt = newHunt();
    playOut(hunt, { until: hasList });
    expect(hunt.view()).toMatchObject({ ending: undefined, choices: [{ command: 'go home' }] });
    expect(earned(hunt)).toContain('speed-runner');
    hunt.type('go home');
    expect(hunt.report()).toMatchObject({ won: true, summary: 'Time Victory on Normal' });
  });

  test('Complete Victory: the list after half-time', () => {
    const hunt = newHunt({ difficulty: 'easy' });
    hunt.wait(450);
    playOut(hunt);
    expect(hunt.report()).toMatchObject({ won: true, summary: 'Complete Victory on Easy' });
  });

  test('Time Out: three list items on leaving, and no time bonus', () => {
    const hunt = newHunt();
    playOut(hunt, { until: (view) => ticks(view) === 3 });
    hunt.type('go home', 'yes');
    expect(hunt.report()).toMatchObject({ won: false, summary: 'Time Out on Normal' });
    expect(hunt.view().ending.story).toContain('You call time yourself');
    expect(hunt.view().ending.missed).toHaveLength(2);
    expect(billOf(hunt)).not.toHaveProperty('Time to spare');
  });

  test('Empty Handed: going home early asks first', () => {
    const hunt = newHunt({ difficulty: 'easy' });
    hunt.type('take all', 'go home', 'no');
    expect(hunt.report()).toBeUndefined();
    hunt.type('go home', 'y');
    expect(hunt.report()).toMatchObject({ won: false, score: 23, summary: 'Empty Handed on Easy' });
  });
});

describe('outcomes, at their edges', () => {
  test.each([
    [2, 'empty-handed'],
    [3, 'time-out'],
    [4, 'time-out'],
    [5, 'complete'],
  ])('%i list items at 0:00 is %s', (count, outcome) => {
    const hunt = stagedHunt({ street: LIST.slice(0, count) });
    hunt.wait(599);
    hunt.type('take all');
    expect(hunt.view().ending).toBeUndefined();
    hunt.wait(1);
    expect(hunt.view().ending.outcome).toBe(outcome);
  });

  test.each([
    ['normal', 299, 'time', true],
    ['normal', 300, 'complete', false],
    ['easy', 299, 'time', true],
    ['easy', 300, 'time', false],
    ['easy', 450, 'complete', false],
    ['nightmare', 149, 'time', true],
    ['nightmare', 150, 'complete', false],
  ])('on %s, the list at %i s is %s; Speed Runner: %s', (difficulty, seconds, outcome, isFast) => {
    const hunt = stagedHunt({ street: LIST, difficulty });
    hunt.wait(seconds);
    hunt.type('take all', 'go home');
    expect(hunt.view().ending.outcome).toBe(outcome);
    expect(earned(hunt).includes('speed-runner')).toBe(isFast);
  });

  test('a trade with the trick-or-treater scores, and does not spoil a Perfect Victory', () => {
    const hunt = stagedHunt({ street: ['nerds_mini'], porch: LIST, attic: [] });
    hunt.type('take nerds', 'north');
    while (hunt.view().room.visitors.length === 0 && !hunt.run.ended) hunt.wait(10);
    hunt.type('trade', 'yes', 'take all');
    expect(hunt.view().ending.outcome).toBe('perfect');
    expect(billOf(hunt).Candy).toBe(370);
  });

  test('staying for more keeps a Time Victory, at the price of the time bonus', () => {
    const hunt = stagedHunt({ street: LIST });
    hunt.type('take all');
    hunt.wait(600);
    expect(hunt.view().ending).toMatchObject({ outcome: 'time', total: 1230 });
  });
});

describe('achievements', () => {
  const snacks = ['nerds_mini', 'crunch_full', 'mounds_fun', 'smarties_mini', 'payday_full'];
  const armful = [...content.items.values()]
    .filter(({ id, size }) => size && ![...LIST, ...snacks, 'dots_fun'].includes(id))
    .map(({ id }) => id);

  test('Speed Runner outlasts losing a list item', () => {
    const hunt = stagedHunt({ street: LIST });
    hunt.type('take all then drop twix');
    expect(earned(hunt)).toEqual(['speed-runner']);
  });

  test('eaten candy counts for Perfectionist, but not for Perfect Victory', () => {
    const hunt = stagedHunt({ street: [...LIST, 'nerds_mini'], attic: [] });
    hunt.type('eat nerds', 'take all except twix');
    expect(earned(hunt)).toEqual([]);
    hunt.type('take twix');
    expect(earned(hunt)).toContain('perfectionist');
    hunt.type('go home');
    expect(hunt.view().ending.outcome).toBe('time');
  });

  test('Pacifist takes a finished win', () => {
    const [winner, quitter] = [stagedHunt({ street: LIST }), newHunt()];
    winner.type('take all');
    expect(earned(winner)).not.toContain('pacifist');
    winner.type('go home');
    quitter.type('go home', 'yes');
    expect(earned(winner)).toContain('pacifist');
    expect(earned(quitter)).toEqual([]);
  });

  test('Pacifist is lost to one deliberate scare', () => {
    const hunt = stagedHunt({ street: LIST });
    hunt.type('shout', 'take all', 'go home');
    expect(earned(hunt)).toEqual(['speed-runner']);
  });

  test('in the real house, Pacifist goes to every win with no shout or dazzle', () => {
    const nights = [0, 1, 2, 3].map((seed) => {
      const hunt = newHunt({ seed });
      const isGentle = !playOut(hunt).some((command) => /shout|shine/.test(command));
      return { isGentle, isPacifist: earned(hunt).includes('pacifist') };
    });
    expect(nights).toContainEqual({ isGentle: true, isPacifist: true });
    expect(nights).not.toContainEqual({ isGentle: true, isPacifist: false });
  });

  test('Sugar Rush comes with the fifth candy eaten', () => {
    const hunt = stagedHunt({ street: snacks });
    hunt.type('take all', 'eat nerds, crunch, mounds and smarties');
    expect(earned(hunt)).toEqual([]);
    hunt.type('eat payday');
    expect(earned(hunt)).toEqual(['sugar-rush']);
  });

  test('Hoarder comes with the fifteenth thing of any kind, and stays', () => {
    const hunt = stagedHunt({ street: armful.slice(0, 14) });
    hunt.type('take all');
    expect(earned(hunt)).toEqual([]);
    hunt.type('open mailbox then take note then drop all');
    expect(earned(hunt)).toEqual(['hoarder']);
  });

  test.each([
    [{}, ['speed-runner', 'perfectionist', 'pacifist', 'sugar-rush', 'hoarder'], 1],
    [{ practice: true }, ['sugar-rush', 'hoarder'], 0],
    [{ untimed: true }, ['sugar-rush', 'hoarder'], 0],
  ])('the same night with %j earns %j', (setup, achievements, boards) => {
    const street = [...LIST, ...snacks, ...armful.slice(0, 10)];
    const hunt = stagedHunt({ street, attic: [], ...setup });
    hunt.type('eat nerds, crunch, mounds, smarties and payday', 'take all', 'go home');
    expect(hunt.report()).toMatchObject({ won: true, achievements });
    expect(hunt.report().entries).toHaveLength(boards);
  });
});
