import { describe, expect, test } from 'vitest';
import { turnBetween } from '../../../server/games/kit/geometry.ts';
import { CABIN_IDS, CABINS } from '../../../server/games/lights-out/rules/cabins/index.ts';
import { isLit } from '../../../server/games/lights-out/rules/light.ts';
import { move } from '../../../server/games/lights-out/rules/movement.ts';
import { surroundingsOf } from '../../../server/games/lights-out/rules/surroundings.ts';
import { COUNSELOR } from '../../../server/games/lights-out/rules/tuning.ts';
import { someOf, sweep } from '../../support/sweep.ts';
import { obstructed, roomAt } from './oracle.ts';
import { gapsBetween, P1, P2, P3, playing, STILL } from './support.ts';

const WEST_WALL = CABINS.pinecone.counselorPosts[0];

/** A match on the tick of a warning, with everyone out of reach of the west wall. */
function warned(setup = {}, post = WEST_WALL, clockwise = true) {
  for (let seed = 0; seed < 500; seed++) {
    const match = playing({ ...setup, counselor: true, seed });
    for (const { seat } of match.state.players) match.place(seat, 1100, 400);
    match.state.counselorDueAt = match.state.tick + 1;
    const visit = match.tick().state.counselor;
    if (visit.x === post.x && visit.y === post.y && visit.clockwise === clockwise) return match;
  }
  throw new Error('The Counselor never came that way');
}

describe('the Counselor comes', () => {
  test('and goes again within the first 45 s', () => {
    for (const seed of sweep(100)) {
      const match = playing({ counselor: true, seed });
      const before = match.ticksUntil(() => match.state.counselor);
      const during = match.ticksUntil(() => !match.state.counselor);
      expect(before).toBeGreaterThanOrEqual(25 * 60);
      expect(before + during).toBeLessThanOrEqual(45 * 60);
    }
  });

  test('every 60 to 90 s after that', () => {
    const gaps = sweep(100).flatMap((seed) => {
      const match = playing({ counselor: true, lives: 9, minutes: 5, seed }).wait(280);
      return gapsBetween(match.timesOf('shush')).map((ticks) => ticks / 60);
    });
    expect(Math.min(...gaps)).toSatisfy((seconds) => seconds >= 60 && seconds < 63);
    expect(Math.max(...gaps)).toSatisfy((seconds) => seconds <= 90 && seconds > 87);
  });

  test('never, if switched off', () => {
    expect(playing().wait(100).timesOf('shush')).toEqual([]);
  });

  test('after a warning of 2 s that shows everyone where, and then sweeps for 4 s', () => {
    const match = warned();
    const seen = () => match.seenBy('onlooker').counselor;
    const warning = seen();
    expect(warning).toEqual({ stage: 'warning', x: 0, y: 400, aim: expect.any(Number) });
    expect(match.heardBy(P1, 'shush')).toHaveLength(1);
    expect(match.ticksUntil(() => seen().stage === 'sweeping')).toBe(120);
    expect(seen()).toEqual({ ...warning, stage: 'sweeping' });
    expect(turnBetween(warning.aim, match.wait(2).state.counselor.aim)).toBeCloseTo(1.31);
    expect(match.ticksUntil(() => !seen())).toBe(120);
  });
});

describe('the beam', () => {
  test.each([
    ['in the open', [300, 400], 2],
    ['against the same wall', [20, 700], 2],
    ['with a shoulder inside its 600 px', [538, 702], 2],
    ['just beyond that', [543, 705], 3],
    ['behind a bed', [260, 60], 3],
    ['behind the table', [600, 470], 3, { x: 400, y: 0 }],
  ])('leaves someone %s, at %j, with %i hearts', (_, spot, hearts, post = WEST_WALL) => {
    expect(
      warned({}, post)
        .place(P1, ...spot)
        .wait(6)
        .player(P1).hearts,
    ).toBe(hearts);
  });

  test('neither hurts nor reveals during the warning', () => {
    const match = warned().place(P1, 40, 250).ticks(119);
    expect([match.player(P1).hearts, match.seatsSeenBy(P2)]).toEqual([3, []]);
    expect(match.tick().player(P1).hearts).toBe(2);
  });

  test('catches like a pillow, pushing away from the light, and is nobody’s knockout', () => {
    const match = warned().place(P1, 300, 400);
    match.ticksUntil(() => match.timesOf('hit').length > 0);
    expect(match.seenBy(P1).me).toMatchObject({
      x: 330,
      stunTicks: 18,
      invincible: true,
      hasPillow: false,
    });

    const { result } = warned({ lives: 1 }).place(P1, 300, 400).wait(6);
    expect(result.players).toMatchObject([
      { seat: P2, knockouts: 0, hits: 0, caughtByCounselor: 0 },
      { seat: P1, deaths: 1, caughtByCounselor: 1 },
    ]);
  });

  test('takes one heart a sweep, even from someone it finds twice', () => {
    const match = warned().place(P1, 40, 250).wait(4).place(P1, 40, 550).wait(2);
    expect(match.player(P1).hearts).toBe(2);
  });

  test('shows everyone the players and pillows that it touches, and spares the invincible', () => {
    const match = warned({ seats: [P1, P2, P3] })
      .place(P1, 300, 400)
      .wait(3.2);
    match.player(P1).invincibleUntil = Infinity;
    const pillows = () => match.seenBy('onlooker').loosePillows;
    expect([match.seatsSeenBy(P2), pillows()]).toEqual([[], [{ x: 300, y: 200 }]]);
    expect([match.wait(0.8).seatsSeenBy(P2), pillows()]).toEqual([[P1], []]);
    expect(match.seatsSeenBy('onlooker')).toEqual([P1]);
    expect(match.wait(2).player(P1).hearts).toBe(3);
  });

  test('sends the last two to sudden death if it fells them together', () => {
    const match = warned({ lives: 1 }).place(P1, 300, 400).place(P2, 300, 400).wait(6);
    expect(match.seenBy(P1)).toMatchObject({ phase: 'playing', suddenDeath: true });
  });
});

describe.for(CABIN_IDS)(
  'anywhere in %s, sprinting one way after half a second’s thought escapes',
  (cabin) => {
    const { state } = playing({ cabin });
    // A door swings open for whoever runs at it, so none is counted as shelter.
    const room = surroundingsOf(CABINS[cabin], []);
    const WAYS = [-1, 0, 1].flatMap((moveX) => [-1, 0, 1].map((moveY) => ({ moveX, moveY })));
    const range = (from, to, step) =>
      Array.from({ length: (to - from) / step + 1 }, (_, index) => from + index * step);
    const floor = range(20, 1180, 58)
      .flatMap((x) => range(20, 780, 76).map((y) => ({ x, y })))
      .filter(({ x, y }) => !obstructed(x, y, 20, roomAt(state)));

    function escapes(from, way, beams) {
      const body = { ...from, vx: 0, vy: 0, slideTicks: 0, stunTicks: 0, boostTicks: 0 };
      const input = { ...STILL, ...way, sprint: true };
      return beams.every((beam, tick) => {
        if (tick >= 30) move(body, input, room);
        return beam?.stage !== 'sweeping' || !isLit(beam, body, 20, room, COUNSELOR);
      });
    }

    test.each(someOf(CABINS[cabin].counselorPosts))('a beam from $x, $y', (post) => {
      for (const clockwise of [true, false]) {
        const match = warned({ cabin, lives: 5 }, post, clockwise);
        const beams = Array.from({ length: 360 }, () => match.tick().seenBy(P1).counselor);
        expect(floor.filter((from) => !WAYS.some((way) => escapes(from, way, beams)))).toEqual([]);
      }
    });
  },
);
