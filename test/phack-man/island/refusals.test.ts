import { expect, test } from 'vitest';
import { exploredFloor, localRun } from './local-run.ts';

function holding(actions, change) {
  const run = exploredFloor();
  change(run.state);
  const player = localRun(run);
  for (const action of actions) player.down(action);
  player.frames(30);
  return player;
}

const refusals = ({ events }) => events.filter((kind) => kind.endsWith('Refused'));

const atCrucible = (cells) => (state) => {
  const { x, y } = state.crew[0];
  Object.assign(state.floor.crucible, { x, y });
  state.floor.gate.found = true;
  state.cells = cells;
};

const owning = (industry) => (state) => Object.assign(state, { industry });

test('a lift that must wait is refused once for each press', () => {
  const player = holding(['secure'], atCrucible(0));
  expect(refusals(player)).toEqual(['liftRefused']);
  player.up('secure');
  player.frames(1);
  player.press('secure');
  expect(refusals(player)).toEqual(['liftRefused', 'liftRefused']);
});

test('securing with no industry is refused once', () => {
  expect(refusals(holding(['right', 'secure'], owning(0)))).toEqual(['secureRefused']);
});

test.each([
  ['lifting with enough cells', ['secure'], atCrucible(9)],
  ['securing with industry', ['right', 'secure'], owning(20)],
  ['walking with none', ['right'], owning(0)],
])('%s is not refused', (_, actions, change) => {
  expect(refusals(holding(actions, change))).toEqual([]);
});
