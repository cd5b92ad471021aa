import { describe, expect, test } from 'vitest';
import { distance } from '../../../server/games/kit/geometry.ts';
import { PILLOW } from '../../../server/games/lights-out/rules/tuning.ts';
import { laggyMatch } from './laggy-match.ts';

/** Throws from `from` towards `target`, and gives what was drawn and heard until it had landed. */
function throwing({
  from = { x: 100, y: 260 },
  target = { x: 1200, y: 260 },
  hz = 60,
  seed,
  prepare,
}) {
  const { state, players, run } = laggyMatch({ hz, seed });
  const [me] = players;
  Object.assign(state.players[0], from);
  me.target = target;
  run(1);
  prepare?.(state, me);
  me.actions.press('tap', 'throw');
  me.actions.release('tap');
  run(3);
  const counts = me.views.map(({ flyingPillows }) => flyingPillows.length).join('');
  const flight = me.views.flatMap(({ flyingPillows }) => flyingPillows);
  const steps = flight.slice(1).map((pillow, index) => distance(flight[index], pillow));
  const events = me.views.flatMap(({ events }) => events);
  return {
    counts,
    flight,
    steps,
    events,
    first: (kind) => events.find((one) => one.kind === kind),
  };
}

describe.each([30, 60, 144])('at %i Hz', (hz) => {
  const stepPx = PILLOW.speedPxPerSecond / hz;

  test.each([1, 2, 3])(
    'a dark throw leaves at once, and eases into its spread (seed %i)',
    (seed) => {
      const { counts, flight, steps, first } = throwing({ hz, seed });
      expect(counts).toMatch(/^1+0+$/);
      expect(flight[0]).toMatchObject({ x: expect.closeTo(100 + stepPx), y: expect.closeTo(260) });
      expect(Math.max(...steps)).toBeLessThan(stepPx * 1.3);
      expect(distance(flight.at(-1), first('thud'))).toBeLessThan(26);
    },
  );
});

test('it waits at a near wall for its thud', () => {
  const { counts, flight, first } = throwing({ from: { x: 25, y: 260 }, target: { x: 0, y: 260 } });
  expect(counts).toMatch(/^1+0+$/);
  expect(Math.min(...flight.map(({ x }) => x))).toBeCloseTo(PILLOW.radiusPx);
  expect(first('thud').x).toBeCloseTo(PILLOW.radiusPx);
});

test('it does not pass through someone in sight', () => {
  const { flight, first } = throwing({
    prepare(state, { actions }) {
      Object.assign(state.players[1], { x: 280, y: 260 });
      actions.press('light', 'light');
    },
  });
  expect(first('hit').seat).toBe(1);
  expect(Math.max(...flight.map(({ x }) => x))).toBeLessThan(280);
});

test('it follows a bounce', () => {
  const { counts, flight, steps } = throwing({
    from: { x: 300, y: 260 },
    target: { x: 0, y: 260 },
    prepare: ({ players }) => Object.assign(players[0], { bouncingPillow: true }),
  });
  expect(counts).toMatch(/^1+0+$/);
  expect(flight.at(-1).x).toBeGreaterThan(300);
  expect(Math.max(...steps)).toBeLessThan((PILLOW.speedPxPerSecond / 60) * 2);
});

test('one that the server refuses is withdrawn', () => {
  const { counts, first } = throwing({
    prepare: ({ players }) => Object.assign(players[0], { hasPillow: false }),
  });
  expect(counts).toMatch(/^1{1,61}0+$/);
  expect(first('thud')).toBeUndefined();
});
