import { describe, expect, it } from 'vitest';
import { distance } from '../../../../server/games/kit/geometry.ts';
import { pick, seedRandom } from '../../../../server/games/kit/random.ts';
import { Distances } from '../../../../server/games/phack-man/rules/maze/distances.ts';
import {
  DIRECTIONS,
  isJunction,
  isSpot,
  nearestSpot,
} from '../../../../server/games/phack-man/rules/maze/grid.ts';
import { bossOf, hurt } from '../../../../server/games/phack-man/rules/systems/alien-state.ts';
import { ALIEN_KINDS, isBoss } from '../../../../server/games/phack-man/rules/tables/aliens.ts';
import { FLOORS } from '../../../../server/games/phack-man/rules/tables/floors.ts';
import { sweep } from '../../../support/sweep.ts';
import { Run } from '../support.ts';
import { lift, spitIn, untouchable } from './support.ts';

const isAcross = (facing) => facing === 'left' || facing === 'right';

function isOnRail(terrain, { x, y, facing }) {
  return (
    Number.isInteger(isAcross(facing) ? y : x) &&
    isSpot(terrain, { x: Math.floor(x), y: Math.floor(y) }) &&
    isSpot(terrain, { x: Math.ceil(x), y: Math.ceil(y) })
  );
}

/** What, if anything, is wrong with one tick's move. */
function faultIn({ terrain, hazards }, before, alien) {
  // Rollers hurry a running horde along.
  const speedLimit = hazards.some(({ kind }) => kind === 'rollers') ? 12 : 10;
  if (!isOnRail(terrain, alien)) return 'left the rails';
  if (distance(before, alien) > (speedLimit + 0.001) / 60) return 'jumped';
  const turned = isAcross(before.facing) !== isAcross(alien.facing);
  if (turned && !isJunction(terrain, nearestSpot(alien))) return 'turned off a junction';
}

/** With the boss awake and wounded, so that it does all that it can. */
function rousedFloor(seed, floor) {
  const run = untouchable(new Run({ seed, floor })).until(({ phase }) => phase === 'playing');
  const boss = bossOf(run.floor);
  if (boss) hurt(run.state, boss, boss.health * 0.6, 'kinetic');
  return run;
}

describe.each(FLOORS.map((plan, index) => [index + 1, plan] as const))(
  'floor %i',
  (number, plan) => {
    it('begins with its nests far from him and off the route, and its aliens at a distance', () => {
      for (const seed of sweep(30)) {
        const { floor } = new Run({ seed, floor: number });
        const fromStart = new Distances(floor.terrain, floor.crucible);
        const count = (kind) => floor.nests.filter((nest) => nest.kind === kind).length;
        expect(['spawner', 'pod', 'thorn'].map(count)).toEqual([
          plan.spawners,
          number >= 3 ? 2 : 0,
          number >= 6 ? 2 : 0,
        ]);
        for (const nest of floor.nests) {
          const others = [...floor.route, ...floor.nests.filter((other) => other !== nest)];
          expect(isSpot(floor.terrain, nest)).toBe(true);
          expect(fromStart.to(nest)).toBeGreaterThanOrEqual(18);
          expect(Math.min(...others.map((other) => distance(nest, other)))).toBeGreaterThanOrEqual(
            4,
          );
        }
        const roamers = floor.aliens.filter(({ kind }) => !isBoss(kind));
        expect(roamers).toHaveLength(2 * plan.spawners);
        expect([...new Set(roamers.map(({ kind }) => kind))]).toEqual(
          ALIEN_KINDS.slice(0, Math.min(number + 1, 6)),
        );
        expect(Math.min(...roamers.map((alien) => fromStart.to(alien)))).toBeGreaterThanOrEqual(20);
        const kind = { 4: 'bloat', 8: 'queen' }[number];
        const { x, y } = floor.gate;
        expect(bossOf(floor)).toEqual(
          kind && expect.objectContaining({ kind, x, y, mood: 'asleep' }),
        );
      }
    });

    it('keeps its aliens on the rails and within their numbers, before the horde and in it', () => {
      for (const seed of sweep(4)) {
        const run = rousedFloor(seed, number);
        const random = seedRandom(seed);
        const { floor } = run;
        const bossAndBrood = { 4: 5, 8: 1 }[number] ?? 0;
        const faults = new Set();
        for (const brood of [2, plan.horde.brood]) {
          if (brood > 2) lift(run);
          let [steer, aliens, spit] = ['right', 0, 0];
          for (let tick = 0; tick < 25 * 60; tick++) {
            if (tick % 40 === 0) steer = pick(random, DIRECTIONS);
            if (tick === 200) hurt(run.state, pick(random, floor.aliens), 100, 'blast');
            const before = floor.aliens.map((alien) => [{ ...alien }, alien]);
            run.ticks(1, { steer });
            for (const [was, alien] of before) faults.add(faultIn(floor, was, alien));
            if (!spitIn(run).every((shot) => isOnRail(floor.terrain, shot)))
              faults.add('spat off the rails');
            aliens = Math.max(aliens, floor.aliens.length);
            spit = Math.max(spit, spitIn(run).length);
          }
          expect(aliens, `seed ${seed}`).toBeGreaterThan((brood - 1) * plan.spawners);
          expect(aliens, `seed ${seed}`).toBeLessThanOrEqual(brood * plan.spawners + bossAndBrood);
          expect(spit, `seed ${seed}`).toBeLessThanOrEqual(brood + 2 + 4);
        }
        expect(faults, `seed ${seed}`).toEqual(new Set([undefined]));
      }
    });
  },
);

it('plays on identically from a stored state, which has none of the cached searches', () => {
  const run = lift(rousedFloor(1, 8)).seconds(12, { steer: 'up' });
  const resumed = Object.assign(new Run(), { state: JSON.parse(JSON.stringify(run.state)) });
  for (const steer of DIRECTIONS) for (const copy of [run, resumed]) copy.seconds(2, { steer });
  expect(resumed.state).toEqual(run.state);
});
