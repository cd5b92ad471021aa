import { describe, expect, test } from 'vitest';
import { TILE } from '../../../../server/games/phack-man/rules/maze/grid.ts';
import { slowAt } from '../../../../server/games/phack-man/rules/systems/alien-state.ts';
import { isInhibited } from '../../../../server/games/phack-man/rules/systems/gadgets.ts';
import { infect } from '../../../../server/games/phack-man/rules/systems/ground.ts';
import { addAlien } from '../../../../server/games/phack-man/rules/systems/spawning.ts';
import { build, damageTo, dummy, nest, range } from './range.ts';

describe('a Fixed Turret', () => {
  test('fires twice a second, as far as 9 down its own rail', () => {
    const run = range();
    build(run, 'fixedTurret', 35, 32);
    const alien = dummy(run, 44, 32);
    run.seconds(2);
    expect(damageTo(alien)).toEqual([4 * 16]);
    expect(run.events('zap')[0]).toMatchObject({ x: 35, y: 32, to: { x: 44, y: 32 } });
  });

  test('ignores what is behind it, round a corner or too far', () => {
    const run = range();
    build(run, 'fixedTurret', 35, 32);
    const aliens = [dummy(run, 28, 32), dummy(run, 38, 34), dummy(run, 45, 32)];
    run.seconds(2);
    expect(damageTo(...aliens)).toEqual([0, 0, 0]);
  });

  test('leaves a nest until no alien is in reach, and never fires on a stump', () => {
    const run = range();
    build(run, 'fixedTurret', 35, 32);
    const spawner = nest(run, 40, 32);
    const alien = dummy(run, 43, 32);
    run.seconds(1);
    expect(damageTo(alien, spawner)).toEqual([32, 0]);
    alien.x = 50;
    run.seconds(1);
    expect(damageTo(alien, spawner)).toEqual([32, 32]);
    spawner.health = 0;
    expect(run.seconds(1).events('zap')).toHaveLength(4);
  });
});

describe('an Omni Turret', () => {
  test('fires over walls, as far as 5', () => {
    const run = range();
    build(run, 'omniTurret', 35, 32);
    const far = dummy(run, 36, 38);
    run.seconds(1);
    const overTheWall = dummy(run, 38, 36);
    run.seconds(1);
    expect(damageTo(far, overTheWall)).toEqual([0, 32]);
  });

  test('picks the alien nearest him, not the one nearest itself', () => {
    const run = range();
    build(run, 'omniTurret', 36, 32);
    const aliens = [dummy(run, 38, 32), dummy(run, 32, 35)];
    run.seconds(1);
    expect(damageTo(...aliens)).toEqual([0, 32]);
  });
});

describe('a Laser', () => {
  test('charges for 3 s, then burns everything within 15 along its rail', () => {
    const run = range();
    build(run, 'laser', 35, 32);
    const targets = [dummy(run, 38, 32), nest(run, 41, 32), dummy(run, 50, 32), dummy(run, 51, 32)];
    run.seconds(2.9);
    expect(damageTo(...targets)).toEqual([0, 0, 0, 0]);
    run.seconds(3);
    expect(damageTo(...targets)).toEqual([60, 60, 60, 0]);
  });

  test('holds its charge for a target, and is energy', () => {
    const run = range();
    build(run, 'laser', 35, 32);
    run.seconds(4);
    const aliens = [dummy(run, 40, 32, 'amber'), dummy(run, 42, 32, 'red')];
    run.seconds(0.1);
    expect(damageTo(...aliens)).toEqual([90, 30]);
    expect(run.events('beam')).toMatchObject([{ x: 35, to: { x: 50, y: 32 } }]);
  });
});

describe('a Movable Turret', () => {
  test('follows him round corners at 4 tiles a second, and stops at his heels', () => {
    const run = range();
    const turret = build(run, 'movableTurret', 35, 32);
    run.place(38, 44).seconds(1);
    expect(turret).toMatchObject({ x: 38, y: 33 });
    run.seconds(5);
    expect(turret).toMatchObject({ x: 38, y: 42 });
  });

  test('queues behind another', () => {
    const run = range({ upgrades: { movableTurretPlaced: 1 } });
    const turrets = [build(run, 'movableTurret', 35, 32), build(run, 'movableTurret', 35, 32)];
    run.place(50, 32).seconds(5);
    expect(turrets.map(({ x }) => x)).toEqual([48, 46]);
  });

  test('fires from slime, and lasts 45 s', () => {
    const run = range().lay(TILE.infected, { x: 34, y: 32 });
    build(run, 'movableTurret', 34, 32);
    const alien = dummy(run, 38, 32);
    run.seconds(30);
    expect(damageTo(alien)).toEqual([60 * 14]);
    expect(run.seconds(14.9).floor.gadgets).toHaveLength(1);
    run.seconds(0.2);
    expect(run.floor.gadgets).toEqual([]);
  });
});

describe('a Snail Device', () => {
  test('slows by 35% within 5, and two are no slower', () => {
    const run = range();
    build(run, 'snailDevice', 35, 32);
    build(run, 'snailDevice', 34, 32);
    expect([38, 40, 41].map((x) => slowAt(run.state, { x, y: 32 }))).toEqual([0.35, 0.35, 0]);
  });

  test('holds a chaser back', () => {
    const run = range();
    build(run, 'snailDevice', 36, 32);
    const chaser = addAlien(run.state, 'insatiable', { x: 40, y: 32 });
    chaser.facing = 'left';
    run.seconds(1);
    expect(chaser.x).toBeCloseTo(40 - 4 * 0.65, 1);
  });
});

describe('an Inhibitor', () => {
  test('stops its own spawner and no other', () => {
    const run = range();
    const spawners = [nest(run, 35, 32), nest(run, 59, 62)];
    build(run, 'inhibitor', 35, 32);
    run.until(({ floor }) => floor.aliens.length > 0).seconds(1);
    expect(run.floor.aliens.map(({ parentId }) => parentId)).toEqual([spawners[1].id]);
  });

  test('clamps onto a stump in slime', () => {
    const run = range().lay(TILE.infected, { x: 35, y: 32 });
    const stump = Object.assign(nest(run, 35, 32), { health: 0 });
    build(run, 'inhibitor', 35, 32);
    expect(isInhibited(run.seconds(1).state, stump)).toBe(true);
  });
});

describe('wear', () => {
  test('each alien within 1 gnaws 2 health a second, until the building is gone', () => {
    const run = range();
    const snail = build(run, 'snailDevice', 36, 32);
    for (const x of [36, 37, 38]) dummy(run, x, 32);
    run.seconds(5);
    expect(snail.health).toBe(40);
    run.seconds(10);
    expect(run.floor.gadgets).toEqual([]);
    expect(run.events('gnaw')).toHaveLength(29);
    expect(run.events('gadgetLost')).toHaveLength(1);
  });

  test('a wall gadget falls to slime at its own wall, but not across the corridor', () => {
    const run = range({ powered: false });
    const turrets = [build(run, 'omniTurret', 35, 32), build(run, 'omniTurret', 36, 32)];
    expect(turrets.map(({ side }) => side)).toEqual(['down', 'up']);
    infect(run.state, 32 * run.floor.terrain.width + 35);
    expect(run.ticks(1).floor.gadgets).toEqual([turrets[1]]);
  });

  test('a Walker ruins a building on bare floor, but not on powered floor', () => {
    const survivors = [false, true].map((powered) => {
      const run = range({ powered });
      build(run, 'snailDevice', 35, 32);
      addAlien(run.state, 'walker', { x: 35, y: 32 });
      return run.ticks(2).floor.gadgets.length;
    });
    expect(survivors).toEqual([0, 1]);
  });
});
