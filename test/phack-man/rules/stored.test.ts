import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { applyCommand } from '../../../server/games/phack-man/rules/commands.ts';
import { writeState } from '../../../server/games/phack-man/rules/format.ts';
import { phackMan } from '../../../server/games/phack-man/rules/game.ts';
import { readState } from '../../../server/games/phack-man/rules/stored.ts';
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

/** Four moments of one autoplayed run, as release 1f18a3f wrote them. Never record them again. */
const RELEASED = JSON.parse(
  gunzipSync(readFileSync(new URL('../../fixtures/phack-man-runs-1.json.gz', import.meta.url))),
);

describe.each(Object.entries(RELEASED))('a run of format 1, stored while %s,', (_, released) => {
  test('opens whole, as a crew of one', () => {
    const stored = structuredClone(released);
    const kit = { gun: 'arc', formerGuns: ['flak'], activeGadget: 'laser', missedTicks: 4 };
    Object.assign(stored.state, kit);
    stored.state.floor.dronesBought = 1;
    stored.state.floor.crucible.liftTicks = 30;

    const { janitor, floor, drones, gun, formerGuns, activeGadget, missedTicks, ...shared } =
      stored.state;
    const { lives, ...body } = janitor;
    const { dronesBought, crucible, ...deck } = floor;
    const { liftTicks, ...place } = crucible;
    const shots = floor.shots.map((shot) => (shot.kind === 'spit' ? shot : { ...shot, seat: 0 }));
    expect(stored.format).toBe(1);
    expect(readState(JSON.stringify(stored))).toMatchObject({
      ...shared,
      lives,
      crew: [{ seat: 0, ...body, ...kit, drones, dronesBought, liftTicks }],
      floor: { ...deck, crucible: place, shots },
    });
  });

  test('can be played out of its floor, and taken on to the vault', () => {
    let state = readState(JSON.stringify(released));
    // Whether the autoplayer survives is for the tests of balance to say.
    state.crew[0].invulnerableUntil = Number.MAX_SAFE_INTEGER;
    applyCommand(state, 0, { kind: 'resume' });
    autoplay(state, Object.values(STYLES)[0], ({ phase }) => phase === 'between');
    expect(state.phase).toBe('between');
    while (!state.ending) {
      applyCommand(state, 0, { kind: 'nextFloor' });
      state = readState(writeState(state));
      passGate(state);
    }
    expect(phackMan.result(state)).toMatchObject({ ending: 'victory', floor: 8 });
  });
});
