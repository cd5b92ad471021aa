import fc from 'fast-check';
import { applyPatch } from 'rfc6902';
import { describe, expect, test } from 'vitest';
import { patchBetween } from '../../../server/games/hunt/rules/copy.ts';
import { perform, readRun } from '../../../server/games/hunt/rules/index.ts';
import { MOVES_KEPT, worldOf } from '../../../server/games/hunt/rules/undo.ts';
import RELEASED from '../../fixtures/hunt-run-1.json' with { type: 'json' };
import { content, newHunt, textOf } from './support.ts';

const stored = (value) => JSON.parse(JSON.stringify(value));

/** A hunt whose saves are kept in a map, and whose next fresh seed is 99. */
function hostedHunt(setup) {
  const hunt = newHunt(setup);
  const kept = new Map();
  const slots = {
    list: () => [...kept.keys()].map((name) => ({ name, detail: 'somewhere' })),
    write: (name, run) => kept.set(name, stored(run)),
    read: (name) => readRun(kept.get(name)),
    erase: (name) => kept.delete(name),
  };
  return {
    ...hunt,
    names: () => [...kept.keys()],
    world: () => stored(worldOf(hunt.run)),
    type(...lines) {
      for (const line of lines) perform(content, hunt.run, line, { slots, freshSeed: () => 99 });
      const reply = hunt.run.transcript.findLast(({ outcome }) => outcome !== 'event');
      return { ...reply, text: textOf(reply) };
    },
  };
}

describe('undo', () => {
  test('takes back the last move and the time since, and makes the hunt practice', () => {
    const hunt = hostedHunt();
    hunt.type('take hersheys');
    const before = hunt.world();
    hunt.type('north', 'inventory', 'blorp');
    hunt.wait(40);
    expect(hunt.type('undo').text).toContain('practice');
    expect(hunt.world()).toEqual(before);
    expect(hunt.view().practice).toBe(true);
  });

  test('with nothing to take back leaves the hunt ranked', () => {
    const hunt = hostedHunt();
    expect(hunt.type('undo').outcome).toBe('refused');
    expect(hunt.view().practice).toBe(false);
  });

  test('goes back only so far', () => {
    const hunt = hostedHunt();
    for (let trip = 0; trip < MOVES_KEPT; trip++) hunt.type('north', 'south');
    for (let move = 0; move < MOVES_KEPT; move++) expect(hunt.type('undo').outcome).toBe('done');
    expect(hunt.type('undo').outcome).toBe('refused');
  });

  test('unwinds any play, whatever the house did meanwhile', () => {
    const command = fc.constantFrom('n', 's', 'e', 'w', 'u', 'take all', 'drop all', 'shout');
    const moves = fc.array(fc.tuple(command, fc.nat(25)), { maxLength: MOVES_KEPT - 2 });
    fc.assert(
      fc.property(fc.nat(), moves, (seed, played) => {
        const hunt = hostedHunt({ seed });
        const start = hunt.world();
        hunt.type('north', 'north');
        for (const [line, seconds] of played) {
          hunt.type(line);
          hunt.wait(seconds);
          Object.assign(hunt.run, readRun(stored(hunt.run)));
        }
        while (hunt.type('undo').outcome === 'done');
        expect(hunt.world()).toEqual(start);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test.each([
    [1, null],
    [1, []],
    [1, { room: 'ATTIC' }],
    [1, { living: { power: ['on', 'cut'] } }],
    [2, null],
    [2, { room: ['ATTIC'] }],
    [2, [{ op: 'move', from: '/room', path: '/seed' }]],
  ])('a run of version %i whose history holds %j is not read', (version, patch) => {
    const run = version === 1 ? RELEASED.run : stored(newHunt().run);
    expect(() => readRun({ ...run, undo: [] })).not.toThrow();
    expect(() => readRun({ ...run, undo: [patch] })).toThrow();
  });

  test('a run stored as version 1 takes back each of its moves as one played today does', () => {
    const [upgraded, today] = [hostedHunt(), hostedHunt({ seed: RELEASED.seed })];
    Object.assign(upgraded.run, readRun(stored(RELEASED.run)));
    for (const [line, seconds] of RELEASED.script) {
      today.type(line);
      today.wait(seconds);
    }
    expect(upgraded.run.version).toBe(2);
    for (const hunt of [upgraded, today]) hunt.wait(5);
    for (let move = 0; move < MOVES_KEPT; move++) {
      for (const hunt of [upgraded, today]) expect(hunt.type('undo').outcome).toBe('done');
      expect(upgraded.world()).toEqual(today.world());
    }
    expect(upgraded.type('undo').outcome).toBe('refused');
  });

  test('a patch turns any tree into any other', () => {
    const key = fc.constantFrom('a', 'b', 'c');
    const leaf = fc.oneof(fc.nat(2), fc.constant(null), fc.array(fc.nat(1), { maxLength: 2 }));
    const tree = fc.dictionary(key, fc.oneof(leaf, fc.dictionary(key, leaf)));
    fc.assert(
      fc.property(tree, tree, (from, to) => {
        const patched = stored(from);
        applyPatch(patched, stored(patchBetween(from, to)));
        expect(patched).toEqual(to);
      }),
      { seed: 1 },
    );
  });
});

describe('slots', () => {
  test('saving leaves a hunt ranked, and loading restores it as practice', () => {
    const hunt = hostedHunt();
    expect(hunt.type('take all', 'save gate').text).toContain('still counts');
    const saved = hunt.world();
    hunt.type('drop all', 'north');
    hunt.wait(90);
    expect(hunt.view().practice).toBe(false);
    expect(hunt.type('load gate').text).toContain('practice');
    expect(hunt.world()).toEqual(saved);
    expect(hunt.view().practice).toBe(true);
  });

  test.each([
    ['save attic', 'attic'],
    ['save one', 'one'],
    ['save to slot one', 'slot one'],
    ['  SAVE   my game as “The Attic”. ', 'The Attic'],
    ['please save attic, please', 'attic'],
    ['save slot 2', 'slot 2'],
    ['save Before the Safe', 'Before the Safe'],
    ['save Mum’s café', 'Mum’s café'],
    ['save ゲーム', 'ゲーム'],
    ['save north', 'north'],
    ['save [x|go home]', '(x|go home)'],
    ['save {clue:brass_key}', '(clue:brass_key)'],
  ])('“%s” names a slot “%s”, which loads in any case and by its button', (line, name) => {
    const hunt = hostedHunt();
    expect(hunt.type(line).text).toContain(`Saved as “${name}”`);
    expect(hunt.type(`restore ${name.toUpperCase()}`).text).toContain(`Loaded “${name}”`);
    expect(hunt.type('load', 'first').text).toContain(`Loaded “${name}”`);
    hunt.type('load');
    expect(hunt.type(hunt.view().choices[0].command).text).toContain(`Loaded “${name}”`);
    expect(hunt.type(line, 'yes').outcome).toBe('done');
    expect(hunt.names()).toEqual([name]);
  });

  test('a save with no name takes the room’s', () => {
    const hunt = hostedHunt();
    hunt.type('save game');
    expect(hunt.names()).toEqual([hunt.view().room.name]);
  });

  test('a slot is replaced only after asking', () => {
    const hunt = hostedHunt();
    hunt.type('save gate', 'north');
    expect(hunt.type('save Gate').outcome).toBe('question');
    hunt.type('no', 'load gate');
    expect(hunt.view().room.id).toBe('STREET-01');
  });

  test.each([
    ['typed', () => 'bat'],
    ['pressed', (hunt) => hunt.view().choices[1].command],
  ])('a fourth save replaces the one whose name is %s', (_, answer) => {
    const hunt = hostedHunt();
    expect(hunt.type('save Ant', 'save Bat', 'save Cat', 'save The Dog').outcome).toBe('question');
    hunt.type(answer(hunt));
    expect(hunt.names()).toEqual(['Ant', 'Cat', 'The Dog']);
  });

  test.each([
    [`save ${'x'.repeat(25)}`, '24 characters'],
    [`overwrite gate as ${'x'.repeat(25)}`, '24 characters'],
    ['load cellar', 'no save called'],
    ['overwrite cellar', 'no save called'],
  ])('“%s” is refused, and loses nothing', (line, reason) => {
    const hunt = hostedHunt();
    expect(hunt.type('save gate', line)).toMatchObject({
      outcome: 'refused',
      text: expect.stringContaining(reason),
    });
    expect(hunt.names()).toEqual(['gate']);
    expect(hunt.view().practice).toBe(false);
  });
});

describe('restart', () => {
  test('asks first, then begins a new house that counts and cannot be undone', () => {
    const hunt = hostedHunt({ difficulty: 'hard' });
    hunt.type('take all', 'north', 'undo', 'north');
    expect(hunt.type('restart').outcome).toBe('question');
    hunt.type('no');
    expect(hunt.view().room.id).toBe('FRONT-PORCH');
    hunt.type('start over', 'yes');
    expect(hunt.world()).toEqual(hostedHunt({ difficulty: 'hard', seed: 99 }).world());
    expect(hunt.type('undo').outcome).toBe('refused');
    expect(hunt.view().practice).toBe(false);
  });

  test('keeps an untimed hunt untimed, and so practice', () => {
    const hunt = hostedHunt({ untimed: true });
    expect(hunt.type('restart', 'yes').text).toContain('practice');
    expect(hunt.view()).toMatchObject({ untimed: true, practice: true });
  });
});

test('help says what makes a hunt practice', () => {
  expect(hostedHunt().type('help').text).toMatch(/Undo, load, a chosen seed and untimed.*practice/);
});
