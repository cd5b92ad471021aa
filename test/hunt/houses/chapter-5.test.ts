import { describe, expect, test } from 'vitest';
import { play } from '../../../server/games/hunt/rules/solver/solver.ts';
import { huntInHouse } from '../rules/support.ts';
import { describeWrittenHouse } from './written-house.ts';

const content = describeWrittenHouse('story/chapter-5', {
  hall: 'shop sight child goes fingers quarter',
  stairs: 'chart moment',
  airing: 'key hours hunt colour way',
  box: 'rest winnie shop present uncle way size answer sampler key accident r',
  roof: 'day cake',
  top: 'cheek somebody trick himself days',
});

const ticks = (hunt) => hunt.view().list.map(({ found }) => found);

function huntWithMouseFor(spot) {
  const hunt = huntInHouse(content, { untimed: true });
  hunt.run.hiddenIn.mouse = spot;
  return hunt;
}

function meetingRadley() {
  const hunt = huntInHouse(content);
  hunt.type('take cocoa');
  for (const command of play(content, hunt.view)) {
    hunt.type(command);
    if (hunt.run.room === 'top') break;
  }
  return hunt;
}

describe('a hunt backwards', () => {
  test('begins with the list in hand and none of it ticked', () => {
    const hunt = huntInHouse(content);
    expect(hunt.view().inventory.map(({ id }) => id)).toEqual(content.house.list);
    expect(ticks(hunt)).not.toContain(true);
    hunt.type('go home', 'yes');
    expect(hunt.view().ending.won).toBe(false);
  });

  test('scores each sweet as it is hidden', () => {
    const hunt = huntWithMouseFor('hat');
    expect(hunt.view().score).toBe(0);
    hunt.type('hide the mouse in the hat');
    expect(hunt.view().score).toBe(100);
  });

  test('ticks a sweet that is put in its place', () => {
    const hunt = huntWithMouseFor('hat');
    hunt.type('hide the mouse in the hat');
    expect([ticks(hunt)[0], hunt.has('mouse')]).toEqual([true, false]);
  });

  test('gives back a sweet that is put anywhere else, at a cost', () => {
    const hunt = huntWithMouseFor('pram');
    hunt.type('put mouse in hat', 'drop mouse', 'eat mouse');
    expect([ticks(hunt)[0], hunt.has('mouse'), hunt.run.elapsedMs]).toEqual([false, true, 15_000]);
  });

  test('can be played by tapping', () => {
    const hunt = huntWithMouseFor('hat');
    hunt.type(hunt.view().verbs.find(({ verb }) => verb === 'hide').choices[0].command);
    hunt.type(hunt.view().choices[0].command);
    expect(ticks(hunt)[0]).toBe(true);
  });

  test('is not won by pocketing everything else, and keeps the last room shut', () => {
    const hunt = huntInHouse(content);
    hunt.run.room = 'roof';
    hunt.type('search gargoyle', 'take gobstopper', 'east');
    expect(hunt.run.room).toBe('roof');
    hunt.type('go home', 'yes');
    expect(hunt.view().ending.won).toBe(false);
  });
});

describe('Mr Radley', () => {
  test.each([
    ['talk to radley', 'You had a pen'],
    ['ask him about the shop', 'quarter of mints'],
    ['ask about his sister', 'looked after toffee'],
    ['ask radley why he hides candy', 'help me look'],
    ['who are you', 'used to make sweets'],
    ['ask winnie about gus', 'owes me a pear drop'],
    ['ask radley about football', 'Winnie would know'],
    ['push radley', 'I beg your pardon'],
  ])('answers “%s”', (command, words) => {
    expect(meetingRadley().type('examine radley', command).text).toContain(words);
  });

  test('takes a gift that is meant for him', () => {
    const hunt = meetingRadley();
    hunt.type('give cocoa to winnie');
    expect(hunt.has('cocoa')).toBe(true);
    hunt.type('give cocoa to radley');
    expect(hunt.has('cocoa')).toBe(false);
    expect(hunt.type('ask him about the door').text).toContain('until the child is well');
  });

  test.each(['put it in his pocket', 'give pear drop to radley'])(
    'has the sixth by “%s”',
    (command) => {
      const hunt = meetingRadley();
      expect(ticks(hunt)).toEqual([true, true, true, true, true, false]);
      expect(hunt.type('open bag', command).text).toContain('His own pocket is shining');
    },
  );

  test('is heard out before the run for the door, which a winner sees open', () => {
    const hunt = meetingRadley();
    expect(hunt.type('open bag', 'give pear drop to radley', 'west').outcome).toBe('refused');
    expect(hunt.type('listen', 'wait').text).toContain('And I didn’t');
    expect(hunt.view().isEscaping).toBe(false);
    hunt.type(hunt.view().choices[0].command);
    expect(hunt.view().isEscaping).toBe(true);

    for (const command of play(content, hunt.view)) hunt.type(command);
    expect(hunt.view().ending.story).toContain('opens the front door');
    expect(hunt.view().room.changes).toContain('open-door');
  });
});
