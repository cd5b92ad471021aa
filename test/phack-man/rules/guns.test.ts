import { describe, expect, test } from 'vitest';
import { nextId } from '../../../server/games/phack-man/rules/model/state.ts';
import { addAlien, addNest } from '../../../server/games/phack-man/rules/systems/spawning.ts';
import { emptyFloor } from './support.ts';

const FIRE = { shoot: true };
const HEALTH = 1000;

function armed(gun = 'stock') {
  const run = emptyFloor();
  run.janitor.gun = gun;
  return run;
}

/** Stands still, and takes a lot of killing. */
function dummy(run, x, y, colour = 'green') {
  const alien = addAlien(run.state, 'insatiable', { x, y }, { colour });
  return Object.assign(alien, { health: HEALTH, restingUntil: Infinity });
}

function damageOfOneShot(run, ...targets) {
  run.ticks(1, FIRE).seconds(1);
  return targets.map(({ health }) => HEALTH - health);
}

describe('the battery', () => {
  test.each([
    ['idle', 40, {}],
    ['firing', 15.4, FIRE],
  ])('%s, it lasts %d s', (_, seconds, input) => {
    const run = armed().until(({ crew }) => crew[0].battery === 0, input);
    expect(run.state.tick / 60).toBeCloseTo(seconds, 1);
    expect(run.seconds(1).events('batteryFlat')).toHaveLength(1);
  });

  test('flat, it fires nothing', () => {
    const run = armed();
    run.janitor.battery = 0;
    expect(run.seconds(1, FIRE).events('shot')).toEqual([]);
  });
});

describe('every gun', () => {
  test.each([
    ['stock', 8],
    ['rapid', 12],
    ['arc', 8],
    ['flak', 3],
  ])('%s fires %i shots a second, even on the move', (gun, rate) => {
    expect(armed(gun).seconds(3, { ...FIRE, steer: 'right' }).ledger.shotsFired).toBe(3 * rate);
  });

  test.each([
    ['stock', 24],
    ['rapid', 32],
    ['flak', 16],
  ])('%s bullets fly %i tiles a second', (gun, speed) => {
    const [bullet] = armed(gun).ticks(1, FIRE).ticks(14).floor.shots;
    expect(bullet.x).toBeCloseTo(32 + speed / 4);
  });

  test.each(['stock', 'rapid', 'arc'])('%s reaches 12 ahead, and nothing behind', (gun) => {
    const hurts = (x) => {
      const run = armed(gun);
      return damageOfOneShot(run, dummy(run, x, 32))[0] > 0;
    };
    expect([44, 46, 29].map(hurts)).toEqual([true, false, false]);
  });

  test.each(['stock', 'rapid', 'arc', 'flak'])('%s destroys spit', (gun) => {
    const run = armed(gun);
    const spit = {
      id: nextId(run.state),
      kind: 'spit',
      x: 40,
      y: 32,
      facing: 'left',
      tilesLeft: 12,
    };
    run.floor.shots.push(spit);
    expect(run.ticks(1, FIRE).seconds(0.5).floor.shots).toEqual([]);
    expect(run.seconds(1).state.lives).toBe(3);
  });

  test.each([
    ['stock', 5, 5],
    ['arc', 6, 2],
    ['flak', 7, 21],
  ])('%s does %d to amber and %d to red', (gun, ...damages) => {
    const damageTo = (colour) => {
      const run = armed(gun);
      return damageOfOneShot(run, dummy(run, 40, 32, colour))[0];
    };
    expect(['amber', 'red'].map(damageTo)).toEqual(damages);
  });
});

test('a bullet stops in the first alien that it meets', () => {
  const run = armed();
  expect(damageOfOneShot(run, dummy(run, 38, 32), dummy(run, 37, 32))).toEqual([0, 5]);
});

test('a bullet stops at a wall', () => {
  const run = armed().place(60, 32).ticks(1, FIRE).ticks(6);
  expect(run.floor.shots).toHaveLength(1);
  expect(run.ticks(1).floor.shots).toEqual([]);
});

test('a bullet hurts a nest, and passes over a stump', () => {
  const run = armed();
  addNest(run.state, 'spawner', { x: 35, y: 32 }, 'walker').health = 0;
  const pod = Object.assign(addNest(run.state, 'pod', { x: 41, y: 32 }), { health: HEALTH });
  expect(damageOfOneShot(run, pod)).toEqual([5]);
});

test('Arc pierces the whole queue in the same instant', () => {
  const run = armed('arc');
  const queue = [35, 39, 43].map((x) => dummy(run, x, 32));
  run.ticks(1, FIRE);
  expect(queue.map(({ health }) => HEALTH - health)).toEqual([4, 4, 4]);
  expect(run.events('arc')).toMatchObject([{ x: 32, to: { x: 44, y: 32 } }]);
});

test('Flak splashes all within 2 of what it hits, round a corner too', () => {
  const run = armed('flak');
  const crowd = [dummy(run, 38, 32), dummy(run, 40, 32), dummy(run, 38, 34), dummy(run, 41, 32)];
  expect(damageOfOneShot(run, ...crowd)).toEqual([14, 14, 14, 0]);
});
