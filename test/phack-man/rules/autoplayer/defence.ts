import { distance } from '../../../../server/games/kit/geometry.ts';
import { exitsFrom } from '../../../../server/games/phack-man/rules/maze/grid.ts';
import { wallsBeside } from '../../../../server/games/phack-man/rules/systems/placement.ts';
import { reachOf } from '../../../../server/games/phack-man/rules/systems/targeting.ts';
import { GADGETS, typeOf } from '../../../../server/games/phack-man/rules/tables/gadgets.ts';
import { statsOf } from '../../../../server/games/phack-man/rules/tables/upgrades.ts';

/** What a spot is still worth to the next gadget, once one covers it. */
const COVERED_SHARE = 0.55;
/** The horde takes a while to gather, so the end of the route matters more than its start. */
const END_WEIGHT = 2;

/** Where to put as many of the style's gadgets as the limits and the budget allow, best first. */
export function planDefence(view, style, budget) {
  const traffic = trafficOf(view);
  const options = new Map();
  const plan = [];
  let left = budget;
  for (const gadget of wishList(view, style)) {
    if (GADGETS[gadget].price > left) continue;
    if (!options.has(gadget)) options.set(gadget, optionsFor(view, gadget));
    const worth = ({ covers }) => covers.reduce((sum, key) => sum + (traffic.get(key) ?? 0), 0);
    const [best] = options
      .get(gadget)
      .filter(({ at }) => !plan.some((placing) => distance(placing.at, at) === 0))
      .map((option) => ({ option, worth: worth(option) }))
      .sort((a, b) => b.worth - a.worth);
    if (!best) continue;
    const { at, facing, covers } = best.option;
    for (const key of covers) traffic.set(key, (traffic.get(key) ?? 0) * COVERED_SHARE);
    plan.push({ gadget, at, facing });
    left -= GADGETS[gadget].price;
  }
  return plan;
}

/** One of each kind in turn, up to their limits. */
export function wishList({ upgrades }, { defence }) {
  return defence
    .flatMap((gadget) =>
      Array.from({ length: statsOf(gadget, upgrades).limit }, (_, round) => ({ gadget, round })),
    )
    .sort((a, b) => a.round - b.round)
    .map(({ gadget }) => gadget);
}

function keyOf({ x, y }) {
  return `${x},${y}`;
}

function trafficOf({ route, approaches }) {
  const traffic = new Map();
  const add = (spot, weight) => traffic.set(keyOf(spot), (traffic.get(keyOf(spot)) ?? 0) + weight);
  for (const [index, spot] of route.entries())
    add(spot, 1 + ((END_WEIGHT - 1) * index) / route.length);
  for (const spot of approaches.flat()) add(spot, 1);
  return traffic;
}

/** All but an Inhibitor stand on the route, where the powered floor keeps them from infection. */
function optionsFor(view, gadget) {
  const { mount, aimed } = typeOf(gadget);
  if (mount === 'spawner') {
    return view.approaches
      .toSorted((a, b) => a.length - b.length)
      .map(([at]) => ({ at, facing: 'right', covers: [] }));
  }
  return view.route
    .filter((at) => mount === 'rail' || wallsBeside(view.chart, at).length > 0)
    .flatMap((at) =>
      (aimed ? exitsFrom(view.chart, at) : ['right']).map((facing) => ({ at, facing })),
    )
    .map((option) => ({ ...option, covers: reachOf(view, { gadget, ...option }).map(keyOf) }));
}
