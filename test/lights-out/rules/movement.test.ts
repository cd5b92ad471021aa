import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { changesNothing, move } from '../../../server/games/lights-out/rules/movement.ts';
import { gapsBetween, P1, P2, P3, P4, playing, STILL } from './support.ts';

const onOpenFloor = () => playing().place(P1, 340, 280);

describe('speed', () => {
  test.each([
    ['walking covers 180 px a second', { moveX: 1 }, 180],
    ['sprinting covers 280 px a second', { moveX: 1, sprint: true }, 280],
    ['a stick tilted a third of the way gives a third of the speed', { moveX: 1 / 3 }, 60],
    ['asking for more than full tilt gives no more', { moveX: 9 }, 180],
  ])('%s', (_, input, px) => {
    expect(onOpenFloor().hold(P1, input, 1).player(P1).x).toBe(340 + px);
  });

  test('a diagonal is no faster', () => {
    const { x, y } = onOpenFloor().hold(P1, { moveX: 1, moveY: -1 }, 1).player(P1);
    expect(Math.hypot(x - 340, y - 280)).toBeCloseTo(180, 0);
  });

  test('letting go slides evenly to a stop in 100 ms', () => {
    const match = onOpenFloor().tick([P1, { moveX: 1 }]);
    const speeds = Array.from({ length: 7 }, () => match.tick([P1, {}]).player(P1).vx);
    expect(speeds).toEqual([2.5, 2, 1.5, 1, 0.5, 0, 0]);
  });

  test('a player moves once for each input, and not at all without one', () => {
    const east = [P1, { moveX: 1 }];
    expect(onOpenFloor().tick(east, east).wait(1).player(P1).x).toBe(346);
  });
});

describe('the cabin', () => {
  test('each seat starts in its own corner', () => {
    const { players } = playing({ seats: [P4, P3, P2, P1] }).state;
    const topLefts = players.map(({ x, y }) => [x - 20, y - 20]);
    expect(topLefts).toEqual([
      [100, 100],
      [1060, 100],
      [100, 660],
      [1060, 660],
    ]);
  });

  test('is 1200 by 800, with four beds of 80 by 120 and a table of 200 by 100 in the middle', () => {
    const { walls, furniture } = playing().seenBy(P1).surroundings;
    const rects = [walls, ...furniture].map(({ left, top, width, height }) => [
      left,
      top,
      width,
      height,
    ]);
    expect(rects).toEqual([
      [0, 0, 1200, 800],
      [160, 60, 80, 120],
      [960, 60, 80, 120],
      [160, 620, 80, 120],
      [960, 620, 80, 120],
      [500, 350, 200, 100],
    ]);
  });

  test.each([
    ['the west wall', [340, 280], { moveX: -1 }, { x: 20 }],
    ['the south wall', [400, 500], { moveY: 1 }, { y: 780 }],
    ['a bed', [120, 120], { moveX: 1 }, { x: 140 }],
    ['the foot of a bed', [1000, 300], { moveY: -1 }, { y: 200 }],
    ['the end of the table', [800, 400], { moveX: -1 }, { x: 720 }],
    ['the side of the table', [600, 200], { moveY: 1 }, { y: 330 }],
  ])('%s stops a player', (_, [x, y], input, stop) => {
    expect(playing().place(P1, x, y).hold(P1, input, 3).player(P1)).toMatchObject(stop);
  });

  test('a player slides along furniture', () => {
    const player = playing().place(P1, 520, 330).hold(P1, { moveX: 1, moveY: 1 }, 1).player(P1);
    expect(player).toMatchObject({ x: 647.5, y: 330 });
  });

  test('players pass through each other', () => {
    expect(onOpenFloor().place(P2, 400, 280).hold(P1, { moveX: 1 }, 1).player(P1).x).toBe(520);
  });
});

describe('footsteps', () => {
  test('walking steps every 400 ms', () => {
    const match = onOpenFloor().hold(P1, { moveX: 1 }, 1);
    expect(gapsBetween(match.timesOf('step'))).toEqual([24, 24]);
  });

  test('sprinting steps every 250 ms, however many inputs arrive', () => {
    const sprint = [P1, { moveX: 1, sprint: true }];
    const match = onOpenFloor().ticks(60, sprint, sprint);
    expect(gapsBetween(match.timesOf('sprint'))).toEqual([15, 15, 15]);
  });

  test('leaning on a wall is silent', () => {
    expect(playing().place(P1, 20, 280).hold(P1, { moveX: -1 }, 1).timesOf('step')).toEqual([]);
  });
});

describe('prediction', () => {
  const tilt = fc.oneof(fc.constantFrom(-1, 0, 0, 1), fc.double({ min: -1, max: 1, noNaN: true }));
  const stretch = fc.tuple(
    fc.record({ moveX: tilt, moveY: tilt, sprint: fc.boolean() }),
    fc.nat(40),
  );

  test('replaying inputs on any frame lands exactly where the server does', () => {
    const replayMatches = (stretches, cut) => {
      const inputs = stretches.flatMap(([input, ticks]) =>
        Array(ticks).fill({ ...STILL, ...input }),
      );
      const match = playing();
      for (const input of inputs.slice(0, cut)) match.tick([P1, input]);
      const { me, surroundings } = match.seenBy(P1);
      for (const input of inputs.slice(cut)) {
        match.tick([P1, input]);
        move(me, input, surroundings);
      }
      const { x, y, vx, vy, slideTicks } = match.player(P1);
      expect(me).toMatchObject({ x, y, vx, vy, slideTicks });
    };
    fc.assert(fc.property(fc.array(stretch), fc.nat(100), replayMatches), { seed: 1 });
  });

  test('a client may go quiet only once it has stopped sliding, turning and pressing', () => {
    const resting = { slideTicks: 0 };
    expect(changesNothing({ ...STILL, sprint: true, aim: 1e-5 }, resting, 0)).toBe(true);
    expect(changesNothing(STILL, { slideTicks: 1 }, 0)).toBe(false);
    for (const change of [{ moveY: 1 }, { aim: 0.01 }, { throw: true }, { toggleLight: true }]) {
      expect(changesNothing({ ...STILL, ...change }, resting, 0)).toBe(false);
    }
  });
});
