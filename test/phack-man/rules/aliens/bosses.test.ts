import { describe, expect, it } from 'vitest';
import { TILE } from '../../../../server/games/phack-man/rules/maze/grid.ts';
import { hurt, poseOf } from '../../../../server/games/phack-man/rules/systems/alien-state.ts';
import { emptyFloor } from '../support.ts';
import { build, loose, spitIn, timesOf, untouchable } from './support.ts';

const reloading = () => ({ shed: 9999, volley: 9999 });

describe.each([
  ['bloat', 2000],
  ['queen', 5000],
])('the %s', (kind, points) => {
  it('sleeps until he sees it', () => {
    const run = emptyFloor();
    const boss = loose(run, kind, 41, 32);
    expect([poseOf(run.seconds(12).state, boss), boss.x, run.state.events]).toEqual([
      'asleep',
      41,
      [],
    ]);
    run.place(33, 32).seconds(2);
    expect(timesOf(run, 'bossWakes')).toEqual([12]);
    expect(boss.x).toBeLessThan(41);
  });

  it('wakes when a building sees it for him', () => {
    const run = emptyFloor();
    const boss = loose(run, kind, 50, 32);
    build(run, 'snailDevice', 46, 32);
    expect(poseOf(run.ticks(1).state, boss)).toBe('windingUp');
  });

  it('wakes if it is shot from the dark, and is worth its bounty dead', () => {
    const run = emptyFloor();
    const boss = loose(run, kind, 44, 32);
    hurt(run.state, boss, 5, 'kinetic');
    expect(boss.mood).toBe('chasing');
    hurt(run.state, boss, 1500, 'kinetic');
    expect([run.ledger.points, run.events('bossDown').length]).toEqual([{ boss: points }, 1]);
  });
});

it('slows a boss half as much as any other alien', () => {
  const run = emptyFloor().lay(TILE.powered, { x: 50, y: 32 }, { x: 62, y: 32 });
  build(run, 'snailDevice', 56, 32);
  const queen = loose(run, 'queen', 58, 32, { mood: 'chasing', readyAt: reloading() });
  const insatiable = loose(run, 'insatiable', 58, 32);
  run.seconds(1);
  expect(58 - insatiable.x).toBeCloseTo(4 * 0.65, 1);
  expect(58 - queen.x).toBeCloseTo(3.5 * 0.825, 1);
});

describe('the Bloat', () => {
  it('slimes its way, and sheds two Walkers every 10 s, after a warning, up to four', () => {
    const run = untouchable(emptyFloor());
    const bloat = loose(run, 'bloat', 40, 32);
    run.seconds(30);
    expect(run.groundAt(36, 32)).toEqual(Array(4).fill(TILE.infected));
    expect(timesOf(run, 'bossWindsUp')).toEqual([0, expect.closeTo(10.2, 0)]);
    expect(timesOf(run, 'spawn')).toEqual([1, expect.closeTo(11.2, 0)]);
    const brood = () => run.floor.aliens.filter((alien) => alien !== bloat);
    expect(brood()).toMatchObject(Array(4).fill({ kind: 'walker' }));
    hurt(run.state, brood()[0], 99, 'kinetic');
    run.seconds(2);
    expect(brood()).toHaveLength(4);
  });
});

describe('the Queen', () => {
  it('spits down every open rail every 4 s, after a warning', () => {
    const run = untouchable(emptyFloor());
    loose(run, 'queen', 62, 56, { mood: 'chasing' });
    run.seconds(1.1);
    expect(spitIn(run).map(({ facing }) => facing)).toEqual(['down', 'left', 'up']);
    run.seconds(5);
    expect([timesOf(run, 'bossWindsUp'), timesOf(run, 'spit')]).toEqual([
      [0, 4.2],
      [1, 5.2],
    ]);
  });

  it('does not charge at half health', () => {
    const run = untouchable(emptyFloor());
    loose(run, 'queen', 40, 32, { health: 750 });
    expect(run.seconds(20).events('charge')).toEqual([]);
  });

  it('below half, charges straight past a junction that he took, and is dazed by the wall', () => {
    const run = emptyFloor().place(14, 32);
    const queen = loose(run, 'queen', 22, 32, { health: 749, readyAt: reloading() });
    expect(poseOf(run.seconds(1).state, queen)).toBe('windingUp');
    run.place(14, 36).seconds(1);
    expect([poseOf(run.state, queen), queen.x]).toEqual(['charging', expect.closeTo(12, 1)]);
    run.seconds(1.9);
    expect([poseOf(run.state, queen), queen.x, run.state.lives]).toEqual(['resting', 2, 3]);
    untouchable(run).seconds(7);
    expect(timesOf(run, 'charge')).toEqual([1, expect.closeTo(9.3, 0)]);
  });
});
