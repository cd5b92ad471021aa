import { expect, test, vi } from 'vitest';
import { FixedStep } from '../../static/arena/prediction.ts';

test.each([30, 60, 144])('at %i Hz the picture moves evenly, at 60 ticks a second', (hz) => {
  const steps = new FixedStep();
  const tick = vi.fn(() => true);
  for (let frame = 1; frame <= hz * 5; frame++) {
    const fraction = steps.advance(1000 / hz, tick);
    expect(tick.mock.calls.length - 1 + fraction).toBeCloseTo((frame * 60) / hz);
  }
});

test('after a rest, the very next frame moves, however fast the screen', () => {
  const steps = new FixedStep();
  expect(steps.advance(4, () => false)).toBe(1);
  const tick = vi.fn(() => true);
  expect(steps.advance(4, tick)).toBeCloseTo(0.24);
  expect(tick).toHaveBeenCalledTimes(1);
});

test('a minute in a hidden tab is not played back', () => {
  const tick = vi.fn(() => true);
  new FixedStep().advance(60_000, tick);
  expect(tick.mock.calls.length).toBeLessThanOrEqual(13);
});
