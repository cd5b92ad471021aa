import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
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
  delete stored.state.crew[0].missedTicks;
  expect(readState(JSON.stringify(stored)).crew[0].missedTicks).toBe(0);
});

test.each([
  ['an unknown format', (stored) => Object.assign(stored, { format: 99 })],
  ['a missing field', ({ state }) => delete state.lives],
  ['a maze cut short', ({ state }) => state.floor.terrain.tiles.pop()],
  ['an unknown gun', ({ state }) => Object.assign(state.crew[0], { gun: 'mop' })],
])('a state with %s is refused', (_, damage) => {
  const stored = JSON.parse(writeState(richFloor(1, 1)));
  damage(stored);
  expect(() => readState(JSON.stringify(stored))).toThrow();
});

/** The unfinished run in a released database, as it was written. */
function releasedRun(schema) {
  const db = new Database(
    readFileSync(new URL(`../../fixtures/schema-${schema}.sqlite`, import.meta.url)).fill(
      1,
      18,
      20,
    ),
  );
  const state = db.prepare('SELECT state FROM phack_runs WHERE NOT finished').pluck().get();
  db.close();
  return JSON.parse(gunzipSync(state));
}

describe.each([11, 13])('a run of format 1, from schema %i,', (schema) => {
  test('opens whole, as a crew of one', () => {
    const stored = releasedRun(schema);
    const drones = [{ kind: 'barrierDrone', barriers: 1, readyAt: 7 }];
    const kit = { gun: 'arc', formerGuns: ['flak'], activeGadget: 'laser', drones, missedTicks: 4 };
    const bullet = { id: 9000, kind: 'stock', x: 2, y: 2, facing: 'up', tilesLeft: 1 };
    Object.assign(stored.state, kit);
    Object.assign(stored.state.floor, { dronesBought: 1, shots: [bullet] });
    stored.state.floor.crucible.liftTicks = 30;
    expect(stored.format).toBe(1);

    const { janitor, floor, gun, formerGuns, activeGadget, missedTicks, ...rest } = stored.state;
    const { drones: _, ...shared } = rest;
    const { lives, ...body } = janitor;
    const { dronesBought, crucible, ...deck } = floor;
    const { liftTicks, ...place } = crucible;
    expect(readState(JSON.stringify(stored))).toMatchObject({
      ...shared,
      lives,
      crew: [{ seat: 0, ...body, ...kit, dronesBought, liftTicks }],
      floor: { ...deck, crucible: place, shots: [{ ...bullet, seat: 0 }] },
    });
  });
});
