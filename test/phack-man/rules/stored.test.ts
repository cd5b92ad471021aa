import { expect, test } from 'vitest';
import { readState, writeState } from '../../../server/games/phack-man/rules/stored.ts';
import { sweep } from '../../support/sweep.ts';
import { gatewards, lastHorde, reckless, richFloor, step } from './rampage.ts';

/** Plays one copy straight through, and stores and reads the other every three seconds. */
function expectSamePlay(state, player, ticks) {
  let resumed = readState(writeState(state));
  for (let tick = 1; tick <= ticks; tick++) {
    const input = player(state);
    step(state, input);
    step(resumed, input);
    if (tick % 180 === 0) resumed = readState(writeState(resumed));
  }
  expect({ ...resumed, events: [] }).toEqual({ ...state, events: [] });
}

test.each(sweep(24))('reckless run %i plays out the same, however often it is stored', (seed) => {
  expectSamePlay(richFloor(seed, 8 - (seed % 8)), reckless(seed), 1800);
});

test('so does the last horde', () => {
  const state = lastHorde(2);
  expectSamePlay(state, gatewards(state), 1200);
});

test('a state from before a field existed takes its default', () => {
  const stored = JSON.parse(writeState(richFloor(1, 1)));
  delete stored.state.missedTicks;
  expect(readState(JSON.stringify(stored)).missedTicks).toBe(0);
});

test.each([
  ['an unknown format', (stored) => Object.assign(stored, { format: 99 })],
  ['a missing field', ({ state }) => delete state.janitor.lives],
  ['a maze cut short', ({ state }) => state.floor.terrain.tiles.pop()],
  ['an unknown gun', ({ state }) => Object.assign(state, { gun: 'mop' })],
])('a state with %s is refused', (_, damage) => {
  const stored = JSON.parse(writeState(richFloor(1, 1)));
  damage(stored);
  expect(() => readState(JSON.stringify(stored))).toThrow();
});
