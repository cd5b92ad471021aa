import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DIFFICULTIES } from '../../../server/games/hunt/rules/house/tuning.ts';
import { passTime, readRun } from '../../../server/games/hunt/rules/index.ts';
import { hauntedHunt } from './haunted.ts';
import { playOut } from './solver.ts';
import { content, newHunt } from './support.ts';

describe('the ghost', () => {
  test.each([
    ['easy', 600],
    ['normal', 300],
    ['hard', 120],
    ['nightmare', 150],
  ])(
    'on %s comes after %i seconds, and not again when eating winds the clock back',
    (difficulty, seconds) => {
      const hunt = hauntedHunt({ difficulty, holding: ['toblerone_king'] });
      hunt.wait(seconds - 1);
      expect(hunt.company()).toEqual([]);
      hunt.wait(1);
      expect(hunt.company()).toEqual(['ghost']);
      hunt.type('eat toblerone');
      hunt.wait(130);
      expect([hunt.company(), hunt.heard('ghost').length]).toEqual([[], 1]);
    },
  );

  test('names the room of something needed, repeats it, and is not a hint', () => {
    const hunt = hauntedHunt();
    hunt.wait(300);
    const [clue, name, room] = hunt.heard('ghost')[0].match(/Look for the (.+) in the (.+)\./);
    const { id } = [...content.items.values()].find((item) => item.name === name);
    expect(content.rooms.get(hunt.run.foundIn[id]).name).toBe(room);
    expect(hunt.type('talk to ghost').text).toContain(clue);
    expect(hunt.run.hintsUsed).toBe(0);
  });
});

describe('the wind', () => {
  function gust(seed) {
    const hunt = hauntedHunt({ seed });
    hunt.run.living.gustAtMs = 1000;
    hunt.wait(1);
    return { hunt, door: hunt.view().room.exits.find(({ held }) => held) };
  }

  test('holds one door, for 15 seconds at most', () => {
    for (let seed = 0; seed < 30; seed++) {
      const { hunt, door } = gust(seed);
      expect(hunt.type(door.command)).toMatchObject({ outcome: 'refused', sound: 'wind' });
      hunt.wait(15);
      expect(hunt.type(door.command).outcome).toBe('done');
    }
  });

  test('can be waited out in one command', () => {
    const { hunt, door } = gust(1);
    expect(hunt.type('wait', door.command).outcome).toBe('done');
  });
});

describe('the power cut', () => {
  function powerCut(setup) {
    const hunt = hauntedHunt(setup);
    hunt.run.living.powerCutAtMs = 1000;
    hunt.wait(1);
    return hunt;
  }

  test('darkens the house for 25 seconds, but not the street', () => {
    const hunt = powerCut();
    hunt.wait(24);
    expect(hunt.view().room).toMatchObject({ dark: true });
    hunt.wait(1);
    expect(hunt.view().room).toMatchObject({ dark: false, beam: false });
    expect(powerCut({ room: 'STREET-01' }).view().room.dark).toBe(false);
  });

  test('can be ended at the fuse box', () => {
    const hunt = powerCut({ room: 'BASEMENT', holding: ['flashlight'] });
    hunt.type('turn on flashlight', 'fix the fuse box');
    expect(hunt.view().room).toMatchObject({ dark: false, beam: false });
  });
});

describe('the trick-or-treater', () => {
  function atTheDoor(holding) {
    const hunt = hauntedHunt({ room: 'FRONT-PORCH', holding });
    hunt.run.living.knockAtMs = 1000;
    hunt.wait(1);
    return hunt;
  }

  test.each(['trade', 'give skittles to the kid', 'trade with vampire', 'offer skittles'])(
    'trades once at "%s"',
    (command) => {
      const hunt = atTheDoor(['mms_mini', 'skittles_fun', 'crunch_full']);
      hunt.type(command, 'yes', 'trade');
      const held = hunt.view().inventory.map(({ id }) => id);
      expect(held).toEqual(['mms_mini', 'crunch_full', 'caramello_king']);
      expect(hunt.company()).toEqual([]);
    },
  );

  test('takes no list item, no treasure and no key', () => {
    const hunt = atTheDoor(['twix_fun', 'golden_candy_bar', 'iron_key']);
    for (const command of ['trade', 'give twix', 'give golden bar', 'give key', 'give all']) {
      expect(hunt.type(command).outcome, command).toBe('refused');
    }
  });

  test('gives up after two minutes', () => {
    const hunt = atTheDoor([]);
    hunt.wait(119);
    expect(hunt.company()).toEqual(['trader']);
    hunt.wait(1);
    expect(hunt.company()).toEqual([]);
  });

  test('leaves Perfect Victory within reach', () => {
    const hunt = newHunt({ difficulty: 'easy' });
    hunt.run.living.knockAtMs = 1000;
    hunt.type('take hersheys', 'north', 'trade', 'yes');
    playOut(hunt, { everything: true });
    expect([hunt.run.places.hersheys_mini, hunt.view().ending.outcome]).toEqual([
      'gone',
      'perfect',
    ]);
  });
});

test('every event comes in untimed play too, and none while paused', () => {
  const hunt = newHunt({ untimed: true });
  const sounds = () => hunt.run.transcript.map(({ sound }) => sound);
  hunt.run.room = 'BEDROOM';
  hunt.run.unlocked.push('front_door');
  hunt.type('pause');
  hunt.wait(600);
  expect(sounds().filter(Boolean)).toEqual([]);
  hunt.type('resume');
  hunt.wait(600);
  expect(sounds()).toEqual(expect.arrayContaining(['ghost', 'wind', 'power', 'knock']));
});

test('the night takes the same course whether it is polled or left alone', () => {
  const command = fc.constantFrom(
    ...['north', 'east', 'south', 'west', 'up', 'down', 'run north', 'run east', 'sneak west'],
    ...['go to kitchen', 'go to porch', 'take all', 'use flashlight', 'shout', 'trade', 'wait'],
  );
  const setup = fc.record({
    seed: fc.nat(),
    difficulty: fc.constantFrom(...DIFFICULTIES),
    untimed: fc.boolean(),
  });
  const steps = fc.array(fc.tuple(command, fc.nat(60_000)), { minLength: 10, maxLength: 25 });
  fc.assert(
    fc.property(setup, steps, fc.integer({ min: 300, max: 3000 }), (setup, steps, pollMs) => {
      const [polled, left] = [newHunt(setup), newHunt(setup)];
      for (const hunt of [polled, left]) {
        hunt.run.unlocked.push('front_door');
        hunt.type('take all', 'north', 'north', 'take all');
      }
      for (const [text, gapMs] of steps) {
        passTime(content, left.run, gapMs);
        for (let ms = 0; ms < gapMs; ms += pollMs) {
          passTime(content, polled.run, Math.min(pollMs, gapMs - ms));
        }
        polled.view();
        Object.assign(polled.run, readRun(JSON.parse(JSON.stringify(polled.run))));
        for (const hunt of [polled, left]) hunt.type(text);
      }
      expect(polled.run).toEqual(left.run);
    }),
    { seed: 742, numRuns: 25 },
  );
});
