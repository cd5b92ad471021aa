import { distance, type Point } from '../../../../server/games/kit/geometry.ts';
import { nearestSpot, OPPOSITE } from '../../../../server/games/phack-man/rules/maze/grid.ts';
import { isAt } from '../../../../server/games/phack-man/rules/systems/placement.ts';
import { hasTargetAhead, standFacing } from './gunplay.ts';
import { Ways } from './ways.ts';

/** With no safe spot this far off, there is nowhere to run. */
const CORNERED_TILES = 8;
/** While the guns have charge, he walks up to whatever is further off than this. */
const BOLD_TILES = 5;

/** What he means to do until his next glance: stand and fire, lift, or walk somewhere. */
export function intentOf(view, threats, errands) {
  const { me, chart, crucible, route } = view;
  const face = standFacing(view, threats);
  if (face) return { face, shoot: true };

  const feared = me.carrying ? [] : threats.filter((threat) => isFeared(threat, me));
  const ways = new Ways(view, feared);
  const refuge = ways.pointOf(ways.reached.at(-1));
  const isCornered = feared.length > 0 && ways.tilesTo(refuge) < CORNERED_TILES;
  if (isCornered) return lastResort(view, feared);

  const isLifting = errands.isReadyToLift(view) && !me.carrying && distance(me, crucible) <= 1;
  if (isLifting && !(threats[0]?.tiles < BOLD_TILES)) return { lift: true };

  const goal = me.carrying
    ? nextOnRoute(view, ways)
    : bestOf(errands.goals(view, ways), ways, feared);
  return {
    turns: ways.turnsTo(goal ?? refuge),
    width: chart.width,
    route:
      errands.plan && !me.carrying ? route.filter((spot) => distance(spot, me) < BOLD_TILES) : [],
    shoot: hasTargetAhead(view, threats),
  };
}

/** He fights his way out if he can, and otherwise makes for wherever is furthest from them all. */
function lastResort(view, threats) {
  const { me, chart } = view;
  const [nearest] = threats;
  const mayFight =
    me.battery > 0 && !threats.some(({ isBoss, tiles }) => isBoss && tiles <= BOLD_TILES);
  if (mayFight) return { face: nearest.way, shoot: true, isCornered: true };
  const ways = new Ways(
    view,
    threats.filter(({ isBoss, tiles }) => isBoss && tiles > 2),
  );
  const room = (spot) => Math.min(...threats.map((threat) => distance(threat, spot)));
  const [exit = me] = ways.reached
    .map((index) => ways.pointOf(index))
    .filter((spot) => ways.tilesTo(spot) <= CORNERED_TILES)
    .sort((a, b) => room(b) - room(a));
  return { turns: ways.turnsTo(exit), width: chart.width, shoot: true, isCornered: true };
}

function isFeared({ tiles, isBoss, isSpit, isComing }, me) {
  if (isSpit) return isComing;
  return me.battery === 0 || isBoss || tiles <= BOLD_TILES;
}

function nextOnRoute({ me, route }, ways) {
  const here = route.findLastIndex((spot) => ways.tilesTo(spot) <= 3);
  return route[here] && !isAt(me, route[here])
    ? route[here]
    : route.findLast((spot) => ways.tilesTo(spot) < Infinity);
}

function bestOf(goals, ways, feared) {
  let best: Point | undefined;
  let least = Infinity;
  // With an alien this near, a short walk is a dead end.
  const leastTiles = feared[0]?.tiles <= BOLD_TILES ? 3 : 1;
  for (const { places, worth } of goals) {
    for (const place of places) {
      const tiles = ways.tilesTo(place);
      const cost = tiles - worth(place);
      if (tiles < leastTiles || cost >= least) continue;
      best = place;
      least = cost;
    }
  }
  return best;
}

/** One tick of an intent. */
export function inputFor({ face, turns, width, route = [], shoot = false, lift = false }, body) {
  const spot = nearestSpot(body);
  const way = turns ? turns.get(spot.y * width + spot.x) : face === body.facing ? undefined : face;
  // A second turn at one junction takes a fresh press.
  const mustLetGo =
    body.turn === body.facing && way !== body.facing && way !== OPPOSITE[body.facing];
  const secure = lift || route.some((other) => isAt(other, spot));
  return { steer: mustLetGo ? undefined : way, shoot, secure, order: undefined };
}
