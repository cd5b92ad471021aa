import { distance } from '../../../server/games/kit/geometry.ts';
import { chance, integer, pick, seedRandom } from '../../../server/games/kit/random.ts';
import { phackMan } from '../../../server/games/phack-man/rules/game.ts';
import { Distances } from '../../../server/games/phack-man/rules/maze/distances.ts';
import {
  allSpots,
  DIRECTIONS,
  nearestSpot,
} from '../../../server/games/phack-man/rules/maze/grid.ts';
import { IDLE } from '../../../server/games/phack-man/rules/model/input.ts';
import { lift } from '../../../server/games/phack-man/rules/systems/crucible.ts';
import { explore } from '../../../server/games/phack-man/rules/systems/fog.ts';
import { GADGET_KINDS } from '../../../server/games/phack-man/rules/tables/gadgets.ts';
import { UPGRADES } from '../../../server/games/phack-man/rules/tables/upgrades.ts';

export function step(state, input) {
  phackMan.step(state, [{ seat: 0, input: { ...IDLE, ...input } }]);
}

/** A floor already under way, with lives and industry enough for anything. */
export function richFloor(seed, floor) {
  const state = phackMan.start({ floor }, seed);
  Object.assign(state, { phase: 'playing', countdownTicks: 0, industry: 5000 });
  state.lives = 1000;
  return state;
}

/** Gives the inputs of someone who runs, shoots, secures and builds at random. */
export function reckless(seed) {
  const random = seedRandom(seed);
  let held = {};
  return ({ phase, crew: [janitor] }) => {
    if (phase === 'building') {
      const { x, y } = nearestSpot(janitor);
      const at = { x: x + integer(random, -2, 2), y };
      const placing = { gadget: pick(random, GADGET_KINDS), at, facing: pick(random, DIRECTIONS) };
      return { order: chance(random, 0.3) ? { kind: 'resume' } : { kind: 'place', ...placing } };
    }
    if (chance(random, 0.04)) {
      const [shoot, secure] = [chance(random, 0.5), chance(random, 0.2)];
      held = { steer: pick(random, DIRECTIONS), shoot, secure };
    }
    return { ...held, order: chance(random, 0.02) ? { kind: 'use' } : undefined };
  };
}

/** Floor 8, wholly explored, with every upgrade, all that can be built along the route, and the Crucible lifted. */
export function lastHorde(seed) {
  const state = richFloor(seed, 8);
  const { floor } = state;
  const [janitor] = state.crew;
  const home = { x: janitor.x, y: janitor.y };
  for (const [id, { levels }] of Object.entries(UPGRADES)) state.upgrades[id] = levels;
  for (const spot of allSpots(floor.terrain)) {
    Object.assign(janitor, spot);
    explore(state);
  }
  state.phase = 'building';
  floor.route.forEach((at, index) => {
    Object.assign(janitor, at);
    const gadget = GADGET_KINDS[index % GADGET_KINDS.length];
    step(state, { order: { kind: 'place', gadget, at, facing: DIRECTIONS[index % 3] } });
    state.phase = 'building';
  });
  Object.assign(janitor, home);
  Object.assign(state, { phase: 'playing', events: [] });
  floor.aliens = floor.aliens.filter(({ kind }) => kind !== 'queen');
  lift(state, state.crew[0]);
  return state;
}

/** Gives the inputs that take him to the gate by a shortest way. */
export function gatewards({ floor }) {
  const distances = new Distances(floor.terrain, floor.gate);
  return ({ crew: [janitor] }) => ({
    steer: distance(janitor, floor.gate) > 0 ? distances.wayFrom(nearestSpot(janitor)) : undefined,
  });
}
