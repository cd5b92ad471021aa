import { describe, expect, test } from 'vitest';
import { TILE } from '../../../../server/games/phack-man/rules/maze/grid.ts';
import { viewFor } from '../../../../server/games/phack-man/rules/systems/fog.ts';
import { addAlien } from '../../../../server/games/phack-man/rules/systems/spawning.ts';
import { build, damageTo, dummy, nest, range } from './range.ts';

const timersIn = ({ state }) => viewFor(state, 0).gadgets.map(({ timer }) => timer);

test('a fuse, a charge and a life are seen to run down, and a gadget that only waits shows none', () => {
  const run = range();
  const kinds = ['spreadBomb', 'laser', 'movableTurret', 'electricField', 'fixedTurret'];
  for (const [index, kind] of kinds.entries()) build(run, kind, [34, 35, 33, 30, 29][index], 32);
  const near = (share) => expect.closeTo(share, 1);
  expect(timersIn(run.seconds(1))).toEqual([
    near(1 / 2),
    near(2 / 3),
    near(1),
    undefined,
    undefined,
  ]);
  expect(timersIn(run.seconds(8))).toEqual([undefined, near(36 / 45), undefined, undefined]);
});

describe('a Spread Bomb', () => {
  test('goes off after 2 s, 6 down every open rail and round no corner', () => {
    const run = range();
    build(run, 'spreadBomb', 38, 32);
    const hit = [dummy(run, 44, 32), dummy(run, 38, 26), nest(run, 38, 35)];
    const spared = [dummy(run, 45, 32), dummy(run, 39, 38)];
    run.seconds(1.9);
    expect(damageTo(...hit)).toEqual([0, 0, 0]);
    run.seconds(1);
    expect(damageTo(...hit, ...spared)).toEqual([40, 40, 40, 0, 0]);
    expect(run.floor.gadgets).toEqual([]);
    expect([run.events('blast').length, run.events('flame').length]).toEqual([1, 4]);
  });

  test('hurts neither him nor his other gadgets', () => {
    const run = range();
    const others = [build(run, 'omniTurret', 35, 32), build(run, 'spreadMine', 34, 32)];
    build(run, 'spreadBomb', 32, 32);
    run.seconds(3);
    expect(run.floor.gadgets).toEqual(others);
    expect([run.state.lives, others[0].health]).toEqual([3, 60]);
  });
});

describe('a Spread Mine', () => {
  test('waits for a touch, then blasts 3 down every open rail', () => {
    const run = range();
    build(run, 'spreadMine', 38, 32);
    const aliens = [dummy(run, 40, 32), dummy(run, 38, 35, 'red'), dummy(run, 38, 28)];
    run.seconds(5);
    expect(damageTo(...aliens)).toEqual([0, 0, 0]);
    aliens[0].x = 39.5;
    run.seconds(1);
    expect(damageTo(...aliens)).toEqual([30, 45, 0]);
    expect(run.floor.gadgets).toEqual([]);
  });

  test.each(['speedy', 'walker'])('catches a %s on bare floor', (kind) => {
    const run = range({ powered: false });
    build(run, 'spreadMine', 35, 32);
    addAlien(run.state, kind, { x: 37, y: 32 }).facing = 'left';
    run.seconds(1);
    expect([run.floor.aliens.length, run.events('blast').length, run.state.lives]).toEqual([
      0, 1, 3,
    ]);
  });
});

describe('an Electric Field', () => {
  test('deals 15 a second over 4 of rail, for 20 s from its first visitor', () => {
    const run = range();
    build(run, 'electricField', 36, 32);
    const outside = dummy(run, 39, 32);
    run.seconds(30);
    const inside = [dummy(run, 34, 32), dummy(run, 38, 32)];
    run.seconds(21);
    expect(damageTo(...inside, outside)).toEqual([300, 300, 0]);
    expect(run.floor.gadgets).toEqual([]);
  });

  test('is destroyed by slime', () => {
    const run = range();
    build(run, 'electricField', 36, 32);
    run.lay(TILE.infected, { x: 37, y: 32 }).ticks(1);
    expect(run.events('gadgetLost')).toMatchObject([{ x: 36, y: 32 }]);
  });
});

describe('a Remote Bomb', () => {
  const select = (gadget) => ({ kind: 'select', gadget });

  test('goes off when it is used again, and only where it lies', () => {
    const run = range();
    build(run, 'remoteBomb', 36, 32);
    const aliens = [dummy(run, 37, 32), dummy(run, 38, 32)];
    run.seconds(5).order(select('remoteBomb'));
    expect(damageTo(...aliens)).toEqual([0, 0]);
    run.order({ kind: 'use' });
    expect(damageTo(...aliens)).toEqual([150, 0]);
    expect(run.state.phase).toBe('playing');
    expect(run.order({ kind: 'use' }).state.phase).toBe('building');
  });

  test('cannot follow another within 3 s, however often time is stopped', () => {
    const run = range();
    const alien = dummy(run, 36, 32);
    for (let bomb = 0; bomb < 2; bomb++) {
      build(run, 'remoteBomb', 36, 32);
      run.order(select('remoteBomb')).order({ kind: 'use' });
    }
    run.seconds(2.8).order({ kind: 'use' });
    expect([damageTo(alien), run.events('refused').length]).toEqual([[150], 2]);
    expect(timersIn(run)[0]).toBeGreaterThan(0);
    expect(timersIn(run.seconds(0.2))).toEqual([undefined]);
    run.order({ kind: 'use' });
    expect(damageTo(alien)).toEqual([300]);
  });

  test('waits while he uses another gadget', () => {
    const run = range();
    const bomb = build(run, 'remoteBomb', 36, 32);
    run.order(select('laser')).order({ kind: 'use' });
    expect(run.floor.gadgets).toEqual([bomb]);
  });

  test('is set off by the slime of a boss that walks onto it', () => {
    const run = range({ powered: false });
    build(run, 'remoteBomb', 35, 32);
    const bloat = addAlien(run.state, 'bloat', { x: 37, y: 32 });
    Object.assign(bloat, { facing: 'left', mood: 'chasing' });
    run.until(({ floor }) => floor.gadgets.length === 0);
    expect(bloat.health).toBe(450);
  });
});
