import { describe, expect, test } from 'vitest';
import { playOut } from './solver.ts';
import { billOf, LIST, objective, stagedHunt } from './staged.ts';
import { content, newHunt } from './support.ts';

const GIVE_UP = ['go home', 'yes'];

describe('candy', () => {
  test.each([
    ['hersheys_mini', 10],
    ['milkyway_fun', 25],
    ['crunch_full', 100],
    ['toblerone_king', 200],
  ])('%s scores %i while it is in the bag', (id, points) => {
    const hunt = stagedHunt({ street: [id] });
    const heldAndScoreAfter = (command) => {
      hunt.type(command);
      return [hunt.has(id), hunt.view().score];
    };
    expect(heldAndScoreAfter('take candy')).toEqual([true, points]);
    expect(heldAndScoreAfter('drop candy')).toEqual([false, 0]);
    expect(heldAndScoreAfter('take candy')).toEqual([true, points]);
  });

  test('cannot be taken from another room', () => {
    const hunt = stagedHunt({ porch: ['crunch_full'] });
    expect(hunt.type('take crunch').outcome).toBe('refused');
    expect(hunt.view().score).toBe(0);
  });

  test('is ticked on the list while it is held', () => {
    const hunt = stagedHunt({ street: LIST });
    const ticked = () => hunt.view().list.flatMap(({ id, found }) => (found ? [id] : []));
    hunt.type('take twix and snickers');
    expect(ticked()).toEqual(['snickers_fun', 'twix_fun']);
    hunt.type('drop twix');
    expect(ticked()).toEqual(['snickers_fun']);
  });

  test.each([
    ['golden_candy_bar', 'Golden bar', 1000, '+1,000'],
    ['secret_stash', 'Secret stash', 500, '+500'],
  ])('%s has a line of its own, and is an objective', (id, label, points, reward) => {
    const hunt = stagedHunt({ street: [id, 'hersheys_mini'] });
    expect(objective(hunt, id)).toMatchObject({ state: 'open', reward });
    hunt.type('take all');
    expect(objective(hunt, id).state).toBe('done');
    hunt.type(...GIVE_UP);
    expect(billOf(hunt)).toEqual({ Candy: 10, [label]: points, total: points + 10 });
  });
});

describe('the final score', () => {
  test.each([
    ['easy', 900, { Easy: '×0.5', total: 1215 }],
    ['normal', 600, { total: 1980 }],
    ['hard', 420, { Hard: '×1.5', total: 2565 }],
    ['nightmare', 300, { Nightmare: '×2', total: 3060 }],
  ])('on %s, of %i seconds, is itemised', (difficulty, seconds, multiplied) => {
    const hunt = stagedHunt({ street: LIST, difficulty });
    expect(hunt.view().secondsLeft).toBe(seconds);
    hunt.wait(100);
    hunt.type('take all', 'go home');
    expect(billOf(hunt)).toEqual({
      Candy: 170,
      'List complete': 500,
      'Time to spare': seconds - 100,
      'No hints': 150,
      'List without eating': '×1.5',
      ...multiplied,
    });
    expect(hunt.report().entries).toEqual([{ board: difficulty, amount: multiplied.total }]);
  });

  test('is rounded once: 1,139 × 1.5 × 1.5 is 2,563, and not 1,709 × 1.5', () => {
    const hunt = stagedHunt({ street: LIST, difficulty: 'hard' });
    hunt.wait(101);
    hunt.type('take all', 'go home');
    expect(billOf(hunt).total).toBe(2563);
  });

  test('has 1,000 more for every candy in the house', () => {
    const hunt = stagedHunt({ street: LIST, attic: [] });
    hunt.type('take all');
    expect(billOf(hunt)).toMatchObject({ 'Every candy in the house': 1000, total: 3630 });
  });

  test('loses the no-hint bonus to one hint, even after the list is complete', () => {
    const hunt = stagedHunt({ street: LIST });
    hunt.type('take all', 'hint');
    expect(objective(hunt, 'no-hints').state).toBe('lost');
    hunt.wait(600);
    expect(billOf(hunt)).toEqual({
      Candy: 170,
      'List complete': 500,
      'List without eating': '×1.5',
      total: 1005,
    });
  });

  test('has nothing of a winner’s if a list item is left behind after all', () => {
    const hunt = stagedHunt({ street: LIST });
    hunt.type('take all', 'drop twix');
    expect(objective(hunt, 'no-eating').state).toBe('open');
    hunt.type(...GIVE_UP);
    expect(billOf(hunt)).toEqual({ Candy: 145, total: 145 });
    expect(hunt.view().ending).toMatchObject({ outcome: 'time-out', missed: ['fun-size Twix'] });
  });

  test('is foretold by the score command', () => {
    const hunt = stagedHunt({ street: LIST });
    expect(hunt.type('take all', 'score').text).toMatch(/170 points.*would score 2130/s);
    hunt.type('go home');
    expect(hunt.view().score).toBe(2130);
  });

  test('has nothing for speed in untimed play', () => {
    const hunt = stagedHunt({ street: LIST, porch: ['crunch_full'], untimed: true });
    hunt.type('take all', 'n', 'take all', 'go home');
    expect(billOf(hunt)).toEqual({
      Candy: 270,
      'Rooms picked clean': 25,
      'List complete': 500,
      'No hints': 150,
      'List without eating': '×1.5',
      total: 1418,
    });
    expect(hunt.view().ending.outcome).toBe('complete');
  });
});

describe('the small bonuses', () => {
  const minis = ['hersheys_mini', 'smarties_mini', 'nerds_mini', 'warheads_mini'];

  test('a combo pays 20 for the third of a size in a row and 40 for the fourth, once', () => {
    const hunt = stagedHunt({ street: minis });
    hunt.type('take all', 'drop all', 'take all', ...GIVE_UP);
    expect(billOf(hunt)).toEqual({ Candy: 40, Combos: 60, total: 100 });
  });

  test.each([
    ['take nerds, smarties, crunch and warheads', { Candy: 130, total: 130 }],
    ['take crunch, nerds, smarties and warheads', { Candy: 130, Combos: 20, total: 150 }],
    ['take warheads, nerds, smarties and crunch', { Candy: 130, Combos: 20, total: 150 }],
  ])('a combo counts in the order taken: %s', (command, bill) => {
    const hunt = stagedHunt({ street: [...minis, 'crunch_full'] });
    hunt.type(command, ...GIVE_UP);
    expect(billOf(hunt)).toEqual(bill);
  });

  test('another size breaks a combo', () => {
    const hunt = stagedHunt({ street: [...minis, 'crunch_full'] });
    hunt.type('take nerds', 'take smarties', 'take crunch', 'take all', ...GIVE_UP);
    expect(billOf(hunt)).toEqual({ Candy: 140, total: 140 });
  });

  test.each([
    [20, { Candy: 110, 'Quick finds': 10, total: 120 }],
    [21, { Candy: 110, total: 110 }],
  ])('a find in another room %i seconds after the last', (seconds, bill) => {
    const hunt = stagedHunt({ street: ['nerds_mini'], porch: ['crunch_full', 'payday_full'] });
    hunt.type('take nerds', 'run north');
    hunt.wait(seconds);
    hunt.type('take crunch', 'drop all', 'take nerds', 'take crunch', ...GIVE_UP);
    expect(billOf(hunt)).toEqual(bill);
  });

  test('a room pays 25 for its last candy, once, whatever is carried in later', () => {
    const hunt = stagedHunt({ porch: ['nerds_mini', 'crunch_full'] });
    hunt.type('n', 'take nerds');
    expect(hunt.view().score).toBe(10);
    hunt.type('take crunch', 's', 'drop all', 'take all', 'n', 'drop all', 'take all', ...GIVE_UP);
    expect(billOf(hunt)).toEqual({ Candy: 110, 'Rooms picked clean': 25, total: 135 });
  });

  test('every easter egg pays 300, and one egg found twice is still one', () => {
    const { eggs } = content.house;
    const hunt = newHunt({ untimed: true });
    playOut(hunt, { everything: true, until: ({ map }) => map.length === content.rooms.size });
    for (const [found, { room, hint }] of eggs.entries()) {
      expect(objective(hunt, 'eggs')).toMatchObject({ state: 'open', progress: { found } });
      hunt.type(`go to ${content.rooms.get(room).name}`, hint, hint);
    }
    expect(objective(hunt, 'eggs').state).toBe('done');
    hunt.type(...GIVE_UP);
    expect(billOf(hunt)['Every easter egg']).toBe(300);
  });
});
