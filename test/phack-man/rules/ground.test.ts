import { describe, expect, test } from 'vitest';
import { TILE, tileAt, tilesUnder } from '../../../server/games/phack-man/rules/maze/grid.ts';
import { infect } from '../../../server/games/phack-man/rules/systems/ground.ts';
import { emptyFloor, GATE_AT } from './support.ts';

const all = (ground) => Array(4).fill(TILE[ground]);
const slimed = () => emptyFloor().lay(TILE.infected, { x: 34, y: 32 }, { x: 50, y: 32 });
const SECURING = { steer: 'right', secure: true };

describe('mopping', () => {
  test('walking over slime cleans it, free', () => {
    const run = slimed().until(({ crew }) => crew[0].x >= 40, { steer: 'right' });
    expect([run.groundAt(35, 32), run.groundAt(40, 32)]).toEqual([all('normal'), all('normal')]);
    expect(run.groundAt(42, 32)).toEqual(all('infected'));
    expect(run.state.industry).toBe(20);
    expect(run.events('mop')).toHaveLength(8);
  });

  test('it also undoes what aliens had only begun', () => {
    const run = emptyFloor().lay(TILE.darkening, { x: 35, y: 32 });
    const [tile] = tilesUnder(run.floor.terrain, { x: 35, y: 32 });
    run.floor.exposure[tile] = 80;
    expect(run.seconds(1, { steer: 'right' }).groundAt(35, 32)).toEqual(all('normal'));
    expect(run.floor.exposure[tile]).toBe(0);
  });
});

describe('securing', () => {
  test('it cleans and powers the corridor, for 1 industry per 2 tiles', () => {
    const run = slimed().until(({ crew }) => crew[0].x >= 42, SECURING);
    for (let x = 32; x <= 42; x++) expect(run.groundAt(x, 32)).toEqual(all('powered'));
    expect(run.state.industry).toBe(20 - 12 / 2);
    expect(run.events('secure')).toHaveLength(11);
  });

  test('it leaves no gap at a corner, taken early', () => {
    const run = emptyFloor().place(34, 32).seconds(1, { steer: 'down', secure: true });
    expect(run.groundAt(38, 32)).toEqual(all('powered'));
  });

  test('ground that is powered already costs nothing, and nor does standing still', () => {
    const run = emptyFloor().seconds(1, { secure: true });
    run.lay(TILE.powered, { x: 32, y: 32 }, { x: 44, y: 32 }).seconds(1, SECURING);
    expect(run.state.industry).toBe(20);
  });

  test('when the industry runs out he only mops', () => {
    const run = slimed();
    run.state.industry = 1;
    run.seconds(2, SECURING);
    expect([run.groundAt(32, 32), run.groundAt(36, 32)]).toEqual([all('powered'), all('normal')]);
    expect(run.state.industry).toBe(0);
  });

  test('infection takes neither powered ground nor walls', () => {
    const run = emptyFloor().ticks(1, SECURING);
    for (const tile of run.floor.terrain.tiles.keys()) infect(run.state, tile);
    expect([run.groundAt(32, 32), run.groundAt(20, 32)]).toEqual([all('powered'), all('infected')]);
    expect(run.groundAt(35, 35)).toEqual(all('wall'));
  });
});

describe('exploring', () => {
  test('he charts everything within 8, through walls and for good', () => {
    const run = emptyFloor().ticks(1);
    const charted = (x, y) => tileAt(run.floor.chart, x, y);
    expect([charted(24, 32), charted(23, 32)]).toEqual([TILE.normal, TILE.unknown]);
    expect([charted(35, 35), charted(35, 38), charted(38, 38)]).toEqual([
      TILE.wall,
      TILE.normal,
      TILE.unknown,
    ]);
    run.seconds(3, { steer: 'right' });
    expect([charted(24, 32), charted(56, 32)]).toEqual([TILE.normal, TILE.normal]);
  });

  test('the chart follows explored ground, and gives nothing away of the rest', () => {
    const run = emptyFloor().ticks(1);
    const { chart, chartRevision } = run.floor;
    run.lay(TILE.infected, { x: 8, y: 32 }).ticks(5);
    expect([tileAt(chart, 8, 32), run.floor.chartRevision]).toEqual([TILE.unknown, chartRevision]);
    run.lay(TILE.infected, { x: 36, y: 32 });
    expect(tileAt(chart, 36, 32)).toBe(TILE.infected);
    expect(run.floor.chartRevision).toBeGreaterThan(chartRevision);
  });

  test('the gate is found once, as it comes into sight', () => {
    const run = emptyFloor()
      .place(GATE_AT.x - 8, GATE_AT.y)
      .ticks(1);
    expect(run.floor.gate.found).toBe(false);
    expect(run.ticks(10, { steer: 'right' }).floor.gate.found).toBe(true);
    expect(run.seconds(1, { steer: 'right' }).events('gateFound')).toHaveLength(1);
  });
});
