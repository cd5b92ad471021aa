import { describe, expect, test } from 'vitest';
import { offersFor } from '../../../../server/games/phack-man/rules/screens/workshop.ts';
import { slowAt } from '../../../../server/games/phack-man/rules/systems/alien-state.ts';
import { nextFloor } from '../../../../server/games/phack-man/rules/systems/phases.ts';
import {
  buyUpgrade,
  fitMod,
  undoUpgrade,
} from '../../../../server/games/phack-man/rules/systems/shop.ts';
import { attempt, build, damageTo, dummy, nest, placing, range } from './range.ts';

describe('in the field', () => {
  test.each([
    ['fixedTurret', 9, 16, 0.4],
    ['omniTurret', 5, 16, 0.4],
    ['spreadBomb', 6, 40, 3],
    ['spreadMine', 3, 30, 0.4],
  ])(
    'two levels of Advance give a %s 2 more reach and half as much damage again',
    (gadget, reach, damage, seconds) => {
      const dealt = [2, 3].map((further) => {
        const run = range({ upgrades: { [`${gadget}Advance`]: 2 } });
        build(run, gadget, 35, 32);
        if (gadget === 'spreadMine') dummy(run, 35, 32);
        const alien = dummy(run, 35 + reach + further, 32);
        run.seconds(seconds);
        return damageTo(alien)[0];
      });
      expect(dealt).toEqual([damage * 1.5, 0]);
    },
  );

  test.each([
    ['fixedTurret', 4, 6],
    ['omniTurret', 4, 5],
    ['movableTurret', 1, 2],
    ['inhibitor', 1, 2],
    ['spreadMine', 4, 6],
    ['electricField', 2, 3],
  ])('Place More at Once takes the limit of a %s from %i to %i', (gadget, ...limits) => {
    const placed = [0, 1].map((level) => {
      const run = range({ upgrades: { [`${gadget}Placed`]: level } });
      for (const x of [28, 29, 30, 34, 35, 36]) nest(run, x, 32);
      for (const x of [28, 29, 30, 34, 35, 36]) attempt(run, placing(gadget, x, 32));
      attempt(run, placing(gadget, 32, 35, 'up'));
      return run.floor.gadgets.length;
    });
    expect(placed).toEqual(limits);
  });

  test.each([
    ['laser', 80],
    ['remoteBomb', 225],
  ])('Power makes a %s deal %i', (gadget, damage) => {
    const run = range({ upgrades: { [`${gadget}Power`]: 1 } });
    build(run, gadget, 35, 32);
    const alien = dummy(run, 36, 32);
    run.seconds(4).order({ kind: 'select', gadget }).order({ kind: 'use' });
    expect(damageTo(alien)).toEqual([damage]);
  });

  test.each([
    ['movableTurret', 65],
    ['electricField', 30],
  ])('Last Longer makes a %s last %i s', (gadget, seconds) => {
    const run = range({ upgrades: { [`${gadget}TimeToLive`]: 1 } });
    build(run, gadget, 34, 32);
    dummy(run, 36, 32);
    expect(run.seconds(seconds - 0.1).floor.gadgets).toHaveLength(1);
    expect(run.seconds(0.2).floor.gadgets).toHaveLength(0);
  });

  test('Slow Power adds 10 points a level', () => {
    const run = range({ upgrades: { snailDeviceSlowPower: 3 } });
    expect(slowAt(run.state, build(run, 'snailDevice', 35, 32))).toBe(0.65);
  });
});

describe('between floors', () => {
  const perform = (action, state, id) =>
    action === undoUpgrade ? action(state, id) : action(state, state.crew[0], id);
  const workshop = (science = 100) => Object.assign(range().state, { phase: 'between', science });
  const offer = (state, id) => offersFor(state, state.crew[0]).find((each) => each.id === id);

  test('levels cost 6, 12 and 18, and undoing gives each back', () => {
    const state = workshop(36);
    const left = [buyUpgrade, buyUpgrade, buyUpgrade, undoUpgrade, undoUpgrade, undoUpgrade].map(
      (action) => perform(action, state, 'laserPower') ?? state.science,
    );
    expect(left).toEqual([30, 18, 0, 18, 30, 36]);
    expect([state.upgrades, state.purchases]).toEqual([{}, []]);
  });

  test('a purchase lasts the run, and cannot be undone after leaving', () => {
    const state = workshop();
    buyUpgrade(state, state.crew[0], 'laserPower');
    nextFloor(state);
    state.phase = 'between';
    expect(offer(state, 'laserPower')).toMatchObject({ level: 1, price: 12, canUndo: false });
  });

  test.each(['rapid', 'arc', 'flak'])(
    '%s costs 18, comes fitted, and comes off if undone',
    (mod) => {
      const state = workshop(18);
      buyUpgrade(state, state.crew[0], mod);
      expect(state).toMatchObject({ science: 0, crew: [{ gun: mod }] });
      expect(offer(state, mod)).toMatchObject({ price: undefined, fitted: true, canUndo: true });
      undoUpgrade(state, mod);
      expect(state).toMatchObject({ science: 18, crew: [{ gun: 'stock' }] });
    },
  );

  test('mods are swapped free, one at a time', () => {
    const state = workshop(36);
    for (const mod of ['rapid', 'arc']) buyUpgrade(state, state.crew[0], mod);
    expect(
      ['rapid', 'stock', 'arc'].map(
        (gun) => fitMod(state, state.crew[0], gun) ?? state.crew[0].gun,
      ),
    ).toEqual(['rapid', 'stock', 'arc']);
    undoUpgrade(state, 'rapid');
    expect(state).toMatchObject({ science: 18, crew: [{ gun: 'arc' }] });
  });

  test('every offer shows what it changes', () => {
    const state = workshop();
    buyUpgrade(state, state.crew[0], 'fixedTurretAdvance');
    expect(offer(state, 'fixedTurretAdvance').changes).toEqual([
      { label: 'Damage', before: '20', after: '24' },
      { label: 'Reach', before: '10', after: '11 tiles' },
    ]);
    expect(offersFor(state, state.crew[0]).filter(({ changes }) => changes.length === 0)).toEqual(
      [],
    );
  });

  const CLOSED = 'The workshop opens only between floors.';
  test.each([
    ['That costs 6 science, and you have 5.', buyUpgrade, 'laserPower', { science: 5 }],
    ['That costs 18 science, and you have 17.', buyUpgrade, 'inhibitorPlaced', { science: 17 }],
    ['Hit Harder is at its top level.', buyUpgrade, 'laserPower', { upgrades: { laserPower: 3 } }],
    ['You already have Arc.', buyUpgrade, 'arc', { upgrades: { arc: 1 } }],
    [
      'You can undo only what you have bought since the last gate.',
      undoUpgrade,
      'arc',
      { upgrades: { arc: 1 } },
    ],
    ['Buy Flak before you fit it.', fitMod, 'flak', {}],
    [CLOSED, buyUpgrade, 'arc', { phase: 'menu' }],
    [CLOSED, undoUpgrade, 'arc', { phase: 'menu' }],
    [CLOSED, fitMod, 'stock', { phase: 'menu' }],
  ])('"%s" changes nothing (%#)', (reason, action, id, changes) => {
    const state = Object.assign(workshop(), changes);
    const before = structuredClone(state);
    expect(perform(action, state, id)).toBe(reason);
    expect(state).toEqual(before);
  });
});
