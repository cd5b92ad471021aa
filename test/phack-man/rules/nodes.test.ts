import { expect, test } from 'vitest';
import { distance } from '../../../server/games/kit/geometry.ts';
import { isSpot } from '../../../server/games/phack-man/rules/maze/grid.ts';
import { nextId } from '../../../server/games/phack-man/rules/model/state.ts';
import { POINTS } from '../../../server/games/phack-man/rules/tables/tuning.ts';
import { emptyFloor } from './support.ts';

function withNodes(kind, ...places) {
  const run = emptyFloor();
  for (const [x, y] of places) {
    run.floor.nodes.push({ id: nextId(run.state), kind, points: POINTS[kind], x, y });
  }
  return run;
}

test('an industry node is worth 2 and 10 points, and never returns', () => {
  const run = withNodes('industry', [35, 32], [38, 32], [38, 38]);
  run.seconds(1, { steer: 'right' }).seconds(1, { steer: 'left' });
  expect([run.state.industry, run.ledger.points]).toEqual([24, { industry: 20 }]);
  expect(run.events('industry')).toHaveLength(2);
});

test('science flies to him from 4 away, and from no further', () => {
  const run = withNodes('science', [36, 32], [32, 27]).seconds(1);
  expect([run.state.science, run.ledger.points]).toEqual([1, { science: 25 }]);
  expect(run.floor.nodes).toMatchObject([{ x: 32, y: 27 }]);
});

test('a power node refills the battery and stores a cell', () => {
  const run = withNodes('power', [35, 32]).seconds(10);
  run.until(({ cells }) => cells === 1, { steer: 'right' });
  expect([run.janitor.battery, run.ledger.points]).toEqual([100, { power: 50 }]);
});

test('with none left, one power node appears after 20 s, on explored rail and worth no points', () => {
  const run = emptyFloor().seconds(19.9);
  expect(run.floor.nodes).toEqual([]);
  const [node, ...others] = run.seconds(0.1).floor.nodes;
  expect([node.kind, others]).toEqual(['power', []]);
  expect(isSpot(run.floor.chart, node)).toBe(true);
  expect(distance(node, run.janitor)).toBeGreaterThan(3);
  expect(run.seconds(45).floor.nodes).toEqual([node]);

  run.place(node.x, node.y).ticks(1);
  expect([run.state.cells, run.ledger.points]).toEqual([1, {}]);
});

test('he stores no more cells than the Crucible and the gate can take', () => {
  const run = withNodes('power', ...Array(9).fill([32, 32])).ticks(1);
  expect(run.state.cells).toBe(3 + 2);
});
