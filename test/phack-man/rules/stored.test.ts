import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { applyCommand } from '../../../server/games/phack-man/rules/commands.ts';
import { phackMan } from '../../../server/games/phack-man/rules/game.ts';
import { readState, writeState } from '../../../server/games/phack-man/rules/stored.ts';
import { passGate } from '../../../server/games/phack-man/rules/systems/crucible.ts';
import { sweep } from '../../support/sweep.ts';
import { autoplay } from './autoplayer/play.ts';
import { STYLES } from './autoplayer/styles.ts';
import { gatewards, lastHorde, recklessCrew, richFloor, step } from './rampage.ts';

/** Plays one copy straight through, and stores and reads the other every three seconds. */
function expectSamePlay(state, play, ticks) {
  let resumed = readState(writeState(state));
  for (let tick = 1; tick <= ticks; tick++) {
    play(state, resumed);
    if (tick % 180 === 0) resumed = readState(writeState(resumed));
  }
  expect({ ...resumed, events: [] }).toEqual({ ...state, events: [] });
}

test.each(sweep(24))('reckless run %i plays out the same, however often it is stored', (seed) => {
  const crew = 1 + (seed % 4);
  expectSamePlay(richFloor(seed, 8 - (seed % 7), crew), recklessCrew(seed, crew), 1800);
});

test('so does the last horde', () => {
  const state = lastHorde(2);
  const player = gatewards(state);
  function play(...copies) {
    const input = player(state);
    for (const copy of copies) step(copy, input);
  }
  expectSamePlay(state, play, 1200);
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
  // A database in memory cannot be in WAL mode, which bytes 18 and 19 of the header ask for.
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

  test('can be played out of its floor, and taken on to the vault', () => {
    let state = readState(JSON.stringify(releasedRun(schema)));
    applyCommand(state, 0, { kind: 'resume' });
    autoplay(state, Object.values(STYLES)[0], ({ floor }) => floor.number === 2);
    expect(state.floor.number).toBe(2);
    while (!state.ending) {
      state = readState(writeState(state));
      passGate(state);
      applyCommand(state, 0, { kind: 'nextFloor' });
    }
    expect(phackMan.result(state)).toMatchObject({ ending: 'victory', floor: 8 });
  });
});
