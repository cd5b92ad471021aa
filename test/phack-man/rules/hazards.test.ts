import { describe, expect, test } from 'vitest';
import { ticksIn } from '../../../server/arena/protocol/arena-game.ts';
import { phackMan } from '../../../server/games/phack-man/rules/game.ts';
import { TILE } from '../../../server/games/phack-man/rules/maze/grid.ts';
import { IDLE } from '../../../server/games/phack-man/rules/model/input.ts';
import { viewFor } from '../../../server/games/phack-man/rules/systems/fog.ts';
import { addHazard } from '../../../server/games/phack-man/rules/systems/hazard-setup.ts';
import { stageOf } from '../../../server/games/phack-man/rules/systems/hazard-state.ts';
import { move } from '../../../server/games/phack-man/rules/systems/janitor-movement.ts';
import { HAZARD_KINDS, trapOf } from '../../../server/games/phack-man/rules/tables/decks.ts';
import { lift, loose, timesOf, untouchable } from './aliens/support.ts';
import { emptyFloor } from './support.ts';

/** Between the crossroads where he begins and the next, so the plate runs from 33 to 37. */
const PLATE = { x: 35, y: 32 };
const TRAPS = HAZARD_KINDS.filter(trapOf);

function floorWith(kind, { facing = 'right', crew = 1 } = {}) {
  const run = emptyFloor({ crew }).place(29, 32);
  return { run, hazard: addHazard(run.state, { kind, ...PLATE, facing }) };
}

const sitting = (run, kind, x, y = 32) => loose(run, kind, x, y, { restingUntil: ticksIn(3600) });
const untilStage = (run, hazard, stage) => run.until((state) => stageOf(state, hazard) === stage);

describe('rollers', () => {
  test.each([
    ['right', 1.5],
    ['left', 0.75],
  ])('that run %s multiply his speed to the right by %f', (facing, factor) => {
    const { run } = floorWith('rollers', { facing });
    run.place(33, 32).seconds(0.4, { steer: 'right' });
    expect(run.janitor.x).toBeCloseTo(33 + 0.4 * 6 * factor);
    expect(run.events('rollers')).toHaveLength(2);
  });

  test('all but stop a chaser that is led up them', () => {
    const { run } = floorWith('rollers');
    const chaser = loose(run, 'insatiable', 37, 32);
    run.seconds(2);
    expect(chaser.x).toBeCloseTo(37 - 2 * 4 * 0.3);
  });

  test('leave him be while he stands still, and never hurt', () => {
    const { run } = floorWith('rollers');
    run.place(35, 32).seconds(10);
    expect([run.janitor.x, run.ledger.livesLost, run.events('rollers')]).toEqual([35, 0, []]);
  });

  test.each(['right', 'left'])('that run %s are predicted exactly from an old view', (facing) => {
    const { run } = floorWith('rollers', { facing });
    run.place(38, 32).ticks(1).place(29, 32);
    let { me, chart, hazards } = structuredClone(viewFor(run.ticks(1).state, 0));
    for (const steer of [...Array(75).fill('right'), ...Array(75).fill('left')]) {
      me = move(me, { steer }, chart, hazards);
      expect(run.ticks(1, { steer }).janitor.x).toBe(me.x);
    }
  });
});

describe('a coolant valve', () => {
  test('freezes what follows him over it, which then thaws', () => {
    const { run } = floorWith('coolant');
    const chaser = loose(run.place(32, 32), 'insatiable', 29, 32);
    run.seconds(2.5, { steer: 'right' });
    expect(chaser.x).toBeLessThan(35);
    expect(run.events('batteryFlat')).toEqual([]);
    expect(run.seconds(2.5).floor.aliens[0].x).toBeGreaterThan(37);
  });

  test('drains the battery of a janitor who lingers, and takes no life', () => {
    const { run } = floorWith('coolant');
    run.place(35, 32).seconds(3);
    expect(emptyFloor().seconds(3).janitor.battery - run.janitor.battery).toBeCloseTo(40);
    expect(run.ledger.livesLost).toBe(0);
  });

  test('is not opened by aliens', () => {
    const { run } = floorWith('coolant');
    sitting(run, 'walker', 35);
    expect(run.seconds(3).events('trapWarns')).toEqual([]);
  });
});

describe('a furnace vent', () => {
  test('flares over and over, and burns only what is on it', () => {
    const { run } = floorWith('furnace');
    const [on, beside] = [sitting(run, 'insatiable', 37), sitting(run, 'insatiable', 38)];
    run.seconds(14);
    expect(timesOf(run, 'furnace')).toEqual([1.4, 7.2, 13]);
    expect([on.health, beside.health]).toEqual([0, 40]);
  });

  test('stays cold while nobody can see it', () => {
    const { run } = floorWith('furnace');
    expect(run.place(20, 32).seconds(10).events('furnace')).toEqual([]);
  });
});

describe('a puffball bed', () => {
  test.each(['stock', 'arc'])('bursts through walls when the %s gun fires at it', (gun) => {
    const { run } = floorWith('puffball');
    run.janitor.gun = gun;
    const [near, far] = [sitting(run, 'insatiable', 38, 34), sitting(run, 'insatiable', 38, 36)];
    run.ticks(1, { shoot: true }).seconds(2);
    expect([near.health, far.health, run.ledger.livesLost]).toEqual([0, 40, 0]);
  });

  test('ignores his feet and shots the other way, but not an alien', () => {
    const { run } = floorWith('puffball');
    run.seconds(2, { steer: 'right' }).seconds(1, { shoot: true });
    expect(run.events('trapWarns')).toEqual([]);
    sitting(run, 'walker', 35);
    expect(run.seconds(2).floor.aliens).toEqual([]);
  });
});

describe('a trapdoor', () => {
  test('holds two bodies, and swallows three but for a boss', () => {
    const { run } = floorWith('trapdoor');
    const queen = sitting(run, 'queen', 34);
    sitting(run, 'insatiable', 35);
    expect(run.seconds(3).events('trapWarns')).toEqual([]);
    sitting(run, 'insatiable', 36);
    expect(untouchable(run).seconds(3).floor.aliens).toEqual([queen]);
    expect(queen.health).toBe(1500);
  });

  test('opens behind the Crucible, even when slime slows the carrier', () => {
    const { run } = floorWith('trapdoor');
    lift(run.lay(TILE.infected, { x: 29, y: 32 }, { x: 44, y: 32 }).place(32, 32));
    run.seconds(4, { steer: 'right' });
    expect([run.events('trapdoor').length, run.ledger.livesLost]).toEqual([1, 0]);
  });
});

describe.each(TRAPS)('the %s', (kind) => {
  /** He stands in the middle, and it has just been set off. */
  function sprung(options) {
    const { run, hazard } = floorWith(kind, options);
    run.place(PLATE.x, PLATE.y);
    if (kind === 'trapdoor') lift(run);
    return { run: run.ticks(1, { shoot: true }), hazard };
  }
  const isHarmed = (run) => run.ledger.livesLost > 0 || run.janitor.battery < 70;

  test('warns for long enough to walk clear', () => {
    const { run } = sprung();
    expect(run.events('trapWarns')).toHaveLength(1);
    expect(viewFor(run.state, 0).hazards).toMatchObject([{ kind, stage: 'warning' }]);
    run.seconds(0.5).seconds(1.5, { steer: 'left' }).seconds(2);
    expect([run.events(kind).length, isHarmed(run)]).toEqual([1, false]);
  });

  test('harms him if he stays, for one life at most', () => {
    const { run, hazard } = sprung();
    expect(isHarmed(untilStage(run, hazard, 'spent'))).toBe(true);
    expect(run.ledger.livesLost).toBeLessThan(2);
  });

  test('spares him once secured, and still catches aliens', () => {
    const { run, hazard } = sprung();
    untilStage(run.lay(TILE.powered, PLATE), hazard, 'active');
    const alien = loose(run, 'speedy', 37, 32, { restingUntil: run.state.tick + 25 });
    run.ticks(30);
    expect(alien.health === 0 || alien.restingUntil > run.state.tick).toBe(true);
    run.floor.aliens = [];
    expect(isHarmed(untilStage(run, hazard, 'spent'))).toBe(false);
  });

  test('looks ready from out of sight', () => {
    const { run } = sprung();
    expect(viewFor(run.place(20, 32).state, 0).hazards).toMatchObject([{ stage: 'ready' }]);
  });
});

test('in a crew anyone sets a trap off, and it catches only those in reach', () => {
  const { run } = floorWith('coolant', { crew: 3 });
  const [clear, tripper, follower] = run.state.crew;
  Object.assign(tripper, { x: 33, y: 32, facing: 'right' });
  Object.assign(follower, { x: 36, y: 32 });
  for (let tick = 0; tick < ticksIn(3); tick++) {
    phackMan.step(run.state, [{ seat: 1, input: { ...IDLE, steer: 'right' } }]);
  }
  expect(tripper.battery).toBe(clear.battery);
  expect(clear.battery - follower.battery).toBeCloseTo(40);
});

test('a hazard is not told of until its ground is explored', () => {
  const { run } = floorWith('furnace');
  expect(viewFor(run.place(20, 32).ticks(1).state, 0).hazards).toEqual([]);
  expect(viewFor(run.place(29, 32).ticks(1).state, 0).hazards).toMatchObject([PLATE]);
});
