import { distance, type Point } from '../../../../server/games/kit/geometry.ts';
import { nearestSpot, OPPOSITE } from '../../../../server/games/phack-man/rules/maze/grid.ts';
import { isAt } from '../../../../server/games/phack-man/rules/systems/placement.ts';
import { GADGETS } from '../../../../server/games/phack-man/rules/tables/gadgets.ts';
import { hasTargetAhead, standFacing } from './gunplay.ts';
import { dutyOf } from './teamwork.ts';
import { exitFrom, isEndangered, liveTraps, lures } from './traps.ts';
import { Ways } from './ways.ts';

/** With no safe spot this far off, there is nowhere to run. */
const CORNERED_TILES = 8;
/** While the guns have charge, he walks up to whatever is further off than this. */
const BOLD_TILES = 5;
/** An escort this far from his post stops shooting, and catches up. */
const LEASH_TILES = 7;
/** How far out of his way he will go for an alien that is on the run. */
const HUNT_TILES = 12;
/** He waits this far short of a trap that is going off. */
const WARY_TILES = 3;

/** What he means to do until his next glance: stand and fire, lift, wait, or walk somewhere. */
export function intentOf(view, { threats, prey }, errands) {
  const { me, crucible, route } = view;
  const traps = liveTraps(view);
  const isOnTrap = isEndangered(traps, me);
  const duty = dutyOf(view);
  const isStraying = duty?.isPost && distance(me, duty.at) > LEASH_TILES;
  const face = isOnTrap || isStraying ? undefined : standFacing(view, threats);
  if (face) return { face, shoot: true };

  const isHeedless = me.carrying || errands.isReckless;
  const feared = isHeedless ? [] : threats.filter((threat) => isFeared(threat, me));
  const ways = new Ways(view, feared, feared.length > 0 && !isOnTrap ? traps : []);
  const refuge = ways.furthest();
  const isCornered = feared.length > 0 && ways.tilesTo(refuge) < CORNERED_TILES;
  if (isCornered) return lastResort(view, feared);

  const shoot = hasTargetAhead(view, [...threats, ...prey]);
  if (isOnTrap && !me.carrying) {
    return { ways, turns: ways.turnsTo(exitFrom(traps, me, ways) ?? refuge), shoot };
  }

  const isWaiting =
    !duty && !me.carrying && errands.isPrepared(view) && distance(me, crucible) <= 1;
  if (isWaiting && !(threats[0]?.tiles < BOLD_TILES)) return { lift: errands.mayLift(view) };
  if (duty && distance(me, duty.at) <= duty.tiles) return { face: threats[0]?.way, shoot };

  if (!duty && isAwaitingBoss(view, feared)) return { face: feared[0]?.way, shoot };

  const goal = goalOf(view, ways, { duty, feared, prey, errands });
  const turns = ways.turnsTo(goal ?? refuge);
  const nextSpots = [...turns.keys()].slice(-WARY_TILES - 1);
  const isBarred = nextSpots.some((index) => isEndangered(traps, ways.pointOf(index)));
  if (isBarred && !isOnTrap) return { shoot };

  const isSecuring = errands.plan && !duty && !me.carrying;
  const toSecure = isSecuring ? route.filter((spot) => distance(spot, me) < BOLD_TILES) : [];
  return { ways, turns, toSecure, shoot };
}

/** A boss is slower than he is and always on its way, so he lets it come into range of a bomb. */
function isAwaitingBoss({ boss, industry, me, nodes }, feared) {
  const wantsPower = me.battery === 0 && nodes.some(({ kind }) => kind === 'power');
  const hasRoom = feared.every(({ isBoss, tiles }) => isBoss && tiles > BOLD_TILES);
  return boss && hasRoom && !wantsPower && industry >= GADGETS.remoteBomb.price;
}

function goalOf(view, ways, { duty, feared, prey, errands }) {
  if (view.me.carrying) return nextOnRoute(view, ways);
  if (duty && ways.tilesTo(duty.at) < Infinity) return duty.at;
  const goals = [...errands.goals(view, ways), { places: prey, worth: () => HUNT_TILES }];
  if (feared.some(({ hunts }) => hunts)) goals.push(lures(view, ways));
  return bestOf(goals, ways, feared);
}

/** He fights his way out if he can, and otherwise makes for wherever is furthest from them all. */
function lastResort(view, threats) {
  const [nearest] = threats;
  const mayFight =
    view.me.battery > 0 && !threats.some(({ isBoss, tiles }) => isBoss && tiles <= BOLD_TILES);
  if (mayFight) return { face: nearest.way, shoot: true, isCornered: true };
  const ways = new Ways(
    view,
    threats.filter(({ isBoss, tiles }) => isBoss && tiles > 2),
  );
  const room = (spot) => Math.min(...threats.map((threat) => distance(threat, spot)));
  const [exit] = ways.within(CORNERED_TILES).sort((a, b) => room(b) - room(a));
  return { ways, turns: ways.turnsTo(exit), shoot: true, isCornered: true };
}

function isFeared({ tiles, isBoss, isSpit, isComing }, me) {
  if (isSpit) return isComing;
  return me.battery === 0 || isBoss || tiles <= BOLD_TILES;
}

function nextOnRoute({ me, route }, ways) {
  const here = route.findLastIndex((spot) => ways.tilesTo(spot) <= WARY_TILES + 1);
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
      if (tiles < leastTiles || tiles === Infinity) continue;
      const cost = tiles - worth(place);
      if (cost >= least) continue;
      best = place;
      least = cost;
    }
  }
  return best;
}

/** One tick of an intent. */
export function inputFor({ face, ways, turns, toSecure = [], shoot = false, lift = false }, body) {
  const spot = nearestSpot(body);
  const way = turns ? turns.get(ways.indexOf(spot)) : face === body.facing ? undefined : face;
  // A second turn at one junction takes a fresh press.
  const mustLetGo =
    body.turn === body.facing && way !== body.facing && way !== OPPOSITE[body.facing];
  const secure = lift || toSecure.some((other) => isAt(other, spot));
  return { steer: mustLetGo ? undefined : way, shoot, secure, order: undefined };
}
