import { exitsFrom } from '../../../../server/games/phack-man/rules/maze/grid.ts';
import {
  isAt,
  isMobile,
  wallsBeside,
} from '../../../../server/games/phack-man/rules/systems/placement.ts';
import { reachOf } from '../../../../server/games/phack-man/rules/systems/targeting.ts';
import { HORDE } from '../../../../server/games/phack-man/rules/tables/aliens.ts';
import { GADGETS, typeOf } from '../../../../server/games/phack-man/rules/tables/gadgets.ts';
import { statsOf } from '../../../../server/games/phack-man/rules/tables/upgrades.ts';

/** What a spot is still worth to the next weapon, once one covers it. */
const COVERED_SHARE = 0.55;
/** The horde takes a while to gather, so the end of the route matters more than its start. */
const END_WEIGHT = 2;
/** Most of the horde comes up in the carrier's wake, and the rest walks from its spawners. */
const APPROACH_WEIGHT = 1 - HORDE.vents.share;
/** Mines that it keeps within the limit, to lay during the carry. */
const SPARE_MINES = 2;

/** Where to put as many of the style's gadgets as the limits and the budget allow, best first. */
export function planDefence(view, style, budget) {
  const toHarm = trafficOf(view);
  // Slowing adds to any weapon, but never to itself.
  const toSlow = toHarm.slice();
  const options = new Map();
  const plan = [];
  let left = budget;
  for (const gadget of wishList(view, style)) {
    if (GADGETS[gadget].price > left) continue;
    if (!options.has(gadget)) options.set(gadget, optionsFor(view, gadget));
    const [traffic, share] = gadget === 'snailDevice' ? [toSlow, 0] : [toHarm, COVERED_SHARE];
    const [best] = options
      .get(gadget)
      .filter(({ at }) => !plan.some((placing) => isAt(placing.at, at)))
      .map((option) => ({ option, worth: option.covers.reduce((sum, i) => sum + traffic[i], 0) }))
      .sort((a, b) => b.worth - a.worth);
    if (!best) continue;
    const { at, facing, covers } = best.option;
    for (const index of covers) traffic[index] *= share;
    plan.push({ gadget, at, facing });
    left -= GADGETS[gadget].price;
  }
  return plan;
}

/** One of each kind in turn, up to their limits. */
export function wishList({ upgrades }, { defence }) {
  const wanted = (gadget) =>
    statsOf(gadget, upgrades).limit - (gadget === 'spreadMine' ? SPARE_MINES : 0);
  return defence
    .flatMap((gadget) => Array.from({ length: wanted(gadget) }, (_, round) => ({ gadget, round })))
    .sort((a, b) => a.round - b.round)
    .map(({ gadget }) => gadget);
}

function indexIn({ width }, { x, y }) {
  return y * width + x;
}

function trafficOf({ chart, route, approaches }) {
  const traffic = new Float32Array(chart.tiles.length);
  for (const [index, spot] of route.entries())
    traffic[indexIn(chart, spot)] += 1 + ((END_WEIGHT - 1) * index) / route.length;
  for (const spot of approaches.flat()) traffic[indexIn(chart, spot)] += APPROACH_WEIGHT;
  return traffic;
}

/** All but an Inhibitor stand on the route, where the powered floor keeps them from infection. */
function optionsFor(view, gadget) {
  const { chart, route, approaches } = view;
  const { mount, aimed } = typeOf(gadget);
  const inOrder = (spots) => spots.map((at) => ({ at, facing: 'right', covers: [] }));
  if (isMobile({ kind: gadget })) return inOrder(route);
  if (mount === 'spawner')
    return inOrder(approaches.toSorted((a, b) => a.length - b.length).map(([at]) => at));
  return route
    .filter((at) => mount === 'rail' || wallsBeside(chart, at).length > 0)
    .flatMap((at) => (aimed ? exitsFrom(chart, at) : ['right']).map((facing) => ({ at, facing })))
    .map(({ at, facing }) => ({
      at,
      facing,
      covers: reachOf(view, { gadget, at, facing }).map((spot) => indexIn(chart, spot)),
    }));
}
