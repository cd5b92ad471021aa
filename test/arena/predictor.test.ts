import { expect, test } from 'vitest';
import { Predictor } from '../../static/arena/prediction.ts';

const SNAP_BEYOND_PX = 80;

function afterThreeSteps() {
  const predictor = new Predictor(
    { x: 0, y: 0 },
    ({ x, y }, dx) => ({ x: x + dx, y }),
    SNAP_BEYOND_PX,
  );
  for (const number of [1, 2, 3]) predictor.apply(number, 10);
  return predictor;
}

test('the body is drawn part of the way through its latest step', () => {
  expect(afterThreeSteps().place(0.5, 8)).toEqual({ x: 25, y: 0 });
});

test('a server that agrees changes nothing', () => {
  const predictor = afterThreeSteps();
  predictor.correct({ x: 10, y: 0 }, 1);
  expect(predictor.place(1, 0)).toEqual({ x: 30, y: 0 });
});

test('a small correction counts at once, and is drawn gradually', () => {
  const predictor = afterThreeSteps();
  predictor.correct({ x: 10, y: 30 }, 1);
  expect(predictor.body).toEqual({ x: 30, y: 30 });
  expect(predictor.place(1, 0).y).toBe(0);
  expect(predictor.place(1, 40).y).toBe(15);
  expect(predictor.place(1, 1000).y).toBeCloseTo(30);
});

test('a move to somewhere else does not slide', () => {
  const predictor = afterThreeSteps();
  predictor.correct({ x: 30, y: SNAP_BEYOND_PX + 1 }, 3);
  expect(predictor.place(1, 0)).toEqual({ x: 30, y: SNAP_BEYOND_PX + 1 });
});
