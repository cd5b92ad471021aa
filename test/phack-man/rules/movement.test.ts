import { describe, expect, test } from 'vitest';
import { chance, integer, pick, seedRandom } from '../../../server/games/kit/random.ts';
import {
  DIRECTIONS,
  isFloor,
  isSpot,
  nearestSpot,
  TILE,
} from '../../../server/games/phack-man/rules/maze/grid.ts';
import { move } from '../../../server/games/phack-man/rules/systems/janitor-movement.ts';
import { STEPS_PER_TILE } from '../../../server/games/phack-man/rules/tables/tuning.ts';
import { sweep } from '../../support/sweep.ts';
import { emptyFloor, Run } from './support.ts';

const LAG_TICKS = 12;
const [RIGHT, DOWN, LEFT, UP] = DIRECTIONS.map((steer) => ({ steer }));

describe('walking', () => {
  test.each([
    ['infected', false, 4.2],
    ['normal', false, 6],
    ['darkening', false, 6],
    ['powered', false, 7.2],
    ['infected', true, 2.1],
    ['normal', true, 3],
    ['powered', true, 3.6],
  ])('on %s floor, carrying %s, he covers %d tiles a second', (ground, carrying, tiles) => {
    const run = emptyFloor().lay(TILE[ground], { x: 32, y: 32 }, { x: 44, y: 32 });
    run.janitor.carrying = carrying;
    run.floor.crucible.energyTicks = 1000;
    expect(run.seconds(1, RIGHT).janitor.x).toBeCloseTo(32 + tiles, 9);
  });

  test('he stops when no direction is held, and reverses at once', () => {
    const run = emptyFloor().ticks(20, RIGHT).ticks(20);
    expect(run.janitor.x).toBe(34);
    expect(run.ticks(1, LEFT).janitor).toMatchObject({ x: 33.9, facing: 'left' });
  });

  test('a blocked direction keeps him going until that turn opens', () => {
    const { janitor } = emptyFloor().place(34, 32).seconds(1, DOWN);
    expect(janitor).toMatchObject({ x: 38, facing: 'down' });
    expect(janitor.y).toBeGreaterThan(34);
  });

  test('a blocked direction keeps him going until a wall stops him', () => {
    expect(emptyFloor().place(40, 2).seconds(5, UP).janitor).toMatchObject({ x: 62, y: 2 });
  });
});

describe('turning', () => {
  test.each([
    [37.4, 'right'],
    [37.5, 'down'],
    [38.75, 'down'],
    [38.8, 'right'],
  ])('asked at %d to take the turn at 38, he goes %s', (x, facing) => {
    const { janitor } = emptyFloor().place(x, 32).ticks(1, DOWN);
    expect(janitor.facing).toBe(facing);
    if (facing === 'down') expect(janitor).toMatchObject({ x: 38, y: 32.1 });
  });

  test.each([
    ['left', 38.5, 37.25, 'up'],
    ['down', 37.5, 38.75, 'left'],
    ['up', 38.5, 37.25, 'right'],
  ])('the same window holds going %s', (facing, early, late, steer) => {
    for (const along of [early, late]) {
      const [x, y] = facing === 'left' ? [along, 38] : [38, along];
      expect(emptyFloor().place(x, y, facing).ticks(1, { steer }).janitor.facing).toBe(steer);
    }
  });

  test('a tapped turn is remembered for 0.3 s, and no longer', () => {
    const tappedAt = (x) => emptyFloor().place(x, 32).ticks(1, DOWN).ticks(30, RIGHT).janitor;
    expect(tappedAt(35.7)).toMatchObject({ x: 38, facing: 'down' });
    expect(tappedAt(35.6)).toMatchObject({ y: 32, facing: 'right' });
  });

  test('the key that he was holding does not undo a turn tapped on the junction', () => {
    const { janitor } = emptyFloor().place(38, 32).ticks(2, DOWN).ticks(30, RIGHT);
    expect(janitor).toMatchObject({ x: 38, y: 35.2 });
  });

  test('reversing forgets a tapped turn', () => {
    const { janitor } = emptyFloor().place(33, 32).ticks(1, DOWN).ticks(20, LEFT);
    expect(janitor).toMatchObject({ y: 32, facing: 'left' });
  });
});

describe('in a real maze, steered at random', () => {
  /** Patchy slime, no aliens, and keys that are held for at least `leastTicks`. */
  function wander(seed, leastTicks, onInput) {
    const random = seedRandom(seed);
    const run = new Run({ seed }).seconds(3);
    Object.assign(run.floor, { aliens: [], nests: [] });
    run.state.industry = 1000;
    const { terrain, chart } = run.floor;
    terrain.tiles.forEach((ground, tile) => {
      if (isFloor(ground) && chance(random, 0.3)) terrain.tiles[tile] = TILE.infected;
      if (chart.tiles[tile] !== TILE.unknown) chart.tiles[tile] = terrain.tiles[tile];
    });
    for (let press = 0; press < 100; press++) {
      const input = { steer: pick(random, DIRECTIONS), secure: chance(random, 0.3) };
      for (let ticks = integer(random, leastTicks, 40); ticks > 0; ticks--) onInput(run, input);
    }
  }

  test.each(sweep(20))('he stays on a rail, a whole number of steps along it (seed %i)', (seed) => {
    const isExact = (tiles) => Math.round(tiles * STEPS_PER_TILE) / STEPS_PER_TILE === tiles;
    const strays = [];
    wander(seed, 1, (run, input) => {
      const { x, y } = run.ticks(1, input).janitor;
      const ends = [Math.floor, Math.ceil].map((round) => ({ x: round(x), y: round(y) }));
      const spot = nearestSpot({ x, y });
      const isOnRail =
        (x === spot.x || y === spot.y) && ends.every((end) => isSpot(run.floor.terrain, end));
      if (!isOnRail || !isExact(x) || !isExact(y)) strays.push({ x, y });
    });
    expect(strays).toEqual([]);
  });

  test.each(sweep(40))('a chart 200 ms old predicts his mopping and securing (seed %i)', (seed) => {
    const charts = [];
    const misses = [];
    const turnedAt = [];
    wander(seed, LAG_TICKS + 1, (run, input) => {
      charts.push({ ...run.floor.chart, tiles: [...run.floor.chart.tiles] });
      if (charts.length > LAG_TICKS + 1) charts.shift();
      const predicted = move(run.janitor, input, charts[0], run.floor.hazards);
      if (predicted.facing !== run.janitor.facing) turnedAt.push(run.state.tick);
      // Turning twice within the lag can put a tile that he has only just cleaned ahead of him.
      const hasDoubledBack = run.state.tick - turnedAt.at(-2) <= LAG_TICKS;
      const { x, y } = run.ticks(1, input).janitor;
      if (!hasDoubledBack && (predicted.x !== x || predicted.y !== y)) misses.push(run.state.tick);
    });
    expect(misses).toEqual([]);
  });
});
