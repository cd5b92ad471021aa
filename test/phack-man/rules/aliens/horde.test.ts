import { describe, expect, it } from 'vitest';
import { distance } from '../../../../server/games/kit/geometry.ts';
import { phackMan } from '../../../../server/games/phack-man/rules/game.ts';
import { gridDistance, TILE } from '../../../../server/games/phack-man/rules/maze/grid.ts';
import { kill } from '../../../../server/games/phack-man/rules/systems/alien-state.ts';
import { hordeOf } from '../../../../server/games/phack-man/rules/systems/horde.ts';
import { emptyFloor, GATE_AT, MIDDLE } from '../support.ts';
import { lift, loose, nest, untouchable } from './support.ts';

/** A minute's carry in the middle, far from a spawner whose brood dies as it hatches. */
function hatchings(run = emptyFloor()) {
  nest(lift(untouchable(run)), 'spawner', 11, 56, 'curious');
  for (let seconds = 0; seconds < 60; seconds++) {
    for (const alien of run.seconds(1).floor.aliens) kill(run.state, alien);
  }
  return { vents: run.events('vent'), atSpawner: run.events('spawn') };
}

describe('the horde’s vents', () => {
  it('let most of a brood out in the carrier’s sight and wake, but never on top of him', () => {
    const { vents, atSpawner } = hatchings();
    expect(vents.length).toBeGreaterThan(2 * atSpawner.length);
    expect(atSpawner.length).toBeGreaterThan(0);
    for (const vent of vents) {
      expect(distance(vent, MIDDLE)).toBeLessThanOrEqual(8);
      expect(gridDistance(vent, MIDDLE)).toBeGreaterThanOrEqual(6);
      expect(gridDistance(vent, GATE_AT)).toBeGreaterThan(gridDistance(MIDDLE, GATE_AT));
    }
  });

  it('are sealed by powered floor, which sends the brood the long way', () => {
    const run = emptyFloor();
    const { tiles } = run.floor.terrain;
    for (const [index, tile] of tiles.entries())
      if (tile === TILE.normal) tiles[index] = TILE.powered;
    const { vents, atSpawner } = hatchings(run);
    expect(vents).toEqual([]);
    expect(atSpawner.length).toBeGreaterThan(30);
  });
});

describe('the horde', () => {
  it('runs while it lags, and slows to the floor’s pace at the carrier’s heels', () => {
    const run = lift(untouchable(emptyFloor())).seconds(2);
    const walker = loose(run, 'walker', 2, 32);
    function speedAt(x) {
      run.until(() => walker.x >= x);
      const before = walker.x;
      run.ticks(1);
      return (walker.x - before) * 60;
    }
    expect([speedAt(5), speedAt(29)]).toEqual([expect.closeTo(8), expect.closeTo(4)]);
  });

  it('grows with the crew', () => {
    const [solo, pair, four] = [1, 2, 4].map((crew) => hordeOf(phackMan.start({ crew }, 1)));
    expect([pair.brood > solo.brood, four.brood > pair.brood]).toEqual([true, true]);
    expect(four.everySeconds).toBeLessThan(pair.everySeconds);
    expect(pair.everySeconds).toBeLessThan(solo.everySeconds);
  });
});
