import { describe, expect, it } from 'vitest';
import { OPPOSITE, TILE } from '../../../../server/games/phack-man/rules/maze/grid.ts';
import { poseOf } from '../../../../server/games/phack-man/rules/systems/alien-state.ts';
import { emptyFloor } from '../support.ts';
import { build, loose, spitIn, timesOf, untouchable } from './support.ts';

const all = (tile) => Array(4).fill(tile);

describe('an Infected Walker', () => {
  it('infects the ground at once, unless it is powered', () => {
    const run = emptyFloor().lay(TILE.powered, { x: 12, y: 50 });
    loose(run, 'walker', 9, 50, { facing: 'right' });
    run.seconds(1.6);
    expect(run.groundAt(10, 50)).toEqual(all(TILE.infected));
    expect(run.groundAt(12, 50)).toEqual(all(TILE.powered));
  });

  it('wanders every way, and never turns back', () => {
    const run = untouchable(emptyFloor());
    const walker = loose(run, 'walker', 8, 50);
    const ways = new Set();
    run.ticks(1);
    for (let tick = 0; tick < 3600; tick++) {
      const back = OPPOSITE[walker.facing];
      run.ticks(1);
      expect(walker.facing).not.toBe(back);
      ways.add(walker.facing);
    }
    expect(ways.size).toBe(4);
  });
});

describe('a Curious Chaser', () => {
  it.each([
    [10, 'wandering', 'wandering'],
    [9, 'wandering', 'chasing'],
    [12, 'chasing', 'chasing'],
    [13, 'chasing', 'wandering'],
  ])('%i tiles away and %s, is then %s', (tiles, mood, pose) => {
    const run = emptyFloor();
    const curious = loose(run, 'curious', 32 + tiles, 32, { mood, facing: 'right' });
    expect(poseOf(run.ticks(1).state, curious)).toBe(pose);
    expect(curious.facing).toBe(pose === 'chasing' ? 'left' : 'right');
    expect(run.events('notice')).toHaveLength(tiles === 9 ? 1 : 0);
  });

  it('measures along the rails, not through walls', () => {
    const run = emptyFloor().place(35, 32);
    const curious = loose(run, 'curious', 35, 38);
    expect(poseOf(run.ticks(1).state, curious)).toBe('wandering');
  });
});

describe('a Speedy', () => {
  it('dashes at 10 tiles a second, and rests for 0.6 s at each junction', () => {
    const run = emptyFloor();
    const speedy = loose(run, 'speedy', 56, 32);
    run.seconds(0.6);
    expect([speedy.x, poseOf(run.state, speedy)]).toEqual([50, 'resting']);
    run.seconds(0.55);
    expect(speedy.x).toBe(50);
    run.seconds(0.65);
    expect(speedy.x).toBe(44);
  });
});

describe('an Insatiable Chaser', () => {
  it('comes from any distance by a shortest way, and costs him a life on contact', () => {
    const run = emptyFloor();
    loose(run, 'insatiable', 62, 59);
    run.until(({ lives }) => lives === 2);
    expect(run.state.tick / 60).toBeCloseTo((30 + 27 - 1.5) / 4, 1);
  });
});

describe('an Unpleasant Snitch', () => {
  it('sends Snitches and Walkers to where he was, for 6 s', () => {
    const run = emptyFloor();
    const told = [
      loose(run, 'snitch', 42, 32),
      loose(run, 'snitch', 32, 62),
      loose(run, 'walker', 8, 32),
    ];
    const spitter = loose(run, 'spitter', 56, 56);
    run.ticks(1).place(8, 8).seconds(5.5);
    expect(run.events('snitch')).toHaveLength(1);
    expect(told.map(({ mood }) => mood)).toEqual(['chasing', 'chasing', 'chasing']);
    expect(told[2]).toMatchObject({ x: expect.closeTo(21.8, 1), y: 32 });
    expect(spitter.mood).toBe('wandering');
    run.seconds(1);
    expect(told.map(({ mood }) => mood)).toEqual(['wandering', 'wandering', 'wandering']);
  });

  it.each([
    ['beyond 10 tiles', 46, 32],
    ['round a corner', 38, 34],
    ['through a wall', 35, 38],
  ])('does not see him %s', (_where, x, y) => {
    const run = emptyFloor().place(35, 32);
    loose(run, 'snitch', x, y);
    expect(run.ticks(1).events('snitch')).toEqual([]);
  });
});

describe('a Spitter', () => {
  it('turns to him and swells for 0.7 s, then spits at 8 tiles a second', () => {
    const run = emptyFloor();
    const spitter = loose(run, 'spitter', 40, 32, { facing: 'right' });
    run.seconds(0.7);
    expect([spitter.x, spitter.facing, poseOf(run.state, spitter)]).toEqual([
      40,
      'left',
      'windingUp',
    ]);
    run.until(({ lives }) => lives === 2);
    expect([timesOf(run, 'swell'), timesOf(run, 'spit'), timesOf(run, 'struck')]).toEqual([
      [0],
      [0.7],
      [1.6],
    ]);
    expect(spitIn(run)).toEqual([]);
  });

  it('misses him round a corner, and its spit ends at the wall', () => {
    const run = emptyFloor().place(8, 32);
    loose(run, 'spitter', 16, 32);
    run.seconds(0.8).place(8, 35).seconds(1.5);
    expect(spitIn(run)).toHaveLength(1);
    run.seconds(0.2);
    expect([spitIn(run), run.state.lives]).toEqual([[], 3]);
  });

  it('has its spit shot down', () => {
    const run = emptyFloor();
    loose(run, 'spitter', 40, 32, { health: 500 });
    run.seconds(0.8);
    expect(spitIn(run)).toHaveLength(1);
    run.seconds(0.3, { shoot: true });
    expect([spitIn(run), run.state.lives]).toEqual([[], 3]);
  });
});

describe('any alien', () => {
  const lingering = { restingUntil: 9999 };

  it('darkens the ground, and infects it after 1.5 s in all', () => {
    const run = emptyFloor();
    const curious = loose(run, 'curious', 11, 50, lingering);
    expect(run.seconds(0.7).groundAt(11, 50)).toEqual(all(TILE.normal));
    expect(run.seconds(0.3).groundAt(11, 50)).toEqual(all(TILE.darkening));
    curious.y = 56;
    run.seconds(5);
    curious.y = 50;
    expect(run.ticks(29).groundAt(11, 50)).toEqual(all(TILE.darkening));
    expect(run.ticks(1).groundAt(11, 50)).toEqual(all(TILE.infected));
  });

  it('gnaws 2 health a second from buildings within 1, and leaves consumables alone', () => {
    const run = emptyFloor().lay(TILE.powered, { x: 8, y: 50 }, { x: 14, y: 50 });
    const gadgets = [
      build(run, 'snailDevice', 12, 50),
      build(run, 'snailDevice', 13, 50),
      build(run, 'remoteBomb', 11, 50),
    ];
    loose(run, 'curious', 11, 50, lingering);
    run.seconds(10);
    expect(gadgets.map(({ health }) => health)).toEqual([40, 60, 60]);
    expect(run.events('gnaw')).toHaveLength(20);
    run.seconds(20);
    expect(run.floor.gadgets).toEqual(gadgets.slice(1));
    expect(timesOf(run, 'gadgetLost')).toEqual([30]);
  });

  it('touches him within 1.5 tiles by rail, and not across a corner', () => {
    const run = emptyFloor().place(33, 32);
    loose(run, 'curious', 32, 33, lingering);
    expect(run.ticks(5).state.lives).toBe(3);
    expect(run.place(32.5, 32).ticks(1).state.lives).toBe(2);
  });
});
