import { describe, expect, test } from 'vitest';
import { Distances } from '../../../server/games/phack-man/rules/maze/distances.ts';
import { allSpots, isSpot, TILE } from '../../../server/games/phack-man/rules/maze/grid.ts';
import { nextFloor } from '../../../server/games/phack-man/rules/systems/phases.ts';
import { FLOORS } from '../../../server/games/phack-man/rules/tables/floors.ts';
import { sweep } from '../../support/sweep.ts';
import { Run } from './support.ts';

const nodesOf = ({ nodes }, kind) => nodes.filter((node) => node.kind === kind);

describe.each(FLOORS.map((plan, index) => [index + 1, plan]))('floor %i', (number, plan) => {
  const runs = sweep(50).map((seed) => new Run({ seed, floor: number }));

  test('has its gate exactly the route from the Crucible, which is beside him', () => {
    for (const { floor, janitor } of runs) {
      const fromCrucible = new Distances(floor.terrain, floor.crucible);
      expect(fromCrucible.to(floor.gate)).toBe(plan.routeTiles);
      expect(floor.route).toHaveLength(plan.routeTiles + 1);
      expect(fromCrucible.to(janitor)).toBe(2);
    }
  });

  test('is powered within 3 of the Crucible and the gate, and nowhere far from them', () => {
    for (const run of runs) {
      const { terrain, crucible, gate } = run.floor;
      const maps = [new Distances(terrain, crucible), new Distances(terrain, gate)];
      const gaps = allSpots(terrain).map((spot) => ({
        gap: Math.min(...maps.map((map) => map.to(spot))),
        isPowered: run.groundAt(spot.x, spot.y).every((ground) => ground === TILE.powered),
      }));
      expect(gaps.filter(({ gap, isPowered }) => (isPowered ? gap > 4 : gap <= 3))).toEqual([]);
    }
  });

  test('has a node on every third tile of rail', () => {
    for (const { floor } of runs) {
      expect(floor.nodes.every((node) => isSpot(floor.terrain, node))).toBe(true);
      const hull = floor.nodes.filter(({ y }) => y === 2).map(({ x }) => x);
      expect(hull.every((x) => x % 3 === 2)).toBe(true);
      const corners = (2 * plan.columns + 1) * (plan.rows + 1);
      expect(nodesOf(floor, 'industry').length).toBeGreaterThan(0.8 * corners);
    }
  });

  test('has three power nodes to spare, well apart', () => {
    for (const { floor } of runs) {
      const power = nodesOf(floor, 'power');
      expect(power).toHaveLength(plan.cellsNeeded + 3);
      for (const node of power) {
        const fromNode = new Distances(floor.terrain, node, 12);
        expect(power.filter((other) => fromNode.to(other) < 12)).toEqual([node]);
      }
    }
  });
});

test('a seed gives the same second floor however the first was played', () => {
  const layoutOf = ({ floor, janitor }) => ({
    tiles: floor.terrain.tiles,
    things: [janitor, floor.gate, ...floor.nodes, ...floor.nests, ...floor.aliens].map(
      ({ kind, x, y }) => ({ kind, x, y }),
    ),
  });
  const played = new Run({ seed: 7 }).seconds(8, { steer: 'left', shoot: true });
  played.state.phase = 'between';
  nextFloor(played.state);
  expect(layoutOf(played)).toEqual(layoutOf(new Run({ seed: 7, floor: 2 })));
  expect(layoutOf(played)).not.toEqual(layoutOf(new Run({ seed: 8, floor: 2 })));
});
