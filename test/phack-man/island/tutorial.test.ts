import { expect, test } from 'vitest';
import { phackMan } from '../../../server/games/phack-man/rules/game.ts';
import { goalIn, whyNotLift } from '../../../static/phack-man/hud/goal.ts';
import { createTutorial } from '../../../static/phack-man/hud/tutorial.ts';
import { exploredFloor } from './local-run.ts';

const start = { ...phackMan.viewFor(exploredFloor().state, 0), gate: undefined, events: [] };
const gate = { x: 56, y: 2 };
const walked = { ...start, me: { ...start.me, x: start.me.x + 5 } };
const route = [walked.me];
const turret = { kind: 'fixedTurret' };
const doing = (kind) => ({ events: Array(8).fill({ kind }) });

test('floor 1 teaches each thing in turn, as the last is learnt', () => {
  const nextLesson = createTutorial(new Set());
  const steps = [
    start,
    {},
    doing('industry'),
    doing('shot'),
    doing('placed'),
    { gate, route },
    { gate, route, cells: 3, ...doing('secure') },
  ];
  expect(steps.map((step) => nextLesson({ ...walked, ...step }, 16))).toEqual(
    'move collect shoot build gate secure lift'.split(' '),
  );
});

test('a player who heeds no lesson has seen the last of floor 1’s within 40 s', () => {
  const nextLesson = createTutorial(new Set());
  const ready = { ...walked, route, gate, cells: 3 };
  nextLesson(start, 16);
  for (let second = 0; second < 40; second++)
    nextLesson(second < 25 ? { ...walked, route } : ready, 1000);
  expect(nextLesson(ready, 16)).toBeUndefined();
});

test('the lift is taught as soon as it is possible, whatever else is left', () => {
  const nextLesson = createTutorial(new Set());
  nextLesson(start, 16);
  expect(nextLesson({ ...walked, gate, cells: 3 }, 16)).toBe('lift');
});

test('a lesson gives up after its time in play, and one that cannot be obeyed is passed over', () => {
  const nextLesson = createTutorial(new Set());
  const flat = { ...walked, me: { ...walked.me, battery: 0 } };
  nextLesson(start, 16);
  nextLesson({ ...flat, phase: 'paused' }, 60_000);
  expect(nextLesson(flat, 8000)).toBe('collect');
  expect(nextLesson(flat, 16)).toBe('build');
  expect(nextLesson({ ...flat, floor: 2 }, 16)).toBeUndefined();
});

test('after a reload, the lessons go on from where they were', () => {
  const finished = new Set();
  const nextLesson = createTutorial(finished);
  nextLesson(start, 16);
  nextLesson(walked, 8000);
  expect(nextLesson(walked, 16)).toBe('shoot');
  expect(createTutorial(finished)(walked, 16)).toBe('shoot');
});

test('floor 2 explains science, slime and the horde’s ways, once he has met them', () => {
  const nextLesson = createTutorial(new Set());
  const explorer = { ...walked, floor: 2, approaches: [] };
  expect(nextLesson(explorer, 16)).toBeUndefined();
  expect(nextLesson({ ...explorer, ...doing('science') }, 6000)).toBe('science');
  expect(nextLesson({ ...explorer, ...doing('mop') }, 6000)).toBe('slime');
  expect(nextLesson(explorer, 60_000)).toBeUndefined();
  expect(nextLesson({ ...explorer, approaches: [route] }, 16)).toBe('guard');
});

test.each([
  [{}, 'Find the gate and collect 3 power cells'],
  [{ cells: 3, gateBearing: 0 }, 'Follow the arrow to the gate'],
  [{ cells: 2, gate }, 'Collect 1 more power cell'],
  [{ cells: 3, gate, boss: { kind: 'bloat', health: 1 } }, 'Defeat the Bloat'],
  [{ cells: 3, gate }, 'Guard the route with turrets, then lift the Crucible'],
  [{ cells: 3, gate, gadgets: [turret] }, 'Go back and lift the Crucible'],
  [{ cells: 3, gate, industry: 0 }, 'Go back and lift the Crucible'],
  [{ floor: 8, me: { ...start.me, carrying: true } }, 'Run to the vault!'],
])('the goal of %j is “%s”', (changes, goal) => {
  expect(goalIn({ ...start, ...changes })).toBe(goal);
});

test('the Crucible says what it is waiting for', () => {
  expect(whyNotLift({ ...start, cells: 3 })).toBe(
    'Before you can lift the Crucible, find the gate',
  );
  expect(whyNotLift({ ...start, cells: 3, gate })).toBeUndefined();
});
