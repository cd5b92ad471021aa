import { describe, expect, test } from 'vitest';
import { pointAt, turnBetween } from '../../../server/games/kit/geometry.ts';
import { move, wearOff } from '../../../server/games/lights-out/rules/movement.ts';
import { EAST, NORTH, P1, P2, P3, playing, SOUTH, STILL, WEST } from './support.ts';

describe('a power-up', () => {
  test('appears every 45 s, glowing for everyone', () => {
    const match = playing({ powerUps: true });
    expect(match.ticksUntil(() => match.state.powerUps.length === 1)).toBe(2700);
    expect(match.ticksUntil(() => match.state.powerUps.length === 2)).toBe(2700);
    for (const viewer of [P1, 'onlooker']) {
      expect(match.seenBy(viewer).powerUps).toEqual(match.state.powerUps);
    }
  });

  test('never appears if they are switched off', () => {
    expect(playing().wait(100).state.powerUps).toEqual([]);
  });

  test('is of any kind, and never lies on another', () => {
    const kinds = new Set();
    for (const seed of [1, 2, 3, 4]) {
      const { powerUps } = playing({ powerUps: true, minutes: 5, seed }).wait(280).state;
      const spots = powerUps.map(({ x, y }) => `${x},${y}`).sort();
      expect(spots).toEqual(['300,400', '600,200', '600,600', '900,400']);
      for (const { kind } of powerUps) kinds.add(kind);
    }
    expect([...kinds].sort()).toEqual([
      'bouncingPillow',
      'extraHeart',
      'nightVision',
      'speedBoost',
    ]);
  });

  test('goes to the nearest player within 32 px, and only they hear it', () => {
    const match = playing().place(P1, 567, 200);
    match.state.powerUps.push({ kind: 'extraHeart', x: 600, y: 200 });
    expect(match.tick().state.powerUps).toHaveLength(1);
    match.place(P1, 568, 200).place(P2, 631, 200).tick();
    expect(match.state.powerUps).toEqual([]);
    expect(match.state.players.map(({ tally }) => tally.powerUpsTaken)).toEqual([0, 1]);
    const heard = [P1, P2, 'onlooker'].map((viewer) => match.heardBy(viewer, 'powerUp').length);
    expect(heard).toEqual([0, 1, 0]);
  });

  test('is no use to the knocked out', () => {
    const match = playing({ seats: [P1, P2, P3], lives: 1 })
      .hit(P1, P2)
      .give(P2, 'extraHeart');
    expect([match.player(P2).hearts, match.state.powerUps.length]).toEqual([0, 1]);
  });
});

test('night vision shows the whole room for 10 s, to its taker alone', () => {
  const match = playing({ seats: [P1, P2, P3] }).give(P1, 'nightVision');
  expect([match.seatsSeenBy(P1), match.seatsSeenBy(P2)]).toEqual([[P2, P3], []]);
  expect(match.seenBy(P1).loosePillows).toHaveLength(4);
  expect(match.ticksUntil(() => match.seatsSeenBy(P1).length === 0)).toBe(600);
});

test('an extra heart adds one, up to five', () => {
  const match = playing();
  expect([1, 2, 3].map(() => match.give(P1, 'extraHeart').player(P1).hearts)).toEqual([4, 5, 5]);
});

describe('a speed boost', () => {
  const boosted = () => playing().place(P1, 100, 280).give(P1, 'speedBoost');

  test.each([
    ['walks', false, 270],
    ['sprints', true, 420],
  ])('%s 1.5 times as fast', (_, sprint, px) => {
    expect(boosted().hold(P1, { moveX: 1, sprint }, 1).player(P1).x).toBe(100 + px);
  });

  test('lasts 8 s, moving or not, and a second one only renews it', () => {
    const match = boosted().wait(1).give(P1, 'speedBoost').ticks(479);
    const strides = [1, 2].map(() => match.tick([P1, { moveX: 1 }]).player(P1).vx);
    expect(strides).toEqual([4.5, 3]);
  });

  test('can be predicted through its end', () => {
    const match = boosted().wait(7.5);
    const { me, surroundings } = match.seenBy(P1);
    for (let tick = 0; tick < 60; tick++) {
      move(me, { ...STILL, moveX: 1 }, surroundings);
      wearOff(me);
    }
    expect(me.x).toBe(match.hold(P1, { moveX: 1 }, 1).player(P1).x);
  });
});

describe('a bouncing pillow', () => {
  const thrown = (x, y, aim) =>
    playing().place(P1, x, y, aim).give(P1, 'bouncingPillow').toggleLight(P1).throw(P1);

  test.each([
    ['the north wall', [400, 100, -1], 1],
    ['the west wall', [100, 400, WEST - 0.5], 0.5],
    ['the side of the table', [550, 250, 1.2], -1.2],
    ['the end of the table', [400, 380, 0.2], WEST - 0.2],
    ['a corner of the room', [60, 60, 1.25 * WEST], WEST / 4],
  ])('rebounds from %s with a thud', (_, from, heading) => {
    const match = thrown(...from);
    match.ticksUntil(() => match.timesOf('thud').length === 1);
    expect(turnBetween(match.tick().state.flyingPillows[0].heading, heading)).toBeCloseTo(0);
  });

  test('flies on from the table, whatever the angle', () => {
    for (let degrees = 0; degrees < 360; degrees += 7) {
      const aim = (degrees * Math.PI) / 180;
      const { x, y } = pointAt({ x: 600, y: 400 }, aim, -180);
      const match = thrown(x, y, aim);
      match.ticksUntil(() => match.timesOf('thud').length === 1);
      expect(match.ticks(5).state.flyingPillows).toHaveLength(1);
    }
  });

  test('bounces once, through its thrower, and lands at the next thing it meets', () => {
    const match = thrown(600, 100, NORTH).wait(2);
    expect(match.timesOf('thud')).toHaveLength(2);
    expect(match.state.loosePillows.at(-1)).toMatchObject({ x: 600, y: 340 });
    expect(match.player(P1).hearts).toBe(3);
  });

  test('counts as a bounce hit only after the bounce', () => {
    const tallyWithRivalAt = (x) =>
      thrown(100, 280, WEST).place(P2, x, 280).wait(1).player(P1).tally;
    expect(tallyWithRivalAt(300)).toMatchObject({ hits: 1, bounceHits: 1 });
    expect(tallyWithRivalAt(30)).toMatchObject({ hits: 1, bounceHits: 0 });
  });

  test('waits for the next throw, even through a hit, and is then spent', () => {
    const match = playing().give(P1, 'bouncingPillow').hit(P2, P1).wait(1);
    expect(match.seenBy(P1).me.bouncingPillow).toBe(true);
    match.arm(P1).place(P1, 400, 700, SOUTH).throw(P1).wait(2);
    expect(match.seenBy(P1).me.bouncingPillow).toBe(false);
    match.arm(P1).place(P1, 1100, 400, EAST).throw(P1).wait(0.5);
    expect(match.state.flyingPillows).toEqual([]);
  });
});
