import { Distances } from '../../../server/games/phack-man/rules/maze/distances.ts';
import {
  ahead,
  allSpots,
  exitsFrom,
  nearestSpot,
  TILE,
} from '../../../server/games/phack-man/rules/maze/grid.ts';
import { addAlien } from '../../../server/games/phack-man/rules/systems/spawning.ts';
import { GADGET_KINDS } from '../../../server/games/phack-man/rules/tables/gadgets.ts';
import { UPGRADES } from '../../../server/games/phack-man/rules/tables/upgrades.ts';
import { attempt, placing } from './gadgets/range.ts';
import { Run } from './support.ts';

const BREEDS = ['walker', 'curious', 'speedy', 'snitch', 'insatiable', 'spitter'];

/** Floor 8, all explored, with every gadget at its limit round him, half way along a powered route. */
export function fortress(seed = 1) {
  const run = new Run({ seed, floor: 8 }).until(({ phase }) => phase === 'playing');
  const { state, floor } = run;
  const upgrades = Object.entries(UPGRADES).map(([id, { levels }]) => [id, levels]);
  Object.assign(state, { industry: 9999, upgrades: Object.fromEntries(upgrades) });
  state.crew[0].drones = ['barrierDrone', 'pulseDrone'].map((kind) => ({
    kind,
    barriers: 1,
    readyAt: 0,
  }));
  floor.chart.tiles = [...floor.terrain.tiles];
  floor.gate.found = true;
  for (const spot of floor.route) run.lay(TILE.powered, spot);

  const middle = floor.route.length >> 1;
  floor.route.slice(middle - 30, middle + 30).forEach(({ x, y }, index) => {
    run.place(x, y);
    const kinds = GADGET_KINDS.map((_, turn) => GADGET_KINDS[(index + turn) % GADGET_KINDS.length]);
    kinds.some((kind) => attempt(run, placing(kind, x, y)) === undefined);
  });
  return run.place(floor.route[middle].x, floor.route[middle].y);
}

/** He lifts the Crucible where he stands, and every spawner's whole brood is already upon him. */
export function besiege(run) {
  const { state, floor, janitor } = run;
  floor.aliens = [];
  Object.assign(janitor, { carrying: true, invulnerableUntil: Number.MAX_SAFE_INTEGER });
  Object.assign(floor.crucible, { liftedAt: state.tick, energyTicks: 9999 });
  const away = new Distances(floor.terrain, janitor);
  const spots = allSpots(floor.terrain)
    .filter((spot) => away.to(spot) > 4)
    .sort((a, b) => away.to(a) - away.to(b));
  for (let index = 0; index < 48; index++) {
    addAlien(state, BREEDS[index % BREEDS.length], spots[index * 2]);
  }
  return run;
}

/** Carries the Crucible on along the route, and yields the state after every tick. */
export function* carry(run, ticks) {
  const { route, terrain } = run.floor;
  const toGate = new Distances(terrain, route.at(-1));
  for (let tick = 0; tick < ticks; tick++) {
    const spot = nearestSpot(run.janitor);
    const steer = exitsFrom(terrain, spot).find(
      (way) => toGate.to(ahead(spot, way)) < toGate.to(spot),
    );
    yield run.ticks(1, { steer }).state;
  }
}
