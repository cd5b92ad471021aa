/** What it makes of a deck's hazards. */
import { distance } from '../../../../server/games/kit/geometry.ts';
import { ahead, OPPOSITE } from '../../../../server/games/phack-man/rules/maze/grid.ts';
import {
  isInReach,
  isSecured,
} from '../../../../server/games/phack-man/rules/systems/hazard-state.ts';
import { HAZARD, trapOf } from '../../../../server/games/phack-man/rules/tables/decks.ts';

/** How far out of his way he will lead a chaser, to take it over a hazard. */
const LURE_TILES = 18;

/** The traps that are going off or about to, and would not spare him. */
export function liveTraps({ hazards, chart }) {
  return hazards.filter(
    (hazard) =>
      (hazard.stage === 'warning' || hazard.stage === 'active') && !isSecured(chart, hazard),
  );
}

export function isEndangered(traps, spot) {
  return traps.some((trap) => isInReach(trap, spot));
}

/** The nearest safe spot. A trap that his own step set off gives him time to go on across it. */
export function exitFrom(traps, me, ways) {
  const mayGoOn = traps.some(
    (trap) => isInReach(trap, me) && trapOf(trap.kind).trigger === 'footstep',
  );
  const isOnward = (spot) => distance(ahead(me, me.facing), spot) < distance(me, spot);
  return ways.nearest((spot) => !isEndangered(traps, spot) && (!mayGoOn || isOnward(spot)));
}

/** A goal for when he is chased: the far end of each hazard that would catch whatever follows him. */
export function lures({ hazards }, ways) {
  const places = hazards.flatMap((hazard) => {
    const [back, front] = [OPPOSITE[hazard.facing], hazard.facing].map((way) =>
      ahead(hazard, way, HAZARD.halfLengthTiles + 1),
    );
    const far = ways.tilesTo(back) > ways.tilesTo(front) ? back : front;
    // Rollers hold aliens back only against the arrows.
    const wouldCatch = trapOf(hazard.kind) ? hazard.stage === 'ready' : far === back;
    return wouldCatch && ways.tilesTo(far) > ways.tilesTo(hazard) ? [far] : [];
  });
  return { places, worth: () => LURE_TILES };
}
