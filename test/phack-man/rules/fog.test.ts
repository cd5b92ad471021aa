import { describe, expect, test } from 'vitest';
import { distance } from '../../../server/games/kit/geometry.ts';
import { TILE, tilesUnder } from '../../../server/games/phack-man/rules/maze/grid.ts';
import { emit } from '../../../server/games/phack-man/rules/model/events.ts';
import { viewFor } from '../../../server/games/phack-man/rules/systems/fog.ts';
import { addAlien, addNest } from '../../../server/games/phack-man/rules/systems/spawning.ts';
import { GADGETS } from '../../../server/games/phack-man/rules/tables/gadgets.ts';
import { sweep } from '../../support/sweep.ts';
import { recklessCrew, richFloor } from './rampage.ts';
import { emptyFloor, GATE_AT } from './support.ts';

const FAR = { x: 50, y: 50 };

function build(run, kind, at) {
  run.floor.gadgets.push({ id: 9000, kind, ...at, facing: 'right', health: 60, readyAt: 1e6 });
}

describe('what moves', () => {
  test('shows within 8 of him, through walls, and no further', () => {
    const { state } = emptyFloor();
    const near = [
      addAlien(state, 'walker', { x: 40, y: 32 }),
      addAlien(state, 'walker', { x: 38, y: 36 }),
    ];
    addAlien(state, 'walker', { x: 40, y: 32 }).x += 0.1;
    expect(viewFor(state, 0).aliens.map(({ id }) => id)).toEqual(near.map(({ id }) => id));
  });

  test.each([
    ['omniTurret', 1],
    ['spreadMine', 0],
  ])('beside a far %s, shows %i times', (kind, times) => {
    const run = emptyFloor();
    build(run, kind, FAR);
    addAlien(run.state, 'walker', { x: 54, y: 50 });
    addAlien(run.state, 'walker', { x: 55, y: 50 });
    expect(viewFor(run.state, 0).aliens).toHaveLength(times);
  });

  test('a turret’s shot at an unseen alien stops where its sight does', () => {
    const run = emptyFloor();
    build(run, 'fixedTurret', FAR);
    emit(run.state, { kind: 'zap', ...FAR, to: { x: 58.3, y: 50 } });
    expect(viewFor(run.state, 0).events).toMatchObject([{ ...FAR, to: { x: 54, y: 50 } }]);
  });

  test('a beam runs on over explored ground, and ends with it', () => {
    const run = emptyFloor().place(38, 32).ticks(1).place(26, 32).ticks(1);
    emit(run.state, { kind: 'beam', x: 32, y: 32, to: { x: 47, y: 32 } });
    expect(viewFor(run.state, 0).events.at(-1).to).toEqual({ x: 45, y: 32 });
  });

  test('he hears of a gadget lost anywhere, and of nothing else out of sight', () => {
    const { state } = emptyFloor();
    for (const kind of ['spawn', 'gadgetLost', 'kill']) emit(state, { kind, ...FAR });
    expect(viewFor(state, 0).events.map(({ kind }) => kind)).toEqual(['gadgetLost']);
  });
});

describe('the gate', () => {
  test('is a rough bearing once he holds enough cells', () => {
    const run = emptyFloor().ticks(1);
    expect(viewFor(run.state, 0)).toMatchObject({ gateBearing: undefined, route: [] });
    run.state.cells = 3;
    expect(viewFor(run.state, 0)).toMatchObject({ gate: undefined, gateBearing: -Math.PI / 4 });
  });

  test('once found, brings the route, and the approach of each spawner that he knows', () => {
    const run = emptyFloor();
    addNest(run.state, 'spawner', { x: 32, y: 26 }, 'walker');
    addNest(run.state, 'spawner', FAR, 'walker');
    run.ticks(1).place(GATE_AT.x, GATE_AT.y).ticks(1);
    const { gate, route, approaches } = viewFor(run.state, 0);
    expect([gate, route.at(-1)]).toEqual([GATE_AT, GATE_AT]);
    expect(approaches.map((line) => [line[0], line.at(-1)])).toEqual([
      [
        { x: 32, y: 26 },
        { x: 32, y: 2 },
      ],
    ]);
  });
});

/** The same run, with all that he has no right to know taken away or changed. */
function withoutSecrets(original) {
  const state = structuredClone(original);
  const { floor, crew } = state;
  const buildings = floor.gadgets.filter(({ kind }) => GADGETS[kind].category === 'building');
  const inSight = (it) =>
    crew.some((janitor) => distance(it, janitor) <= 8) ||
    buildings.some((b) => distance(it, b) <= 4);
  const explored = (it) => tilesUnder(floor.chart, it).every((tile) => floor.chart.tiles[tile]);

  Object.assign(state, { seed: 0, random: undefined });
  state.events = state.events.filter(
    (event) =>
      !('x' in event) ||
      'to' in event ||
      ['gadgetLost', 'ping'].includes(event.kind) ||
      inSight(event),
  );
  floor.aliens = floor.aliens.filter(
    (alien) =>
      inSight(alien) || (['bloat', 'queen'].includes(alien.kind) && alien.mood !== 'asleep'),
  );
  floor.shots = floor.shots.filter(inSight);
  floor.nodes = floor.nodes.filter(explored);
  floor.nests = floor.nests.filter(explored);
  floor.hazards = floor.hazards
    .filter(explored)
    .map((hazard) => (inSight(hazard) ? hazard : { ...hazard, firesAt: undefined }));
  if (!floor.gate.found) {
    Object.assign(floor, { route: [], gate: { x: 0, y: 0, found: false } });
    floor.terrain.tiles = floor.chart.tiles.map((tile) => tile || TILE.wall);
  }
  return { state, inSight, explored };
}

test.each(sweep(24))('in reckless run %i, no secret makes any difference to the view', (seed) => {
  const crew = 1 + (seed % 4);
  const state = richFloor(seed, 8 - (seed % 7), crew);
  const play = recklessCrew(seed, crew);
  let secretsKept = 0;
  for (let tick = 1; tick <= 1800; tick++) {
    play(state);
    if (tick % 60) continue;
    const seat = (tick / 60) % crew;
    const view = viewFor(state, seat);
    const redacted = withoutSecrets(state);
    const blind = { ...viewFor(redacted.state, seat), gateBearing: view.gateBearing };
    expect(JSON.stringify(view)).toBe(JSON.stringify(blind));
    for (const { to } of view.events.filter((event) => event.to)) {
      expect(redacted.inSight(to) || redacted.explored(to)).toBe(true);
    }
    expect(view.chart.tiles).toContain(TILE.unknown);
    secretsKept += state.floor.aliens.length - view.aliens.length;
  }
  expect(secretsKept).toBeGreaterThan(0);
});
