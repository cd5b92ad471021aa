import { railAhead } from '../../../../server/games/phack-man/maze/rails.ts';
import { CONTACT_TILES } from '../../../../server/games/phack-man/tuning.ts';
import { GUNS } from '../../../../server/games/phack-man/upgrades/mods.ts';

/** Closer than this, he stops to deal with an alien. */
const STAND_TILES = 7;
/** He stops shooting what he cannot kill, and runs, with this long in hand. */
const GETAWAY_SECONDS = 0.55;

/** The way to face, if he should stand and shoot rather than walk. */
export function standFacing({ me, gun }, threats) {
  if (me.battery === 0 || me.carrying) return undefined;
  const coming = threats.filter(({ isComing, tiles }) => isComing && tiles <= STAND_TILES);
  const [first] = coming;
  if (!first) return undefined;

  const { damage, shotsPerSecond } = GUNS[gun];
  const secondsToTouch = ({ speed }, tiles) => (tiles - CONTACT_TILES) / speed;
  const killSeconds = first.health / damage / shotsPerSecond;
  const inFireTiles = Math.min(first.tiles, first.straightTiles + 1);
  const isFlanked = coming.some(
    (other) => other.way !== first.way && secondsToTouch(other, other.tiles) < GETAWAY_SECONDS,
  );
  if (isFlanked) return undefined;
  const willKill = killSeconds < secondsToTouch(first, inFireTiles);
  const hasTime =
    first.tiles === inFireTiles && secondsToTouch(first, first.tiles) > GETAWAY_SECONDS;
  return willKill || hasTime ? first.way : undefined;
}

export function hasTargetAhead({ chart, me, nests, gun }, threats) {
  if (me.battery === 0 || me.carrying) return false;
  const isAhead = ({ way, tiles, straightTiles }) =>
    way === me.facing && tiles <= straightTiles + 2;
  if (threats.some(isAhead)) return true;
  const lineOfFire = railAhead(chart, me, me.facing, GUNS[gun].rangeTiles);
  return nests.some(
    ({ kind, x, y }) =>
      kind !== 'spawner' && lineOfFire.some((spot) => spot.x === x && spot.y === y),
  );
}
