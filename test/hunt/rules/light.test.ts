import { describe, expect, test } from 'vitest';
import { hauntedHunt } from './haunted.ts';
import { newHunt } from './support.ts';

const inTheDark = (setup) => hauntedHunt({ difficulty: 'nightmare', ...setup });

describe('the dark', () => {
  test('fills the house on Nightmare, but never the street, the porch or the garden', () => {
    const rooms = ['STREET-01', 'FRONT-PORCH', 'GARDEN', 'FOYER', 'ATTIC'];
    const darkOn = (difficulty) =>
      rooms.filter((room) => hauntedHunt({ difficulty, room }).view().room.dark);
    expect([darkOn('nightmare'), darkOn('hard')]).toEqual([['FOYER', 'ATTIC'], []]);
  });

  test('hides things from the text, the buttons and the repair of typos', () => {
    const hunt = inTheDark({ room: 'KITCHEN' });
    for (const command of ['look', 'take all', 'take starbrst', 'x cauldrn']) hunt.type(command);
    expect(JSON.stringify(hunt.view())).not.toMatch(/starburst|cauldron/i);
    expect(hunt.type('open oven').text).toMatch(/too dark.*flashlight in the (Foyer|Study)/);
  });

  test('leaves you your pockets, your keys and your feet', () => {
    const hunt = inTheDark({ room: 'KITCHEN', holding: ['iron_key', 'skittles_fun'] });
    expect(hunt.type('eat skittles').outcome).toBe('done');
    expect(hunt.type('north')).toMatchObject({ heading: 'Pantry', sound: 'door' });
  });

  test('gives way to patience, one room at a time', () => {
    const hunt = inTheDark({ room: 'KITCHEN' });
    hunt.type('let my eyes adjust', 'take starburst');
    expect([hunt.has('starburst_fun'), hunt.run.elapsedMs]).toEqual([true, 10_000]);
    hunt.type('south');
    expect(hunt.view().room.dark).toBe(true);
  });
});

describe('the flashlight', () => {
  test('lies in the foyer or the study, by seed', () => {
    const places = [...Array(20).keys()].map((seed) => newHunt({ seed }).run.places.flashlight);
    expect(new Set(places)).toEqual(new Set(['room:FOYER', 'room:STUDY']));
  });

  test.each([
    ['room:FOYER', 'take flashlight'],
    ['room:FOYER', 'search'],
    ['room:FOYER', 'turn on the torch'],
    ['container:clock', 'take all'],
  ])('is found by touch at %s with "%s", and switched on', (place, command) => {
    const hunt = inTheDark();
    hunt.run.places.flashlight = place;
    expect(hunt.type(command).text).toContain('grandfather clock');
    expect(hunt.view()).toMatchObject({
      flashlight: { on: true, percent: 100 },
      room: { dark: false, beam: true },
    });
  });

  test('spends 1% on a scare or on entering a dark room lit, and on nothing else', () => {
    const hunt = inTheDark({ holding: ['flashlight'], rats: { rat_1: 'STUDY' } });
    const chargeAfter = (...commands) => hunt.type(...commands) && hunt.view().flashlight.percent;
    expect(chargeAfter('turn on flashlight', 'use flashlight', 'look', 'south')).toBe(100);
    expect(chargeAfter('north', 'west')).toBe(98);
    expect(chargeAfter('use flashlight')).toBe(97);
    expect(chargeAfter('turn off flashlight', 'east')).toBe(97);
    expect(hunt.type('check battery').text).toContain('97%');
  });

  test('gives its last use in full, and then neither lights nor scares', () => {
    const hunt = inTheDark({ holding: ['flashlight'], rats: { rat_1: 'LIBRARY' } });
    hunt.run.living.flashlight = { on: true, percent: 1 };
    expect(hunt.type('west').text).toContain('raven');
    expect(hunt.type('north').text).toContain('needs batteries');
    expect(hunt.type('shine flashlight at rat').outcome).toBe('refused');
    expect([hunt.view().room.dark, hunt.run.ratsScared]).toEqual([true, 0]);
  });

  test.each(['change batteries', 'use batteries', 'put batteries in torch', 'turn on flashlight'])(
    'takes the spare batteries, once, at "%s"',
    (command) => {
      const hunt = inTheDark({ holding: ['flashlight', 'batteries'] });
      hunt.run.living.flashlight.percent = 0;
      hunt.type(command);
      expect([hunt.view().flashlight.percent, hunt.has('batteries')]).toEqual([100, false]);
    },
  );

  test('does not waste the spares while it is full', () => {
    const hunt = hauntedHunt({ holding: ['flashlight', 'batteries'] });
    expect([hunt.type('use batteries').outcome, hunt.has('batteries')]).toEqual(['refused', true]);
  });
});
