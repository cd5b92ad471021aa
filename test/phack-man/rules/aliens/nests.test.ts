import { describe, expect, it } from 'vitest';
import { TILE } from '../../../../server/games/phack-man/rules/maze/grid.ts';
import { hurt } from '../../../../server/games/phack-man/rules/systems/alien-state.ts';
import { emptyFloor } from '../support.ts';
import { build, lift, loose, nest, spitIn, timesOf, untouchable } from './support.ts';

const destroy = (run, target) => hurt(run.state, target, 999, 'kinetic');

const hatchings = (run) =>
  [...timesOf(run, 'spawn'), ...timesOf(run, 'vent')].sort((a, b) => a - b);

function withSpawner() {
  const run = untouchable(emptyFloor());
  return { run, spawner: nest(run, 'spawner', 11, 56, 'curious') };
}

describe('a spawner', () => {
  it('keeps two of its kind alive, and takes 10 s over each', () => {
    const { run } = withSpawner();
    run.seconds(35);
    expect(run.floor.aliens).toMatchObject([{ kind: 'curious' }, { kind: 'curious' }]);
    destroy(run, run.floor.aliens[0]);
    expect(timesOf(run.seconds(25), 'spawn')).toEqual([10, 20, 45]);
  });

  it('is harmless to touch, and hatches nothing on top of him', () => {
    const run = emptyFloor();
    nest(run, 'spawner', 33, 32, 'speedy');
    run.seconds(15);
    expect([run.floor.aliens, run.state.lives]).toEqual([[], 3]);
    expect(run.place(38, 32).ticks(1).floor.aliens).toHaveLength(1);
  });

  it('stays a stump until the horde', () => {
    const { run, spawner } = withSpawner();
    destroy(run, spawner);
    run.seconds(30);
    expect(run.floor).toMatchObject({ aliens: [], nests: [{ health: 0 }] });
  });
});

describe('the horde', () => {
  it('has every alien chase, and run from afar, once the siren has had 2 s', () => {
    const run = lift(untouchable(emptyFloor()));
    const aliens = ['walker', 'curious', 'snitch', 'spitter'].map((kind) =>
      loose(run, kind, 62, 62),
    );
    run.seconds(1.9);
    expect(timesOf(run, 'siren')).toEqual([0]);
    expect(aliens.map(({ mood }) => mood)).toEqual(Array(4).fill('wandering'));
    const gaps = () => aliens.map(({ x, y }) => Math.abs(x - 32) + Math.abs(y - 32));
    run.seconds(0.6);
    const before = gaps();
    run.seconds(2);
    expect(gaps().map((gap, index) => Math.round(before[index] - gap))).toEqual(Array(4).fill(16));
  });

  it('has each spawner keep eight alive, making one every 0.7 s', () => {
    const { run } = withSpawner();
    expect(hatchings(lift(run).seconds(30))).toEqual([2, 2.7, 3.4, 4.1, 4.8, 5.5, 6.2, 6.9]);
  });

  it('hatches nothing while the siren sounds', () => {
    const { run } = withSpawner();
    expect(hatchings(lift(run.seconds(9)).seconds(2.5))).toEqual([11]);
  });

  it('regrows a spawner after 5 s, as often as it is destroyed, which scores once', () => {
    const { run, spawner } = withSpawner();
    destroy(run, spawner);
    lift(run.seconds(5)).seconds(9);
    expect(spawner.health).toBe(200);
    destroy(run, spawner);
    run.seconds(6);
    expect(timesOf(run, 'regrow')).toEqual([10, 19]);
    expect(hatchings(run)).toEqual([10.7, 11.4, 12.1, 12.8, 13.5, 19.2, 19.9]);
    expect(run.ledger.points).toEqual({ nests: 200 });
  });

  it.each([200, 0])('gets nothing from an inhibited spawner of %i health', (health) => {
    const { run, spawner } = withSpawner();
    spawner.health = health;
    build(run, 'inhibitor', spawner.x, spawner.y);
    lift(run.seconds(12)).seconds(20);
    expect([run.floor.aliens, spawner.health]).toEqual([[], health]);
  });
});

describe('a Pod', () => {
  const slimed = (run) =>
    Array.from({ length: 21 }, (_, step) => 13 + step).filter((x) =>
      run.groundAt(x, 50).every((tile) => tile === TILE.infected),
    );

  it('infects one more tile each way every 5 s, out to 6', () => {
    const run = emptyFloor();
    nest(run, 'pod', 23, 50);
    expect(slimed(run.seconds(4.9))).toEqual([]);
    expect(slimed(run.seconds(0.1))).toEqual([22, 23, 24]);
    expect(slimed(run.seconds(5))).toEqual([21, 22, 23, 24, 25]);
    expect(slimed(run.seconds(40))).toHaveLength(13);
    expect(timesOf(run, 'ooze')).toEqual([5, 10, 15, 20, 25, 30]);
  });

  it('starts again from itself after a mopping, and is gone for good once destroyed', () => {
    const run = emptyFloor();
    const pod = nest(run, 'pod', 23, 50);
    run.seconds(30).lay(TILE.normal, { x: 14, y: 50 }, { x: 32, y: 50 }).seconds(5);
    destroy(run, pod);
    expect(slimed(lift(run).seconds(20))).toEqual([22, 23, 24]);
    expect([run.floor.nests, run.ledger.points]).toEqual([[], { nests: 200 }]);
  });
});

describe('a Thorn', () => {
  it('hangs on a wall, and spits at him within 8 with a 3 s reload', () => {
    const run = untouchable(emptyFloor());
    const thorn = nest(run, 'thorn', 41, 32);
    expect(['up', 'down']).toContain(thorn.side);
    run.seconds(5).place(33, 32).seconds(4.5);
    expect([timesOf(run, 'swell'), timesOf(run, 'spit')]).toEqual([
      [5, 8.7],
      [5.7, 9.4],
    ]);
    expect(spitIn(run)).toMatchObject([{ facing: 'left' }]);
  });
});
