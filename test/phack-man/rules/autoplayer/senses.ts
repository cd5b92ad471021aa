import { TICKS_PER_SECOND, ticksIn } from '../../../../server/arena/protocol/arena-game.ts';
import { Distances } from '../../../../server/games/phack-man/rules/maze/distances.ts';
import {
  ahead,
  gridDistance,
  OPPOSITE,
  railAhead,
} from '../../../../server/games/phack-man/rules/maze/grid.ts';
import { fullHealthOf } from '../../../../server/games/phack-man/rules/systems/alien-state.ts';
import {
  COLOURS,
  DAMAGE_FACTORS,
  isBoss,
  SPIT,
  speciesOf,
} from '../../../../server/games/phack-man/rules/tables/aliens.ts';
import { planOf } from '../../../../server/games/phack-man/rules/tables/floors.ts';

/** It acts on the aliens of the glance before, so it reacts in 0.2 to 0.4 s. */
export const GLANCE_TICKS = ticksIn(0.2);

const HEEDED_TILES = 14;

/** He leaves fleeing aliens alone with this share of a surge left. */
const SURGE_MARGIN = 0.2;

export function isShielded({ me, drones }) {
  return me.invulnerable || drones.some(({ barriers }) => barriers > 0);
}

/** What is within heed, nearest first: `prey` while the tables are turned, and otherwise `threats`. */
export function sense(view, seen, ticks = 0) {
  const movers = moversNear(view, seen, ticks);
  const isPrey = ({ isBoss, isSpit }) => view.surge > SURGE_MARGIN && !isBoss && !isSpit;
  return { threats: movers.filter((mover) => !isPrey(mover)), prey: movers.filter(isPrey) };
}

/** Aliens and spit, where they should be if `ticks` have passed since `seen`. */
function moversNear({ chart, me, floor, crucible }, seen, ticks) {
  const leastSpeed = crucible.lifted === 1 ? planOf(floor).horde.leastTilesPerSecond : 0;
  const isNear = (alien) => gridDistance(alien, me) <= HEEDED_TILES;
  const movers = [
    ...seen.aliens.filter(isNear).map((alien) => alienThreat(alien, leastSpeed)),
    ...seen.shots.filter(({ kind }) => kind === 'spit').map(spitThreat),
  ];
  if (movers.length === 0) return [];
  const fromMe = new Distances(chart, me, HEEDED_TILES);
  for (const mover of movers) {
    const tiles = mover.isStill ? 0 : (mover.speed * ticks) / TICKS_PER_SECOND;
    const room = railAhead(chart, mover, mover.facing, tiles).length;
    Object.assign(mover, ahead(mover, mover.facing, Math.min(tiles, room)));
    mover.tiles = fromMe.to(mover);
  }
  return movers
    .filter(({ tiles }) => tiles <= HEEDED_TILES)
    .map((mover) => Object.assign(mover, bearingOf(mover, me, fromMe)))
    .sort((a, b) => a.tiles - b.tiles);
}

function alienThreat(alien, leastSpeed) {
  const { x, y, facing, kind, colour, pose, health } = alien;
  const { tilesPerSecond, junctionRestSeconds, chases } = speciesOf(kind);
  // One that rests at every junction covers ground at little more than half its speed.
  const pace = junctionRestSeconds ? tilesPerSecond * 0.6 : tilesPerSecond;
  return {
    x,
    y,
    facing,
    colour,
    isBoss: isBoss(kind),
    health: health * fullHealthOf(alien),
    speed: Math.max(pace, leastSpeed),
    isStill: pose === 'resting' || pose === 'asleep' || pose === 'windingUp',
    hunts: pose === 'chasing' || chases === 'always' || chases === 'whenNear',
  };
}

/** What an alien's colour multiplies a type of damage by. */
export function damageFactor({ colour = 'green' }, damageType) {
  const { weakTo, resists } = COLOURS[colour];
  if (damageType === weakTo) return DAMAGE_FACTORS.weakness;
  return damageType === resists ? DAMAGE_FACTORS.resistance : 1;
}

function spitThreat({ x, y, facing }) {
  return { x, y, facing, isSpit: true, health: 1, speed: SPIT.tilesPerSecond };
}

/** Which way it will come from, and how much of its path lies in his line of fire. */
function bearingOf(mover, me, fromMe) {
  const path = fromMe.pathFrom(mover).reverse();
  const [here, next] = path;
  const way = next ? OPPOSITE[fromMe.wayFrom(next)] : me.facing;
  const straightTiles = path.findLastIndex(({ x, y }, tiles) => {
    const straight = ahead(here, way, tiles);
    return x === straight.x && y === straight.y;
  });
  const isComing = mover.hunts || fromMe.to(ahead(mover, mover.facing, -1)) > mover.tiles;
  return { way, path, straightTiles, isComing };
}
