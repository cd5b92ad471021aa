import { railAhead } from '../../../../server/games/phack-man/rules/maze/grid.ts';
import { isAt } from '../../../../server/games/phack-man/rules/systems/placement.ts';
import { GUNS } from '../../../../server/games/phack-man/rules/tables/guns.ts';
import { CONTACT_TILES } from '../../../../server/games/phack-man/rules/tables/tuning.ts';
import { damageFactor } from './senses.ts';

/** Closer than this, he stops to deal with an alien. */
const STAND_TILES = 7;
const BOSS_TILES = 4;
/** He stops shooting what he cannot kill, and runs, with this long in hand. */
const GETAWAY_SECONDS = 0.55;

/** With this much charge he stops for a nest this near: even a spawner is quiet until it regrows. */
const SPARE_BATTERY = 20;
const NEST_TILES = 6;

/** The way to face, if he should stand and shoot rather than walk. */
export function standFacing(view, threats) {
  const { me, gun } = view;
  if (me.battery === 0 || me.carrying) return undefined;
  const coming = threats.filter(({ isComing, tiles }) => isComing && tiles <= STAND_TILES);
  const [first] = coming;
  if (!first)
    return me.battery > SPARE_BATTERY && hasNestAhead(view, NEST_TILES) ? me.facing : undefined;

  const { damage, damageType, shotsPerSecond } = GUNS[gun];
  const secondsToTouch = ({ speed }, tiles) => (tiles - CONTACT_TILES) / speed;
  const killSeconds = first.health / (damage * damageFactor(first, damageType)) / shotsPerSecond;
  const inFireTiles = Math.min(first.tiles, first.straightTiles + 1);
  const isFlanked = coming.some(
    (other) => other.way !== first.way && secondsToTouch(other, other.tiles) < GETAWAY_SECONDS,
  );
  if (isFlanked || coming.some(({ isBoss, tiles }) => isBoss && tiles <= BOSS_TILES))
    return undefined;
  const willKill = killSeconds < secondsToTouch(first, inFireTiles);
  const hasTime =
    first.tiles === inFireTiles && secondsToTouch(first, first.tiles) > GETAWAY_SECONDS;
  return willKill || hasTime ? first.way : undefined;
}

export function hasTargetAhead(view, threats) {
  const { me, gun } = view;
  if (me.battery === 0 || me.carrying) return false;
  const isAhead = ({ way, tiles, straightTiles }) =>
    way === me.facing && tiles <= straightTiles + 2;
  return threats.some(isAhead) || hasNestAhead(view, GUNS[gun].rangeTiles);
}

function hasNestAhead({ chart, me, nests }, tiles) {
  const inLine = nests.filter(({ x, y, health }) => health > 0 && (x === me.x || y === me.y));
  return inLine.some((nest) =>
    railAhead(chart, me, me.facing, tiles).some((spot) => isAt(nest, spot)),
  );
}
