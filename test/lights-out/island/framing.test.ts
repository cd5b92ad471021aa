import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contains } from '../../../server/games/kit/geometry.ts';
import { originOf, shotFor, wholeCabin } from '../../../static/lights-out/scene/framing.ts';

const RUNS = { seed: 17, numRuns: 300 };

const spot = fc.record({
  x: fc.integer({ min: 20, max: 1180 }),
  y: fc.integer({ min: 20, max: 780 }),
});
const upright = (width, height) => ({
  frame: { left: 0, top: 0, width, height },
  clear: { left: 0, top: 84, width, height: height - 292 },
  isSmall: true,
});
const sideways = (height, width) => ({
  frame: { left: 0, top: 0, width, height },
  clear: { left: 128, top: 0, width: width - 256, height },
  isSmall: true,
});
const phone = fc
  .tuple(
    fc.constantFrom(upright, sideways),
    fc.integer({ min: 320, max: 480 }),
    fc.integer({ min: 568, max: 960 }),
  )
  .map(([held, short, long]) => held(short, long));

const playing = (at) => ({ me: { seat: 0, ...at }, roster: [{ seat: 0, hearts: 1 }], others: [] });
const knockedOut = (others) => ({
  ...playing({ x: 20, y: 20 }),
  roster: [{ seat: 0, hearts: 0 }],
  seesAll: true,
  others: others.map((at, index) => ({ seat: index + 1, ...at })),
});

function isInTheClear({ x, y }, shot, viewport) {
  const origin = originOf(shot, viewport, 1);
  const shown = { x: origin.x + x * shot.scale, y: origin.y + y * shot.scale };
  return contains(viewport.clear, shown, -20 * shot.scale);
}

test('on any phone, a player anywhere is 32 px or more and clear of the HUD and thumbs', () => {
  fc.assert(
    fc.property(phone, spot, (viewport, me) => {
      const shot = shotFor(playing(me), viewport, 1);
      expect(40 * shot.scale).toBeGreaterThanOrEqual(32);
      expect(isInTheClear(me, shot, viewport)).toBe(true);
    }),
    RUNS,
  );
});

test('someone who is out has everyone standing in sight', () => {
  const fight = fc.array(spot, { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(phone, fight, fc.constantFrom(0.1, 1), (viewport, others, previousScale) => {
      const shot = shotFor(knockedOut(others), viewport, previousScale);
      expect(others.filter((one) => !isInTheClear(one, shot, viewport))).toEqual([]);
    }),
    RUNS,
  );
});

test('the camera closes in on a fight, and does not dither as it ebbs and flows', () => {
  let scale = 0;
  const scales = [1000, 100, 320, 330, 320, 170, 160].map((gap) => {
    const pair = [100, 100 + gap].map((x) => ({ x, y: 400 }));
    ({ scale } = shotFor(knockedOut(pair), upright(390, 844), scale));
    return scale.toFixed(2);
  });
  expect(scales).toEqual(['0.32', '0.88', '0.88', '0.53', '0.53', '0.53', '0.88']);
});

test('an onlooker, and anyone with a big screen, has the whole cabin', () => {
  const small = upright(390, 844);
  const big = { ...sideways(800, 1280), isSmall: false };
  const onlooking = { roster: [], seesAll: false, others: [{ seat: 1, x: 50, y: 50 }] };
  expect(shotFor(onlooking, small, 1)).toEqual(wholeCabin(small));
  expect(shotFor(playing({ x: 50, y: 50 }), big, 1)).toEqual(wholeCabin(big));
});

test('someone who is out of a team’s fight follows their team-mate', () => {
  const others = [1, 2].map((seat) => ({ seat, x: 100 * seat, y: 50 }));
  const benched = { mode: 'teams', roster: [], seesAll: false, others };
  expect(shotFor(benched, upright(390, 844), 1, 0)).toEqual({ x: 200, y: 50, scale: 0.875 });
});
