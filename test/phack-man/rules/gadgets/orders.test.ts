import { describe, expect, test } from 'vitest';
import { allSpots, TILE } from '../../../../server/games/phack-man/rules/maze/grid.ts';
import { refundBuildings } from '../../../../server/games/phack-man/rules/systems/crucible.ts';
import { applyOrder } from '../../../../server/games/phack-man/rules/systems/orders.ts';
import {
  buildContextOf,
  checkOrder,
  orderAt,
} from '../../../../server/games/phack-man/rules/systems/placement.ts';
import { reachOf } from '../../../../server/games/phack-man/rules/systems/targeting.ts';
import { GADGET_KINDS } from '../../../../server/games/phack-man/rules/tables/gadgets.ts';
import { attempt, build, nest, placing, range } from './range.ts';

const repair = (x, y) => ({ kind: 'repair', at: { x, y } });
const sell = (x, y) => ({ kind: 'sell', at: { x, y } });

test('using a gadget stops time, placing is instant, and time waits to be resumed', () => {
  const run = range().order({ kind: 'select', gadget: 'laser' }).order({ kind: 'use' });
  const { tick } = run.state;
  run.order(placing('laser', 35, 32, 'left')).seconds(1);
  expect(run.state).toMatchObject({
    phase: 'building',
    tick,
    industry: 475,
    crew: [{ activeGadget: 'laser' }],
  });
  expect(run.floor.gadgets).toMatchObject([{ kind: 'laser', x: 35, y: 32, facing: 'left' }]);
  expect(run.ledger.gadgetsPlaced).toBe(1);
  expect(run.order({ kind: 'resume' }).state.phase).toBe('playing');
  for (const kind of ['select', 'stopTime', 'placed', 'resumeTime']) {
    expect(run.events(kind), kind).toHaveLength(1);
  }
});

test('nothing is placed while time runs', () => {
  const { state } = range();
  expect(applyOrder(state, state.crew[0], placing('laser', 35, 32))).toBe(
    'Use a gadget first, to stop time.',
  );
  expect([state.industry, state.floor.gadgets]).toEqual([500, []]);
});

test('one repair mends every building in range, at 1 industry for 20 health', () => {
  const run = range();
  const turrets = [35, 29, 28].map((x) => build(run, 'fixedTurret', x, 32));
  for (const turret of turrets) turret.health = 35;
  run.place(35, 32);
  const order = orderAt(buildContextOf(run.state, run.janitor), placing('laser', 35, 32));
  expect(attempt(run, order)).toBeUndefined();
  expect(turrets.map(({ health }) => health)).toEqual([60, 60, 35]);
  expect(run.state.industry).toBe(470 - 3);
  expect(run.events('repaired')).toHaveLength(2);
});

test('a building sells for half its price, rounded down', () => {
  const run = range();
  build(run, 'laser', 35, 32);
  expect(attempt(run, sell(35, 32))).toBeUndefined();
  expect([run.state.industry, run.floor.gadgets, run.events('sold').length]).toEqual([487, [], 1]);
});

test('the gate refunds half of the buildings, once, and nothing for consumables', () => {
  const run = range();
  build(run, 'laser', 35, 32);
  build(run, 'fixedTurret', 29, 32);
  build(run, 'electricField', 32, 35);
  expect([refundBuildings(run.state), refundBuildings(run.state)]).toEqual([17, 0]);
  expect(run.state.industry).toBe(500 - 43 + 17);
});

test('consumables can be placed during the carry', () => {
  const run = range();
  run.janitor.carrying = true;
  expect(attempt(run, placing('spreadMine', 30, 32))).toBeUndefined();
});

describe('a refusal costs nothing', () => {
  const asItIs = () => {};
  const carrying = (run) => (run.janitor.carrying = true);
  const broke = (run) => (run.state.industry = 0);
  const slimed = (run) => run.lay(TILE.infected, { x: 29, y: 32 });
  const mended = (run) => (run.floor.gadgets[0].health = 60);
  const walkedOff = (run) => run.place(28, 32);
  const withPod = (run) => nest(run, 29, 32, 'pod');

  test.each([
    ['That is too far from you.', placing('spreadMine', 39, 32), asItIs],
    ['That is too far from you.', sell(35, 32), walkedOff],
    ['That is too far from you.', repair(35, 32), walkedOff],
    ['Gadgets go in the middle of a corridor.', placing('spreadMine', 29, 33), asItIs],
    ['Gadgets go in the middle of a corridor.', placing('spreadMine', 29.5, 32), asItIs],
    ['It needs a wall to hang on.', placing('omniTurret', 32, 32), asItIs],
    ['Aim it along the corridor.', placing('laser', 29, 32, 'up'), asItIs],
    ['It has to clamp onto a spawner.', placing('inhibitor', 29, 32), withPod],
    ['Your Omni Turret is already there.', placing('spreadMine', 35, 32), asItIs],
    ['You can have only 1 Remote Bomb out at once.', placing('remoteBomb', 29, 32), asItIs],
    ['That spot is infected. Walk over it to mop it.', placing('laser', 29, 32), slimed],
    ['That spot is infected. Walk over it to mop it.', placing('spreadMine', 30, 32), slimed],
    ['That costs 25 industry, and you have 0.', placing('laser', 29, 32), broke],
    ['That costs 1 industry, and you have 0.', repair(35, 32), broke],
    ['That needs no repair.', repair(35, 32), mended],
    ['There is no building there to repair.', repair(29, 32), asItIs],
    ['There is no building there to sell.', sell(32, 35), asItIs],
    ['You cannot build while you carry the Crucible.', placing('laser', 29, 32), carrying],
    ['You cannot repair while you carry the Crucible.', repair(35, 32), carrying],
    ['You cannot sell while you carry the Crucible.', sell(35, 32), carrying],
  ])('%s (%#)', (reason, order, arrange) => {
    const run = range();
    build(run, 'omniTurret', 35, 32).health = 59;
    build(run, 'remoteBomb', 32, 35);
    arrange(run);
    const before = structuredClone([run.state.industry, run.floor]);
    expect(attempt(run, order)).toBe(reason);
    expect([run.state.industry, run.floor]).toEqual(before);
    expect(run.events('refused')).toHaveLength(1);
  });
});

test('the cursor shows the reach of each shape', () => {
  const { state } = range();
  const site = buildContextOf(state, state.crew[0]);
  const reach = (gadget, x, facing = 'left') => reachOf(site, placing(gadget, x, 32, facing));
  expect(reach('fixedTurret', 35).map(({ x }) => x)).toEqual([
    26, 27, 28, 29, 30, 31, 32, 33, 34, 35,
  ]);
  expect(reach('spreadMine', 32)).toHaveLength(1 + 4 * 3);
  expect(reach('omniTurret', 35)).toContainEqual({ x: 32, y: 36 });
  expect(reach('remoteBomb', 35)).toEqual([{ x: 35, y: 32 }]);
});

test('no verdict and no reach depends on what is unexplored', () => {
  const [plain, secret] = [range(), range()];
  nest(secret, 47, 32);
  const { chart, terrain } = secret.floor;
  terrain.tiles = terrain.tiles.map((tile, index) =>
    chart.tiles[index] === TILE.unknown ? TILE.wall : tile,
  );
  const answers = ({ state }) =>
    allSpots(plain.floor.terrain)
      .filter(({ y }) => y === 32)
      .flatMap(({ x, y }) => GADGET_KINDS.map((gadget) => placing(gadget, x, y)))
      .map((order) => [
        checkOrder(buildContextOf(state, state.crew[0]), order),
        reachOf(buildContextOf(state, state.crew[0]), order),
      ]);
  expect(answers(secret)).toEqual(answers(plain));
});

test('a consumable costs four times as much during the carry', () => {
  const run = range();
  run.janitor.carrying = true;
  build(run, 'spreadMine', 35, 32);
  expect(run.state.industry).toBe(500 - 16);
  run.state.industry = 15;
  const { price, refusal } = checkOrder(
    buildContextOf(run.state, run.janitor),
    placing('spreadMine', 29, 32),
  );
  expect([price, refusal]).toEqual([16, expect.stringContaining('industry')]);
});
