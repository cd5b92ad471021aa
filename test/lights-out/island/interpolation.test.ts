import { expect, test } from 'vitest';
import { interpolate } from '../../../static/lights-out/views.ts';

const figure = (seat, x, aim = 0) => ({ seat, x, y: 0, aim });

function halfway(from, to) {
  const view = (things) => ({ others: [], flyingPillows: [], ...things });
  return interpolate({ from: view(from), to: view(to), fraction: 0.5 });
}

test('a player turns the short way round', () => {
  const { others } = halfway({ others: [figure(1, 0, 6.2)] }, { others: [figure(1, 10, 0.2)] });
  expect(others).toEqual([figure(1, 5, expect.closeTo(6.34))]);
});

test('one who vanishes stands still, and one who appears is not shown early', () => {
  const { others } = halfway({ others: [figure(1, 100)] }, { others: [figure(2, 900)] });
  expect(others).toEqual([figure(1, 100)]);
});

test('a pillow follows its own flight, whatever its place in the list', () => {
  const pillow = (id, x) => ({ id, x, y: 0 });
  const { flyingPillows } = halfway(
    { flyingPillows: [pillow(1, 0), pillow(2, 100)] },
    { flyingPillows: [pillow(2, 120)] },
  );
  expect(flyingPillows).toEqual([pillow(1, 0), pillow(2, 110)]);
});
