import { describe, expect, test } from 'vitest';
import { isFloor, TILE } from '../../../server/games/phack-man/rules/maze/grid.ts';
import { scoreOf } from '../../../server/games/phack-man/rules/model/score.ts';
import { hitJanitor } from '../../../server/games/phack-man/rules/systems/lives.ts';
import { nextFloor } from '../../../server/games/phack-man/rules/systems/phases.ts';
import { addAlien } from '../../../server/games/phack-man/rules/systems/spawning.ts';
import { energySecondsOn, planOf } from '../../../server/games/phack-man/rules/tables/floors.ts';
import { CRUCIBLE_AT, emptyFloor, GATE_AT } from './support.ts';

const HOLD = { secure: true };

function readyToLift(floor = 1) {
  const run = emptyFloor({ floor }).place(CRUCIBLE_AT.x, CRUCIBLE_AT.y);
  run.floor.gate.found = true;
  run.state.cells = planOf(floor).cellsNeeded;
  return run;
}

function carried(run) {
  return run.seconds(1.5, HOLD).until(({ phase }) => phase !== 'playing', { steer: 'right' });
}

describe('lifting', () => {
  test('holding still on it for 1.5 s spends the cells and lifts it', () => {
    const run = readyToLift().ticks(89, HOLD);
    expect(run.janitor.carrying).toBe(false);
    expect(run.ticks(1, HOLD).janitor.carrying).toBe(true);
    expect([run.state.cells, run.floor.crucible.liftedAt]).toEqual([0, 90]);
    expect(run.seconds(2, HOLD).events('lift')).toHaveLength(1);
  });

  test.each([
    ['before the gate is found', ({ floor }) => Object.assign(floor.gate, { found: false })],
    ['a cell short', ({ state }) => Object.assign(state, { cells: 2 })],
    ['while a boss lives', ({ state }) => addAlien(state, 'bloat', GATE_AT)],
    ['from beside it', (run) => run.place(4, 2)],
  ])('it cannot be lifted %s', (_, spoil) => {
    const run = readyToLift();
    spoil(run);
    expect(run.seconds(2, HOLD).janitor.carrying).toBe(false);
  });

  test.each([
    ['letting go', {}],
    ['moving', { ...HOLD, steer: 'right' }],
  ])('%s starts the lift again', (_, input) => {
    const run = readyToLift().seconds(1, HOLD).ticks(1, input).seconds(1, HOLD);
    expect(run.janitor.liftTicks).toBe(60);
  });
});

describe('carrying', () => {
  test('he cannot shoot, mop or secure, and it goes where he goes', () => {
    const run = readyToLift().seconds(1.5, HOLD).lay(TILE.infected, { x: 8, y: 2 });
    run.seconds(4, { steer: 'right', shoot: true, secure: true });
    expect([run.ledger.shotsFired, run.state.industry]).toEqual([0, 20]);
    expect(run.groundAt(8, 2)).toEqual(Array(4).fill(TILE.infected));
    expect(run.floor.crucible.x).toBe(run.janitor.x);
  });

  test('its energy grows with the route, by 2 s a floor', () => {
    expect([1, 2, 8].map(energySecondsOn)).toEqual([24, 26, 38]);
  });

  test('it warns for five seconds, then runs dry and ends the run', () => {
    const run = readyToLift().seconds(1.5, HOLD).seconds(23.9);
    expect([run.result, run.events('energyLow').length]).toEqual([undefined, 5]);
    expect(run.seconds(0.1).result.ending).toBe('drained');
  });

  test('it does not last a wholly infected route', () => {
    const run = readyToLift().lay(TILE.infected, CRUCIBLE_AT, GATE_AT);
    expect(carried(run).result?.ending).toBe('drained');
  });
});

describe('the gate', () => {
  test('it scores the floor, the energy left, the cleanliness and the pace', () => {
    const run = readyToLift(2);
    const { tiles } = run.floor.terrain;
    const floorTiles = [...tiles.keys()].filter((tile) => isFloor(tiles[tile]));
    for (const tile of floorTiles.slice(-floorTiles.length / 4)) tiles[tile] = TILE.infected;
    expect(carried(run).state.phase).toBe('between');
    // The lift takes 1.5 s, and the carry a little over 17 of the Crucible's 26.
    expect(run.ledger.points).toEqual({
      gate: 2000,
      energy: 8 * 50,
      cleanliness: 750,
      pace: 282 * 20,
    });
  });

  test.each([
    [3, 4],
    [5, 5],
  ])('%i lives become %i', (lives, after) => {
    const run = readyToLift();
    run.state.lives = lives;
    expect(carried(run).state.lives).toBe(after);
    expect(run.floor.payout).toEqual({ lives: after - lives, industry: 0 });
  });

  test('industry, science, drones, the gun and two spare cells cross it', () => {
    const run = readyToLift();
    const kept = { industry: 7, science: 9, upgrades: { flak: 1 } };
    Object.assign(run.state, kept, { cells: 6 });
    Object.assign(run.janitor, {
      gun: 'flak',
      drones: [{ kind: 'pulseDrone', barriers: 0, readyAt: 0 }],
    });
    const score = scoreOf(carried(run).state);
    nextFloor(run.state);
    expect(run.state).toMatchObject({
      ...kept,
      cells: 2,
      lives: 4,
      crew: [{ gun: 'flak', drones: [{ kind: 'pulseDrone' }] }],
      phase: 'countdown',
    });
    expect(run.janitor).toMatchObject({ battery: 100, carrying: false });
    expect([run.floor.number, run.ledger.points, scoreOf(run.state)]).toEqual([2, {}, score]);
  });

  test('on floor 8 it is the vault, and a victory', () => {
    const run = carried(readyToLift(8));
    expect(run.ledger.points).toMatchObject({ gate: 8000, victory: 10_000 + 3 * 2000 });
    expect(run.result).toMatchObject({ ending: 'victory', floor: 8, score: scoreOf(run.state) });
    expect(nextFloor(run.state)).toBe(false);
  });
});

describe('stalling', () => {
  test('it earns nothing, and pace never goes below nothing', () => {
    const run = readyToLift();
    run.ledger.ticks = 400 * 60;
    expect(scoreOf(run.seconds(45).state)).toBe(0);
    expect(carried(run).ledger.points.pace).toBe(0);
  });
});

describe('a hit during the carry', () => {
  test.each([
    [1, 0],
    [2, 2],
    [3, 4],
    [8, 3],
  ])('on floor %i spills %i s of energy, even behind a barrier', (floor, seconds) => {
    const run = readyToLift(floor).seconds(1.5, HOLD);
    run.janitor.drones.push({ kind: 'barrierDrone', barriers: 1, readyAt: 0 });
    const before = run.floor.crucible.energyTicks;
    hitJanitor(run.state, run.janitor);
    hitJanitor(run.state, run.janitor);
    expect(before - run.floor.crucible.energyTicks).toBe(seconds * 60);
  });

  test('ends the run if it spills the last of the energy', () => {
    const run = readyToLift(3).seconds(1.5, HOLD);
    run.floor.crucible.energyTicks = 100;
    hitJanitor(run.state, run.janitor);
    expect(run.ticks(1).result).toMatchObject({ ending: 'drained' });
  });
});
