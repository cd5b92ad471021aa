import { describe, expect, test } from 'vitest';
import { hitJanitor } from '../../../../server/games/phack-man/rules/systems/lives.ts';
import { resume, stopTime } from '../../../../server/games/phack-man/rules/systems/phases.ts';
import { buyDrone } from '../../../../server/games/phack-man/rules/systems/shop.ts';
import { damageTo, dummy, range } from './range.ts';

function shopFor({ state }, kind) {
  stopTime(state, 'menu');
  const refusal = buyDrone(state, state.crew[0], kind);
  resume(state);
  return refusal;
}

function escorted(kinds, upgrades = {}) {
  const run = range({ upgrades });
  for (const kind of kinds) expect(shopFor(run, kind)).toBeUndefined();
  return run;
}

function hit(run) {
  hitJanitor(run.state, run.janitor);
  return run;
}

describe('a Barrier Drone', () => {
  test('bursts on what reaches him, for 40 damage and 1 s of safety', () => {
    const run = escorted(['barrierDrone']);
    const aliens = [dummy(run, 33, 32), dummy(run, 35, 32)];
    run.seconds(0.9);
    expect(damageTo(...aliens)).toEqual([40, 0]);
    expect(run.janitor.drones).toMatchObject([{ barriers: 0 }]);
    run.seconds(0.2);
    expect([run.janitor.drones, run.state.lives]).toEqual([[], 3]);
  });

  test.each([
    [0, 40],
    [1, 32],
    [3, 16],
  ])('with Regen Time %i regrows in %i s', (barrierDroneRegenTime, seconds) => {
    const run = hit(escorted(['barrierDrone'], { barrierDroneRegenTime }).seconds(5));
    expect(run.seconds(seconds - 0.1).events('barrierGrown')).toHaveLength(0);
    expect(run.seconds(0.2).state.crew[0].drones).toMatchObject([{ barriers: 1 }]);
  });

  test('with Capacity takes a second hit, and regrows one barrier at a time', () => {
    const run = escorted(['barrierDrone'], { barrierDroneCapacity: 1 });
    hit(hit(run).seconds(10));
    const held = [1, 30, 40, 40].map(
      (seconds) => run.seconds(seconds).state.crew[0].drones[0].barriers,
    );
    expect(held).toEqual([0, 1, 2, 2]);
  });
});

describe('a Pulse Drone', () => {
  test.each([
    ['fires ahead', {}, [10, 0, 0]],
    ['with Shoot Back fires behind too', { pulseDroneShootBack: 1 }, [10, 10, 0]],
    ['with Dual Shot fires double', { pulseDroneDualShoot: 1 }, [20, 0, 0]],
  ])('%s', (_, upgrades, damage) => {
    const run = escorted(['pulseDrone'], upgrades);
    const aliens = [dummy(run, 40, 32), dummy(run, 27, 32), dummy(run, 32, 36)];
    run.seconds(1);
    expect(damageTo(...aliens)).toEqual(damage);
  });

  test('reaches 8, and works during the carry', () => {
    const run = escorted(['pulseDrone']);
    run.janitor.carrying = true;
    run.floor.crucible.energyTicks = 600;
    const alien = dummy(run, 41, 32);
    expect(run.seconds(1).events('pulse')).toEqual([]);
    alien.x = 40;
    expect(run.seconds(0.2).events('pulse')).toHaveLength(1);
  });
});

test('hits take a barrier, then the newest drone, then the other, and only then a life', () => {
  const run = escorted(['barrierDrone', 'pulseDrone']);
  const left = [1, 2, 3, 4].map(() => {
    hit(run).seconds(3);
    return [run.state.lives, ...run.janitor.drones.map(({ kind }) => kind)];
  });
  expect(left).toEqual([[3, 'barrierDrone', 'pulseDrone'], [3, 'barrierDrone'], [3], [2]]);
  expect([run.events('droneLost').length, run.events('shockwave').length]).toEqual([2, 3]);
});

describe('buying a drone', () => {
  test('costs its price', () => {
    const run = escorted(['barrierDrone', 'pulseDrone']);
    expect(run.state.industry).toBe(500 - 40 - 25);
    expect(run.events('bought')).toHaveLength(2);
  });

  const pair = ['pulseDrone', 'pulseDrone'];
  test.each([
    ['Only 2 drones can follow you.', pair, () => {}],
    ['Drones are sold out on this floor.', pair, (state) => state.crew[0].drones.pop()],
    [
      'No drones are sold while you carry the Crucible.',
      [],
      (state) => (state.crew[0].carrying = true),
    ],
    ['That costs 25 industry, and you have 24.', [], (state) => (state.industry = 24)],
    ['Drones are sold in the gadget menu.', [], resume],
  ])('is refused with "%s"', (reason, owned, arrange) => {
    const { state } = escorted(owned);
    stopTime(state, 'menu');
    arrange(state);
    const before = structuredClone(state);
    expect(buyDrone(state, state.crew[0], 'pulseDrone')).toBe(reason);
    expect(state).toEqual(before);
  });
});
