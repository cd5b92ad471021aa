import { ahead, nearestSpot } from '../../../../server/games/phack-man/rules/maze/grid.ts';
import { checkOrder, isAt } from '../../../../server/games/phack-man/rules/systems/placement.ts';
import { AREAS, touches } from '../../../../server/games/phack-man/rules/systems/targeting.ts';
import { statsOf } from '../../../../server/games/phack-man/rules/tables/upgrades.ts';
import { damageFactor } from './senses.ts';

const TOO_CLOSE_TILES = 4;
/** Aliens this near count towards what a mine is worth. */
const WORTH_TILES = 8;
/** A Spread Bomb costs more than a mine, so it waits for this many. */
const PACK = 3;

export function isAllowed(view, placing) {
  return !checkOrder(view, { kind: 'place', ...placing }).refusal;
}

/** A mine under the nose of the nearest alien that those already laid will not kill. */
export function mineFor(view, threats) {
  const aliens = threats.filter(
    ({ isSpit, isBoss, tiles }) => !isSpit && !isBoss && tiles <= WORTH_TILES,
  );
  if (!aliens.some(({ tiles }) => tiles <= TOO_CLOSE_TILES)) return undefined;
  const { damage, reachTiles } = statsOf('spreadMine', view.upgrades);
  const blastAt = (at) => AREAS.cross(view.chart, at, reachTiles);
  const blasts = view.gadgets
    .filter((mine) => mine.kind === 'spreadMine' && aliens.some((alien) => isInPath(alien, mine)))
    .map(blastAt);
  const survivors = aliens.filter(
    (alien) =>
      alien.health >
      blasts.filter((hits) => hits(alien)).length * damage * damageFactor(alien, 'blast'),
  );
  const [nearest] = survivors;
  if (!nearest || nearest.tiles > TOO_CLOSE_TILES) return undefined;
  const caught = ({ at }) => survivors.filter(blastAt(at)).length;
  return minesInPath(view, nearest).sort((a, b) => caught(b) - caught(a))[0];
}

/** A Spread Bomb where the most of a pack will be as its fuse ends, if they follow him down the route. */
export function spreadBombFor(view, threats) {
  const { chart, gadgets, me, route, upgrades } = view;
  const pack = threats.filter(({ isSpit }) => !isSpit);
  if (pack.length < PACK || gadgets.some(({ kind }) => kind === 'spreadBomb')) return undefined;
  const { delaySeconds, reachTiles } = statsOf('spreadBomb', upgrades);
  const onward = route.slice(route.findIndex((spot) => isAt(me, spot)) + 1);
  const later = pack
    .map(({ path, speed }) => [...path.toReversed(), ...onward][Math.round(speed * delaySeconds)])
    .filter(Boolean);
  const [best] = later
    .map((at) => ({ gadget: 'spreadBomb', at, facing: me.facing }))
    .filter((placing) => isAllowed(view, placing))
    .map((placing) => ({
      placing,
      caught: later.filter(AREAS.cross(chart, placing.at, reachTiles)).length,
    }))
    .sort((a, b) => b.caught - a.caught);
  return best?.caught >= PACK ? best.placing : undefined;
}

/** A Remote Bomb in a boss's path. */
export function remoteBombFor(view, threats) {
  const boss = threats.find(({ isBoss }) => isBoss);
  if (!boss) return undefined;
  const at = ahead(nearestSpot(boss), boss.facing, 2);
  const placing = { gadget: 'remoteBomb', at, facing: boss.facing };
  return isAllowed(view, placing) ? placing : undefined;
}

export function shouldDetonate({ gadgets }, threats) {
  const bomb = gadgets.find(({ kind, timer }) => kind === 'remoteBomb' && !timer);
  return bomb !== undefined && threats.some((threat) => !threat.isSpit && touches(threat, bomb));
}

function isInPath(alien, mine) {
  return touches(alien, mine) || alien.path.slice(-4).some((spot) => isAt(mine, spot));
}

function minesInPath(view, { path, facing }) {
  return path
    .slice(-4)
    .reverse()
    .map((at) => ({ gadget: 'spreadMine', at, facing }))
    .filter((placing) => isAllowed(view, placing));
}
