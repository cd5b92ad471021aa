import { expect, test } from 'vitest';
import { endRun } from '../../../server/games/phack-man/rules/model/score.ts';
import {
  nextFloor,
  resume,
  stopTime,
} from '../../../server/games/phack-man/rules/systems/phases.ts';
import { MOST_EVENTS } from '../../../server/games/phack-man/rules/tables/tuning.ts';
import { emptyFloor, Run } from './support.ts';

const BUSY = { steer: 'left', shoot: true, secure: true };
const worldOf = ({ state: { tick, crew, floor, ledgers } }) =>
  JSON.stringify({ tick, crew, floor, ledgers });

test('a floor begins with a countdown of three, in which nothing moves', () => {
  const run = new Run();
  const before = worldOf(run);
  expect(run.ticks(179, BUSY).state.phase).toBe('countdown');
  expect(run.ticks(1, BUSY).state.phase).toBe('playing');
  expect(worldOf(run)).toBe(before);
  expect([run.events('countdown').length, run.events('go').length]).toEqual([3, 1]);
});

test.each(['building', 'paused', 'menu'])('%s stops time, until it is resumed', (stop) => {
  const run = new Run().seconds(4);
  stopTime(run.state, stop);
  const before = worldOf(run);
  expect(worldOf(run.seconds(1, BUSY))).toBe(before);
  expect(resume(run.state)).toBe(true);
  expect(worldOf(run.ticks(1))).not.toBe(before);
  expect([run.events('stopTime').length, run.events('resumeTime').length]).toEqual([1, 1]);
});

test('a pause in the countdown resumes the countdown', () => {
  const run = new Run().seconds(1);
  stopTime(run.state, 'paused');
  resume(run.seconds(5).state);
  expect(run.state).toMatchObject({ phase: 'countdown', countdownTicks: 120 });
});

test.each(['between', 'over'])('no pause or resume leads out of %s', (phase) => {
  const { state } = emptyFloor();
  state.phase = phase;
  expect([stopTime(state, 'paused'), resume(state), state.phase]).toEqual([false, false, phase]);
});

test('a floor cannot be skipped', () => {
  const { state } = emptyFloor();
  expect([nextFloor(state), state.floor.number]).toEqual([false, 1]);
});

test('the first ending stands', () => {
  const run = emptyFloor();
  endRun(run.state, 'abandoned');
  endRun(run.state, 'victory');
  expect(run.result.ending).toBe('abandoned');
});

test('events do not pile up while time is stopped', () => {
  const run = emptyFloor();
  for (let pause = 0; pause < 500; pause++) {
    resume(run.state);
    stopTime(run.state, 'paused');
    run.ticks(1);
  }
  expect(run.state.events).toHaveLength(MOST_EVENTS);
});

test('a state that has been through JSON plays on identically', () => {
  const run = new Run({ floor: 6 }).seconds(8, BUSY);
  const twin = Object.assign(new Run(), { state: JSON.parse(JSON.stringify(run.state)) });
  for (const steer of ['up', 'right', 'down']) {
    for (const each of [run, twin]) each.seconds(3, { ...BUSY, steer });
  }
  expect(twin.state).toEqual(run.state);
});
