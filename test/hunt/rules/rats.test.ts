import { describe, expect, test } from 'vitest';
import { hauntedHunt, robbedHunt } from './haunted.ts';
import { content, newHunt } from './support.ts';

const seeds = (count) => [...Array(count).keys()];
const isTicked = (hunt, item) => hunt.view().list.find(({ id }) => id === item).found;

describe('rats', () => {
  test('start in the kitchen and dining room, and harder nights have more', () => {
    const rooms = (difficulty) =>
      Object.values(newHunt({ difficulty }).run.living.rats).map(({ room }) => room);
    expect(rooms('normal')).toEqual(['KITCHEN', 'DINING-ROOM']);
    expect(['easy', 'hard', 'nightmare'].map((level) => rooms(level).length)).toEqual([1, 3, 4]);
  });

  test('move next door every 30 seconds, and never outdoors or past a locked door', () => {
    const hunt = hauntedHunt({ room: 'STREET-01', rats: { rat_1: 'KITCHEN' }, untimed: true });
    const seen = new Set();
    for (const _ of seeds(300)) {
      const from = hunt.rat().room;
      hunt.wait(29);
      expect(hunt.rat().room).toBe(from);
      hunt.wait(1);
      expect(content.rooms.get(from).exits.map(({ to }) => to)).toContain(hunt.rat().room);
      seen.add(hunt.rat().room);
    }
    const inReach = new Set(['KITCHEN']);
    for (const id of inReach) {
      for (const { to, door } of content.rooms.get(id).exits) {
        if (!door?.key && !content.rooms.get(to).wayIn) inReach.add(to);
      }
    }
    expect(seen).toEqual(inReach);
  });

  test('squeak first, and then steal on half of all meetings, once', () => {
    const thefts = seeds(200).map((seed) => {
      const holding = ['twix_fun', 'skittles_fun'];
      const hunt = hauntedHunt({ seed, holding, rats: { rat_1: 'FOYER' } });
      hunt.wait(18);
      expect([hunt.heard('squeak').length, hunt.heard('steal').length]).toEqual([1, 0]);
      hunt.wait(11);
      return hunt.heard('steal').length;
    });
    expect(Math.max(...thefts)).toBe(1);
    expect(thefts.filter(Boolean).length / thefts.length).toBeCloseTo(0.5, 1);
  });

  test.each(seeds(4))('take nothing but candy, nor from whoever moves on (seed %i)', (seed) => {
    const rats = { rat_1: 'FOYER' };
    const stays = hauntedHunt({ seed, rats, holding: ['flashlight', 'iron_key'] });
    stays.wait(29);
    const leaves = hauntedHunt({ seed, rats, holding: ['twix_fun'] });
    leaves.wait(17);
    leaves.type('south');
    leaves.wait(60);
    expect([...stays.heard('steal'), ...leaves.heard('steal')]).toEqual([]);
  });

  test('pounce sooner on Nightmare, and come looking', () => {
    const meetings = (difficulty) =>
      seeds(30).filter((seed) => {
        const hunt = hauntedHunt({ difficulty, seed, room: 'STUDY', rats: { rat_1: 'KITCHEN' } });
        hunt.wait(91);
        return hunt.heard('squeak').length > 0;
      }).length;
    expect(meetings('nightmare')).toBeGreaterThan(2 * meetings('normal'));
    const robbedAt = (difficulty) =>
      robbedHunt({ difficulty, holding: ['twix_fun'] }).run.elapsedMs;
    expect(['nightmare', 'hard', 'normal'].map(robbedAt)).toEqual([8000, 11_000, 19_000]);
  });

  test('use every squeak before repeating one, and explain themselves once', () => {
    const hunt = hauntedHunt({ rats: { rat_1: 'FOYER' } });
    for (const _ of content.lines.squeak) {
      hunt.wait(1);
      hunt.type('run south', 'run north');
    }
    expect(new Set(hunt.heard('squeak')).size).toBe(content.lines.squeak.length);
    expect(hunt.heard('squeak').filter((text) => text.includes('steal candy'))).toHaveLength(1);
  });

  test('can be looked at, talked to and overheard', () => {
    const hunt = hauntedHunt({ rats: { rat_1: 'FOYER', rat_2: 'STUDY' } });
    const [rat] = hunt.view().room.visitors;
    expect(hunt.type(rat.command).text).toContain('beady');
    expect(hunt.type('talk to the rat').text).toContain('Squeak');
    expect(hunt.type('listen').text).toContain('if you go west');
    expect(hunt.run.ratsScared).toBe(0);
  });
});

describe('a stolen list item', () => {
  test('is unticked, and neither grabbing nor eating gets it back', () => {
    const hunt = robbedHunt({ holding: ['twix_fun'] });
    for (const command of [
      'take twix',
      'take twix from rat',
      'really eat twix',
      'put twix in clock',
    ]) {
      expect(hunt.type(command).outcome, command).toBe('refused');
    }
    expect(isTicked(hunt, 'twix_fun')).toBe(false);
    expect(hunt.type('list').text).toContain('Twix: with a rat');
    expect(hunt.type('hint').text).toContain('Twix back');
  });

  test('is carried to the nest, and can be followed there without a scare', () => {
    const hunt = robbedHunt({ holding: ['twix_fun'] });
    for (const _ of seeds(3)) {
      hunt.wait(14);
      hunt.type('follow the rat');
    }
    expect(hunt.type('list').text).toContain('Twix: in the nest in the Basement');
    expect(hunt.run.room).toBe('KITCHEN');
    hunt.type('down', 'look in nest', 'take twix');
    expect([isTicked(hunt, 'twix_fun'), hunt.run.ratsScared]).toEqual([true, 0]);
  });

  test.each(['use flashlight', 'shine torch at rat', 'scare rat', 'shout'])(
    'is dropped at "%s", which counts as a scare',
    (command) => {
      const hunt = robbedHunt({ holding: ['twix_fun', 'flashlight'] });
      hunt.type(command, 'take it');
      expect([isTicked(hunt, 'twix_fun'), hunt.run.ratsScared]).toEqual([true, 1]);
    },
  );

  test('can be bought back with other candy', () => {
    const hunt = robbedHunt({ holding: ['twix_fun'] });
    hunt.type('take skittles', 'give the rat the skittles');
    expect([hunt.has('twix_fun'), hunt.run.places.skittles_fun]).toEqual([true, 'rat:rat_1']);
    expect(hunt.run.ratsScared).toBe(0);
  });

  test('goes straight to the nest if a shout finds the thief elsewhere', () => {
    const hunt = robbedHunt({ holding: ['twix_fun'] });
    expect(hunt.type('west', 'shout').text).toContain('nest');
    expect(hunt.run.places.twix_fun).toBe('container:nest');
  });

  test('reaches the nest even if a cleared room bars its thief', () => {
    const hunt = robbedHunt({ room: 'DINING-ROOM', holding: ['twix_fun'] });
    hunt.run.living.clearUntilMs.KITCHEN = hunt.run.elapsedMs + 60_000;
    hunt.wait(14);
    expect([hunt.run.places.twix_fun, hunt.rat().room]).toEqual(['container:nest', 'DINING-ROOM']);
    expect(hunt.heard('scurry').at(-1)).toContain('addressed to the nest');
  });

  test('makes its thief "the rat" when there are two', () => {
    const hunt = robbedHunt({ holding: ['twix_fun'] });
    hunt.run.living.rats = { rat_2: { ...hunt.rat() }, rat_1: hunt.rat() };
    expect(hunt.type('x rat').text).toContain('your fun-size Twix');
    expect(hunt.type('x stout rat').text).toContain('pear');
    expect(hunt.type('x grey rat').text).toContain('beady');
  });
});

describe('scaring', () => {
  test('the flashlight clears one room for 60 seconds', () => {
    const rats = { rat_1: 'KITCHEN', rat_2: 'BASEMENT' };
    const hunt = hauntedHunt({ room: 'KITCHEN', holding: ['flashlight'], rats });
    expect(hunt.type('use flashlight').sound).toBe('scurry');
    hunt.wait(59);
    expect([hunt.company(), hunt.rat('rat_2').room]).toEqual([[], 'BASEMENT']);
    hunt.wait(1);
    expect(hunt.company()).toContain('rat');
  });

  test('a rat scared earlier does not come out in a room cleared since', () => {
    const rats = { rat_1: 'KITCHEN', rat_2: 'BASEMENT' };
    const hunt = hauntedHunt({ room: 'KITCHEN', holding: ['flashlight'], rats });
    hunt.type('use flashlight');
    hunt.wait(20);
    hunt.rat('rat_2').room = 'KITCHEN';
    hunt.type('use flashlight');
    hunt.wait(59);
    expect(hunt.company()).toEqual([]);
  });

  test('a shout costs 10 seconds and then clears the house for 30', () => {
    const hunt = hauntedHunt({ room: 'KITCHEN', rats: { rat_1: 'KITCHEN', rat_2: 'STUDY' } });
    hunt.type('shout');
    expect([hunt.run.elapsedMs, hunt.run.ratsScared]).toEqual([10_000, 2]);
    hunt.wait(29);
    expect(hunt.company()).toEqual([]);
    hunt.wait(1);
    expect(hunt.company()).toEqual(['rat']);
  });

  test('light that is not aimed at a rat scares nothing', () => {
    const setup = { difficulty: 'nightmare', holding: ['flashlight'], rats: { rat_1: 'FOYER' } };
    const hunt = hauntedHunt(setup);
    hunt.type('use flashlight', 'turn it off', 'turn on flashlight', 'shine flashlight at clock');
    expect([hunt.company(), hunt.run.ratsScared]).toEqual([['rat'], 0]);
  });
});

describe('noise', () => {
  test.each([
    ['sneak', 5, []],
    ['walk', 2, ['rat_1']],
    ['run', 0, ['rat_1', 'rat_2']],
  ])('to %s costs %i seconds, and is heard by %j', (gait, seconds, listeners) => {
    const hunt = hauntedHunt({ room: 'FRONT-PORCH', rats: { rat_1: 'STUDY', rat_2: 'BASEMENT' } });
    hunt.type(`${gait} north`);
    expect(hunt.run.elapsedMs).toBe(seconds * 1000);
    expect(['rat_1', 'rat_2'].filter((id) => hunt.rat(id).heard)).toEqual(listeners);
  });

  test.each([
    ['walk', 28],
    ['run', 4],
  ])('a rat that hears you %s arrives %i seconds later', (gait, seconds) => {
    const hunt = hauntedHunt({ room: 'FRONT-PORCH', rats: { rat_1: 'MUSIC-ROOM' } });
    hunt.type(`${gait} north`);
    hunt.wait(seconds);
    expect(hunt.heard('squeak')).toHaveLength(1);
  });

  test.each([
    ['run away', 0],
    ['sneak back', 5],
  ])('"%s" retraces a step at its own pace', (command, seconds) => {
    const hunt = hauntedHunt();
    hunt.type('run west', command);
    expect([hunt.run.room, hunt.run.elapsedMs]).toEqual(['FOYER', seconds * 1000]);
  });

  test('a rat overlooks whoever sneaks in, or only passes through', () => {
    const hunt = hauntedHunt({ room: 'STUDY', rats: { rat_1: 'FOYER' } });
    hunt.type('sneak east');
    hunt.wait(15);
    hunt.type('west', 'go to dining room');
    expect([hunt.run.room, hunt.heard('squeak')]).toEqual(['DINING-ROOM', []]);
  });
});
