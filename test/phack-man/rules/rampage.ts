import { distance } from '../../../server/games/kit/geometry.ts';
import { chance, integer, pick, seedRandom } from '../../../server/games/kit/random.ts';
import { applyCommand } from '../../../server/games/phack-man/rules/commands.ts';
import { phackMan } from '../../../server/games/phack-man/rules/game.ts';
import { Distances } from '../../../server/games/phack-man/rules/maze/distances.ts';
import {
  allSpots,
  DIRECTIONS,
  nearestSpot,
} from '../../../server/games/phack-man/rules/maze/grid.ts';
import { phaseOf } from '../../../server/games/phack-man/rules/model/crew.ts';
import { IDLE } from '../../../server/games/phack-man/rules/model/input.ts';
import { lift } from '../../../server/games/phack-man/rules/systems/crucible.ts';
import { explore } from '../../../server/games/phack-man/rules/systems/fog.ts';
import { GADGET_KINDS } from '../../../server/games/phack-man/rules/tables/gadgets.ts';
import { UPGRADES } from '../../../server/games/phack-man/rules/tables/upgrades.ts';

export function step(state, input) {
  phackMan.step(state, [{ seat: 0, input: { ...IDLE, ...input } }]);
}

/** A floor already under way, with lives and industry enough for anything. */
export function richFloor(seed, floor, crew = 1) {
  const state = phackMan.start({ floor, crew }, seed);
  Object.assign(state, { phase: 'playing', countdownTicks: 0, industry: 5000 });
  state.lives = 1000;
  return state;
}

/** Gives the inputs of someone who runs, shoots, secures and builds at random. */
export function reckless(seed, seat = 0) {
  const random = seedRandom(seed);
  let held = {};
  return (state) => {
    const janitor = state.crew[seat];
    if (phaseOf(state, janitor) === 'building') {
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

/** Gives a function that plays one tick for every seat. A crew also pings, hands over and pauses. */
export function recklessCrew(seed, size) {
  const random = seedRandom(seed);
  const players = Array.from({ length: size }, (_, seat) => reckless(seed + 1000 * seat, seat));
  function teamOrder() {
    if (size === 1 || !chance(random, 0.02)) return {};
    const at = { x: integer(random, 0, 90), y: integer(random, 0, 50) };
    return { order: pick(random, [{ kind: 'handOver' }, { kind: 'ping', at }]) };
  }
  return (...copies) => {
    const inputs = players.map((player, seat) => ({
      seat,
      input: { ...IDLE, ...player(copies[0]), ...teamOrder() },
    }));
    const asks = size > 1 && chance(random, 0.02);
    const seat = integer(random, 0, size - 1);
    const kind = pick(random, ['pause', 'openMenu', 'resume', 'resume', 'resume', 'resume']);
    for (const state of copies) {
      if (asks) applyCommand(state, seat, { kind });
      phackMan.step(state, inputs);
    }
  };
}

/** Floor 8, wholly explored, with every upgrade, all that can be built along the route, and the Crucible lifted. */
export function lastHorde(seed, crew = 1) {
  const state = richFloor(seed, 8, crew);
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
