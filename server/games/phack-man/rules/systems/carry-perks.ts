/** The perks that act on every tick of the carry. */
import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { nearestSpot, TILE, tilesUnder } from '../maze/grid.ts';
import { carrierOf } from '../model/crew.ts';
import type { Janitor, State } from '../model/state.ts';
import { PERK } from '../tables/perks.ts';
import { halt, hurt } from './alien-state.ts';
import { addGadget } from './deployment.ts';
import { trigger } from './perk-effects.ts';
import { shootBehind } from './shooting.ts';

const perksInCarry = trigger<[carrier: Janitor, ticksSinceLift: number]>({
  tailGunner: (state, carrier) => shootBehind(state, carrier),
  breadcrumbs(state, carrier, ticks) {
    if (ticks === 0 || ticks % ticksIn(PERK.breadcrumbs.seconds) !== 0) return;
    addGadget(state, { gadget: 'spreadBomb', at: nearestSpot(carrier), facing: carrier.facing });
  },
  fireDrill({ floor, tick }, _, ticks) {
    const left = ticksIn(PERK.fireDrill.seconds) - ticks;
    if (left > 0) for (const alien of floor.aliens) halt(alien, tick + left);
  },
  liveRail(state) {
    const { damage, everyTicks } = PERK.liveRail;
    const { aliens, terrain } = state.floor;
    // They take turns by id, so that a whole horde is never shocked in one frame.
    for (const alien of aliens.filter(({ id }) => (id + state.tick) % everyTicks === 0)) {
      const isOnRail = tilesUnder(terrain, alien).every((at) => terrain.tiles[at] === TILE.powered);
      if (isOnRail) hurt(state, alien, damage, 'energy');
    }
  },
});

export function runCarryPerks(state: State): void {
  const carrier = carrierOf(state);
  const { liftedAt } = state.floor.crucible;
  if (carrier && liftedAt !== undefined) perksInCarry(state, carrier, state.tick - liftedAt);
}
