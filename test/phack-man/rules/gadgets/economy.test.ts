import { expect, test } from 'vitest';
import { integer, pick, seedRandom } from '../../../../server/games/kit/random.ts';
import { DIRECTIONS } from '../../../../server/games/phack-man/rules/maze/grid.ts';
import { refundBuildings } from '../../../../server/games/phack-man/rules/systems/crucible.ts';
import { applyOrder } from '../../../../server/games/phack-man/rules/systems/orders.ts';
import {
  buyDrone,
  buyUpgrade,
  fitMod,
  undoUpgrade,
} from '../../../../server/games/phack-man/rules/systems/shop.ts';
import {
  DRONE_KINDS,
  DRONES,
  GADGET_KINDS,
  GADGETS,
  isBuilding,
} from '../../../../server/games/phack-man/rules/tables/gadgets.ts';
import { UPGRADE_IDS, UPGRADES } from '../../../../server/games/phack-man/rules/tables/upgrades.ts';
import { sweep } from '../../../support/sweep.ts';
import { nest, range } from './range.ts';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** His industry with all that he owns at its full price: nothing he does may raise it. */
function industryWorth({ industry, floor, crew: [{ drones }] }) {
  const prices = [
    ...floor.gadgets.map(({ kind }) => GADGETS[kind]),
    ...drones.map(({ kind }) => DRONES[kind]),
  ];
  return industry + sum(prices.map(({ price }) => price));
}

/** His science with all that he has put into upgrades: nothing he does may change it. */
function scienceWorth({ science, upgrades }) {
  const spent = Object.entries(upgrades).map(
    ([id, level]) => (UPGRADES[id].levels === 1 ? [0, 18] : [0, 6, 18, 36])[level],
  );
  return science + sum(spent);
}

function movesFor(run, random) {
  const { state } = run;
  const any = (items) => pick(random, items);
  const at = () => ({ x: integer(random, 25, 39), y: any([32, 32, 32, 33]) });
  const during = (phase, act) => () => {
    // One move in ten is tried at the wrong time.
    state.phase = integer(random, 0, 9) ? phase : any(['playing', 'building', 'menu', 'between']);
    return act();
  };
  const order = (make) => during('building', () => applyOrder(state, state.crew[0], make()));
  const place = order(() => ({
    kind: 'place',
    gadget: any(GADGET_KINDS),
    at: at(),
    facing: any(DIRECTIONS),
  }));
  return [
    place,
    place,
    place,
    order(() => ({ kind: 'sell', at: at() })),
    order(() => ({ kind: 'repair', at: at() })),
    order(() => ({ kind: 'select', gadget: any(GADGET_KINDS) })),
    during('playing', () => applyOrder(state, state.crew[0], { kind: 'use' })),
    during('playing', () => void run.ticks(5)),
    during('menu', () => buyDrone(state, state.crew[0], any(DRONE_KINDS))),
    during('between', () => buyUpgrade(state, state.crew[0], any(UPGRADE_IDS))),
    during('between', () => undoUpgrade(state, any([...state.purchases, any(UPGRADE_IDS)]))),
    during('between', () => fitMod(state, state.crew[0], any(['stock', 'rapid', 'arc', 'flak']))),
    () => {
      if (integer(random, 0, 9) === 0) refundBuildings(state);
      for (const building of state.floor.gadgets.filter(isBuilding))
        building.health = integer(random, 1, 60);
    },
  ];
}

test.each(sweep(100))(
  'no orders or purchases make industry or science from nothing: seed %i',
  (seed) => {
    const random = seedRandom(seed);
    const run = range();
    const { state } = run;
    const science = integer(random, 20, 120);
    Object.assign(state, { science, industry: integer(random, 50, 600) });
    nest(run, 29, 32).health = 0;
    const moves = movesFor(run, random);
    for (let turn = 0; turn < 400; turn++) {
      const worth = industryWorth(state);
      const purse = [state.industry, state.science];
      if (pick(random, moves)()) expect([state.industry, state.science]).toEqual(purse);
      expect(industryWorth(state)).toBeLessThanOrEqual(worth);
      expect(scienceWorth(state)).toBe(science);
      expect(
        [state.industry, state.science].every((held) => Number.isInteger(held) && held >= 0),
      ).toBe(true);
      expect(state.crew[0].gun === 'stock' || state.upgrades[state.crew[0].gun] === 1).toBe(true);
    }
    expect(run.ledger.gadgetsPlaced).toBeGreaterThan(0);
  },
);
